package dev.pinion.physics;

import dev.pinion.geometry.Vec;
import dev.pinion.physics.engine.EngineBody;
import dev.pinion.physics.engine.VectorConversion;
import org.jbox2d.common.Vec2;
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

    Vec2 inEngineBody() {
        return VectorConversion.of(body == null ? anchor : body.inEngineBody(anchor));
    }

    double angle() {
        return body == null ? 0 : body.angle();
    }

    double shedAngle() {
        return body == null ? 0 : body.shedAngle();
    }

    Vec velocity() {
        return engineBody()
                .velocity()
                .plus(point().minus(engineBody().centre())
                        .left()
                        .times(engineBody().spin()));
    }

    /** How readily this point gives way along a unit vector, in 1/kg. */
    double mobility(Vec direction) {
        double arm = point().minus(engineBody().centre()).cross(direction);
        return engineBody().body().m_invMass + engineBody().body().m_invI * arm * arm;
    }

    void push(Vec force) {
        if (body != null) {
            body.push(force, point());
        }
    }

    int jumps() {
        return body == null ? 0 : body.jumps();
    }
}
