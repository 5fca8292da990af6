package dev.pinion.scene.part;

/** The values that a number field may take. They keep the engine's floats far from overflow and from zero. */
public record Limits(double least, double most) {
    public static final Limits ANY = new Limits(-1e9, 1e9);
    public static final Limits NOT_NEGATIVE = new Limits(0, 1e9);
    public static final Limits POSITIVE = new Limits(1e-6, 1e9);
    /** kg m². A marble has less than a millionth. */
    public static final Limits INERTIA = new Limits(1e-12, 1e12);

    /** Metres. Out here a float still resolves a millimetre. */
    public static final Limits COORDINATE = new Limits(-10_000, 10_000);
    /** Metres. Shapes may overlap by a tenth of a millimetre, so anything much smaller cannot collide. */
    public static final Limits SIZE = new Limits(0.001, 10_000);

    public static final Limits DISTANCE = new Limits(0, 10_000);

    public boolean allow(double value) {
        return value >= least && value <= most;
    }
}
