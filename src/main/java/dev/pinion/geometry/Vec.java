package dev.pinion.geometry;

/** A point or a vector. y is up, and a positive angle turns anticlockwise. */
public record Vec(double x, double y) {
    public static final Vec ZERO = new Vec(0, 0);

    /** The unit vector at this angle. */
    public static Vec direction(double angle) {
        return new Vec(StrictMath.cos(angle), StrictMath.sin(angle));
    }

    public Vec plus(Vec other) {
        return new Vec(x + other.x, y + other.y);
    }

    public Vec minus(Vec other) {
        return new Vec(x - other.x, y - other.y);
    }

    public Vec times(double factor) {
        return new Vec(x * factor, y * factor);
    }

    public double dot(Vec other) {
        return x * other.x + y * other.y;
    }

    /** Positive if the other vector points to the left of this one. */
    public double cross(Vec other) {
        return x * other.y - y * other.x;
    }

    public double length() {
        return Math.sqrt(dot(this));
    }

    public double distance(Vec other) {
        return minus(other).length();
    }

    public double angle() {
        return StrictMath.atan2(y, x);
    }

    /** This direction at length 1; zero stays zero. */
    public Vec unit() {
        double length = length();
        return length > 0 ? times(1 / length) : ZERO;
    }

    public Vec limited(double longest) {
        double length = length();
        return length > longest ? times(longest / length) : this;
    }

    /** A quarter turn anticlockwise. */
    public Vec left() {
        return new Vec(-y, x);
    }

    public Vec rotated(double angle) {
        if (angle == 0 || (x == 0 && y == 0)) {
            return this;
        }
        Vec turn = direction(angle);
        return new Vec(x * turn.x - y * turn.y, x * turn.y + y * turn.x);
    }

    /** The point that lies the given fraction of the way from here to there. */
    public Vec towards(Vec there, double fraction) {
        return new Vec(x + (there.x - x) * fraction, y + (there.y - y) * fraction);
    }
}
