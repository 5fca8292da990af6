package dev.pinion.scene.part;

import dev.pinion.source.YamlNode;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The coefficients between two parts. One that is left out is mixed from their materials as usual. */
public record Contact(
        String first,
        String second,
        @Nullable Quantity friction,
        @Nullable Quantity staticFriction,
        @Nullable Quantity restitution,
        Condition collide)
        implements PartSpec {
    static Contact read(PartFields fields) {
        YamlNode list = fields.raw().required("bodies");
        PartType[] solid = Stream.of(PartType.values())
                .filter(type -> type.hasShape() && type != PartType.ZONE)
                .toArray(PartType[]::new);
        List<String> parts = list.list().stream()
                .map(part -> fields.part(part, "a body, a curve or a pulley", solid))
                .toList();
        if (parts.size() != 2 || parts.getFirst().equals(parts.getLast())) {
            throw list.expected("two different bodies, or a body and a curve");
        }
        return new Contact(
                parts.getFirst(),
                parts.getLast(),
                fields.optionalNumber("friction", Material.FRICTION),
                fields.optionalNumber("staticFriction", Material.FRICTION),
                fields.optionalNumber("restitution", Material.RESTITUTION),
                fields.condition("collide", true));
    }
}
