package dev.pinion.scene.part;

import dev.pinion.formula.Formula;
import dev.pinion.source.YamlNode;
import org.jspecify.annotations.Nullable;

/**
 * A solid disc pinned at its centre. Its teeth are only drawn.
 *
 * @param carrier the body that its axle is on; without it, the axle is fixed in the world
 */
public record Gear(
        BodyFields body,
        Quantity radius,
        Quantity teeth,
        Motor motor,
        @Nullable String carrier) implements PartSpec {
    static Gear read(PartFields fields) {
        BodyFields body = BodyFields.read(fields);
        Quantity radius = fields.number("radius", Limits.SIZE);
        Formula byRadius = radius.formula().between("clamp(round(40 * (", ")), 3, 1000)");
        return new Gear(
                body,
                radius,
                fields.number("teeth", new Limits(3, 1_000), byRadius),
                Motor.read(fields, "maxTorque"),
                fields.raw().optional("carrier", node -> carrier(node, fields)).orElse(null));
    }

    private static String carrier(YamlNode node, PartFields fields) {
        if (node.text().equals(fields.id())) {
            throw node.error("a gear cannot carry itself");
        }
        return fields.part(node, "a body", PartType.of(PartType.Family.BODY));
    }
}
