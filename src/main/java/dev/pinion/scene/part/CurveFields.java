package dev.pinion.scene.part;

/**
 * What every curve has.
 *
 * @param counted whether the lesson says how many straight pieces to cut it into; if not, it is smooth where it can be
 */
public record CurveFields(Material material, Quantity lineWidth, boolean counted) {
    /** For a whole scene. */
    public static final int MAX_SEGMENTS = 5_000;

    /** For a whole scene: the arcs that its smooth curves are followed with. */
    public static final int MAX_ARCS = 10_000;

    static final Limits SEGMENTS = new Limits(1, MAX_SEGMENTS);

    static CurveFields read(PartFields fields, String count, double friction, double restitution) {
        fields.offer("length", "crossings");
        return new CurveFields(
                Material.read(fields, friction, restitution),
                fields.number("lineWidth", new Limits(0, 100), 5),
                fields.raw().has(count));
    }
}
