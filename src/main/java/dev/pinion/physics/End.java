package dev.pinion.physics;

import dev.pinion.geometry.Vec;
import dev.pinion.physics.engine.Floats;
import dev.pinion.physics.engine.Hull;
import org.jbox2d.common.Vec2;
import org.jspecify.annotations.Nullable;

/**
 * One end of a link: a point on a body, or in the world.
 *
 * @param solid null for the world
 * @param anchor in that body's own coordinates
 */
record End(Rig rig, @Nullable Solid solid, Vec anchor) {
    /** The same body, held at the point of it that is now at this place in the world. */
    End at(Vec point) {
        return new End(rig, solid, solid == null ? point : solid.own(point));
    }

    Vec point() {
        return solid == null ? anchor : solid.inWorld(anchor);
    }

    Hull hull() {
        return solid == null ? rig.ground : solid.hull();
    }

    Vec2 inHull() {
        return Floats.of(solid == null ? anchor : solid.inHull(anchor));
    }

    double angle() {
        return solid == null ? 0 : solid.angle();
    }

    double wound() {
        return solid == null ? 0 : solid.wound();
    }

    Vec velocity() {
        return hull().velocity().plus(point().minus(hull().centre()).left().times(hull().spin()));
    }

    /** How readily this point gives way along a unit vector, in 1/kg. */
    double mobility(Vec direction) {
        double arm = point().minus(hull().centre()).cross(direction);
        return hull().body().m_invMass + hull().body().m_invI * arm * arm;
    }

    void push(Vec force) {
        if (solid != null) {
            solid.push(force, point());
        }
    }

    int jumps() {
        return solid == null ? 0 : solid.jumps();
    }
}
