package dev.pinion.scene.part;

import dev.pinion.source.YamlNode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Couples two gears, or a gear and a rack. */
public record Mesh(String first, String second, Selection<Kind> kind, Selection<Method> method, Overwrite overwrite)
        implements PartSpec {

    public enum Kind {
        EXTERNAL,
        INTERNAL,
        BELT,
        SHAFT
    }

    public enum Method {
        JOINT,
        OVERWRITE
    }

    /**
     * The fields of the overwrite method.
     *
     * @param law the second's spin, in place of the true ratio
     * @param feedback a torque on the first
     */
    public record Overwrite(
            @Nullable Quantity law,
            Condition sync,
            @Nullable Quantity feedback) {}

    static Mesh read(PartFields fields) {
        YamlNode list = fields.raw().required("gears");
        List<String> gears = list.list().stream()
                .map(gear -> fields.part(gear, "a gear or a rack", PartType.GEAR, PartType.RACK))
                .toList();
        if (gears.size() != 2) {
            throw list.expected("two gears, or a gear and a rack");
        }
        if (gears.getFirst().equals(gears.getLast())) {
            throw list.error("a gear cannot mesh with itself");
        }
        if (gears.stream().allMatch(gear -> fields.isA(gear, PartType.RACK))) {
            throw list.error("two racks cannot mesh; put a gear between them");
        }
        fields.offer("slip");
        return new Mesh(
                gears.getFirst(),
                gears.getLast(),
                fields.word("kind", Kind.EXTERNAL),
                fields.word("method", Method.JOINT),
                new Overwrite(
                        fields.live().optionalNumber("law", Limits.ANY),
                        fields.condition("sync", false),
                        fields.live().optionalNumber("feedback", Limits.ANY)));
    }
}
