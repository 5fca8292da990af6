package dev.pinion.scene.part;

/** Where two materials meet, friction is their geometric mean and restitution the greater of the two. */
public record Material(Quantity friction, Quantity restitution) {
    static final Limits FRICTION = new Limits(0, 1_000);
    static final Limits RESTITUTION = new Limits(0, 10);

    static Material read(PartFields fields, double friction, double restitution) {
        return new Material(
                fields.number("friction", FRICTION, friction), fields.number("restitution", RESTITUTION, restitution));
    }
}
