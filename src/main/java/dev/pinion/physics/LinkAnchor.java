package dev.pinion.physics;

import dev.pinion.geometry.Vec;
import dev.pinion.physics.engine.EngineBody;
import dev.pinion.physics.joint.Anchor;
import org.jspecify.annotations.Nullable;

/**
 * One end of a link: a point on a body, or in the world.
 *
 * @param body null for the world
 * @param anchor in that body's own coordinates
 */
record LinkAnchor(WorldContext context, @Nullable RigidBody body, Vec anchor) {
    /** The same body, held at the point of it that is now at this place in the world. */
    LinkAnchor at(Vec point) {
        return new LinkAnchor(context, body, body == null ? point : body.own(point));
    }

    Vec point() {
        return body == null ? anchor : body.inWorld(anchor);
    }

    EngineBody engineBody() {
        return body == null ? context.ground : body.engineBody();
    }

    Anchor onEngineBody() {
        return new Anchor(engineBody(), body == null ? anchor : body.inEngineBody(anchor));
    }

    double angle() {
        return body == null ? 0 : body.angle();
    }

    Vec velocity() {
        return engineBody().velocityAt(point());
    }

    /** Whether its body neither moves nor is about to. */
    boolean isStill() {
        EngineBody own = engineBody();
        return own.velocity().length()
                        + Math.abs(own.spin)
                        + own.load.acceleration.length()
                        + Math.abs(own.load.spinAcceleration)
                < 1e-5;
    }

    /** How readily this point gives way, in 1/kg, in the direction in which it gives most. */
    double mobility() {
        Vec arm = onEngineBody().own();
        return engineBody().inverseMass + engineBody().inverseInertia * arm.dot(arm);
    }

    void push(Vec force) {
        if (body != null && !body.fixed) {
            body.loads.push(force, point());
        }
    }

    int jumps() {
        return body == null ? 0 : body.jumps();
    }
}
