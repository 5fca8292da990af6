package dev.pinion.scene.part;

/** What every curve has. */
public record CurveFields(Material material, Quantity lineWidth) {
    /** For a whole scene. */
    public static final int MAX_SEGMENTS = 5_000;

    static final Limits SEGMENTS = new Limits(1, MAX_SEGMENTS);

    static CurveFields read(PartFields fields, double friction, double restitution) {
        fields.offer("length", "crossings");
        return new CurveFields(
                Material.read(fields, friction, restitution), fields.number("lineWidth", new Limits(0, 100), 5));
    }
}
