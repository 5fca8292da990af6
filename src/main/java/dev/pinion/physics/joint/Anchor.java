package dev.pinion.physics.joint;

import dev.pinion.geometry.Vec;
import dev.pinion.physics.engine.EngineBody;

/** A point of an engine body, given in that body's own axes. */
public record Anchor(EngineBody body, Vec own) {
    /** Metres. An anchor nearer than this to the centre is at it, but for rounding. */
    private static final double CENTRED = 1e-9;

    public Anchor {
        own = own.length() < CENTRED ? Vec.ZERO : own;
    }

    Vec arm() {
        return body.turned(own);
    }

    Vec point() {
        return body.inWorld(own);
    }

    /** How fast its arm turns, in rad/s. */
    double turnRate() {
        return own.x() == 0 && own.y() == 0 ? 0 : Math.abs(body.spin);
    }

    /** The square of the frequency at which a pull of 1 N here makes the body rock. */
    double rocking() {
        return own.length() * body.inverseInertia;
    }
}
