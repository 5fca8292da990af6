package dev.pinion.scene;

import dev.pinion.source.YamlNode;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Whether two revisions of a scene measure the same thing, so that their points belong on one plot. */
public final class Measurements {

    /** The givens and controls only choose where on the curve a run lands. */
    private static final List<String> DECISIVE =
            List.of("collect", "define", "parts", "gravity", "substeps", "iterations", "continuous");

    private static final Set<String> ONLY_DRAWN = Set.of("label", "color", "visible", "trail", "arrows", "lineWidth");

    private Measurements() {}

    public static boolean areAlike(Scene one, Scene other) {
        return DECISIVE.stream()
                .allMatch(key -> one.source()
                        .get(key)
                        .map(Measurements::gist)
                        .equals(other.source().get(key).map(Measurements::gist)));
    }

    private static Object gist(YamlNode node) {
        return switch (node) {
            case YamlNode.Scalar text -> text.value().replaceAll("\\s", "");
            case YamlNode.Sequence list ->
                list.items().stream().map(Measurements::gist).toList();
            case YamlNode.Mapping map ->
                map.entries().values().stream()
                        .filter(entry -> !ONLY_DRAWN.contains(entry.key()))
                        .collect(Collectors.toMap(YamlNode.Entry::key, entry -> gist(entry.value())));
            case YamlNode.Null none -> "";
        };
    }
}
