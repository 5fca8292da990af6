package dev.pinion.physics.joint;

import dev.pinion.geometry.Vec;

/** One side of a rope that goes round a wheel: straight from an anchor to its tangent point, then along the rim. */
public final class RopeEnd {
    /** Of the radius. An anchor on the rim itself would give the rope no direction. */
    private static final double SHORTEST = 1e-3;

    private final Vec centre;
    private final double radius;

    /** 1 if the rope, followed from the anchor, goes anticlockwise round the wheel, and otherwise -1. */
    private final int winding;

    private final double startLength;

    /** Where the rope met the rim at the latest {@link #follow}, and how far that point has gone round since the start. */
    private Vec radial;

    private double swung;

    public RopeEnd(Vec centre, double radius, int winding, Vec anchor) {
        this.centre = centre;
        this.radius = radius;
        this.winding = winding;
        this.startLength = freeLength(anchor);
        this.radial = radial(anchor);
    }

    /** Call after each substep, so that whole turns round the wheel are counted. */
    public void follow(Vec anchor) {
        swung = swung(anchor);
        radial = radial(anchor);
    }

    public Vec tangentPoint(Vec anchor) {
        return centre.plus(radial(anchor).times(radius));
    }

    /** Metres of rope that this side has taken since the start. */
    public double drawn(Vec anchor) {
        return freeLength(anchor) - startLength - winding * radius * swung(anchor);
    }

    public double drawnRate(Vec anchor, Vec velocity) {
        return -pull(anchor).dot(velocity);
    }

    /** Metres of rope that the wheel gives this side as it turns a radian anticlockwise. */
    public double payOut() {
        return -winding * radius;
    }

    /** The direction in which the rope pulls the anchor. */
    Vec pull(Vec anchor) {
        return radial(anchor).left().times(winding);
    }

    double freeLength(Vec anchor) {
        Vec out = anchor.minus(centre);
        return Math.sqrt(Math.max(out.dot(out) - radius * radius, SHORTEST * SHORTEST * radius * radius));
    }

    private Vec radial(Vec anchor) {
        Vec out = anchor.minus(centre);
        return out.times(radius)
                .plus(out.left().times(winding * freeLength(anchor)))
                .unit();
    }

    private double swung(Vec anchor) {
        Vec now = radial(anchor);
        return swung + StrictMath.atan2(radial.cross(now), radial.dot(now));
    }
}
