package dev.pinion.physics.contact;

import dev.pinion.geometry.Vec;
import dev.pinion.physics.engine.EngineBody;

/**
 * Where a disc or a corner of one shape meets the surface of another. It can be measured again with the bodies anywhere near,
 * which is how the solver asks that there be no overlap at the end of a substep.
 */
public abstract sealed class ContactPoint permits FacePoint, RoundPoint, CurvePoint, BulgePoint {
    /** Metres. Shapes this close are touching; less would have resting bodies land again and again. */
    public static final double TOUCHING = 5e-5;

    private static final ContactMaterial NO_MATERIAL = new ContactMaterial(0, 0, 0);

    /** The one with the surface. */
    public final Collider first;

    public final Collider second;

    /** Negative if they overlap. */
    public double gap;

    /** From the first towards the second. */
    public Vec normal = Vec.ZERO;

    public Vec point = Vec.ZERO;
    public ContactMaterial material = NO_MATERIAL;

    /** Newtons on the second shape, along the normal and to its right. They are also the next solve's first guess. */
    public double normalForce;

    public double frictionForce;

    /** What impacts gave the second shape here since the substep began, in N s. */
    public Vec blow = Vec.ZERO;

    /** The closing speed that the solver left on a resting contact, which is its error and no impact. */
    public double residue;

    /** Whether it backs a body against something fixed, and so does not bounce, in the impact that is being resolved. */
    public boolean supports;

    /** The disc's centre or the corner, in the second body's own axes. */
    private final Vec centre;

    private final double radius;

    ContactPoint(Collider first, Collider second, Vec centre, double radius) {
        this.first = first;
        this.second = second;
        this.centre = centre;
        this.radius = radius;
    }

    /** Updates the gap, the normal and the point for where the bodies are now. */
    public final void measure() {
        Vec at = centre();
        gap = distanceTo(at) - radius;
        point = new Vec(at.x() - radius * normal.x(), at.y() - radius * normal.y());
    }

    /** Sets the normal, and gives the point's height above the surface. */
    abstract double distanceTo(Vec at);

    /** Metres by which a disc has gone past the end of the surface, which is then measured as if it went straight on. */
    public double overrun() {
        return 0;
    }

    /** Where the disc's centre or the corner is now. */
    Vec centre() {
        return second.body.inWorld(centre);
    }

    /** The normal as it points away from one of the two bodies; zero for any other body. */
    public final Vec normalFrom(EngineBody body) {
        return body == first.body ? normal : body == second.body ? normal.times(-1) : Vec.ZERO;
    }

    /** Of the second body against the first. */
    public final Vec relativeVelocity() {
        EngineBody a = first.body;
        EngineBody b = second.body;
        return b.velocityAt(point).minus(a.velocityAt(point));
    }

    public final double closingSpeed() {
        return -relativeVelocity().dot(normal);
    }

    /** On the second shape. */
    public final Vec force() {
        return normal.times(normalForce).minus(normal.left().times(frictionForce));
    }

    /** Metres by which they can overlap before one is through the other. */
    public final double depth() {
        return first.depth() + second.depth();
    }

    /** Half the width of the thinner shape that moves. */
    public final double thinnerDepth() {
        return !first.body.moves()
                ? second.depth()
                : !second.body.moves() ? first.depth() : Math.min(first.depth(), second.depth());
    }
}
