package dev.pinion.scene.part;

import dev.pinion.source.YamlNode;
import java.util.List;

/**
 * What a link joins.
 *
 * @param bodies two, or one that is linked to the world
 * @param anchors none, or a point for each end in that end's own coordinates; the world's comes last
 */
public record LinkEnds(List<String> bodies, List<Pair> anchors) {
    static LinkEnds read(PartFields fields) {
        YamlNode list = fields.raw().required("bodies");
        List<String> bodies = list.list().stream()
                .map(body -> fields.part(body, "a body", PartType.of(PartType.Family.BODY)))
                .toList();
        if (bodies.isEmpty() || bodies.size() > 2) {
            throw list.expected("two bodies, or one to link to the world");
        }
        if (bodies.size() == 2 && bodies.getFirst().equals(bodies.getLast())) {
            throw list.error("a body cannot be linked to itself");
        }
        fields.offer("force");
        return new LinkEnds(
                bodies,
                fields.raw().optional("anchors").isEmpty()
                        ? List.of()
                        : fields.points(
                                "anchors",
                                count -> count == 2,
                                "two points: one on each body, or the body's and then the world's"));
    }
}
