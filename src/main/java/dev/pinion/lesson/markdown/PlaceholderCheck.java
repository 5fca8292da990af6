package dev.pinion.lesson.markdown;

import dev.pinion.lesson.Prose;
import dev.pinion.scene.Scene;
import dev.pinion.scene.Variant;
import dev.pinion.scene.Variants;
import dev.pinion.source.Diagnostics;
import dev.pinion.source.Suggestions;
import dev.pinion.source.YamlNode;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** Finds each {@code {{ }}} of a step that students would see as it was typed. */
public final class PlaceholderCheck {
    /** For text whose step is unknown, or has mistakes in its scene or its {@code given}. */
    public static final PlaceholderCheck NONE = new PlaceholderCheck(Optional.empty(), Set.of());

    private static final Pattern NAME = Pattern.compile("(?<![\\w.])[A-Za-z_]\\w*+");
    private static final Set<String> FILLED = Set.of("label", "description", "options");

    private final Optional<Variant> given;
    private final Set<String> changing;

    private PlaceholderCheck(Optional<Variant> given, Set<String> changing) {
        this.given = given;
        this.changing = changing;
    }

    public static PlaceholderCheck of(Optional<Scene> scene, Variants given) {
        Variant variant = given.of(0);
        var changing = new HashSet<String>();
        scene.ifPresent(found -> {
            changing.add("t");
            changing.addAll(found.controls(variant).keySet());
            changing.addAll(found.parts().keySet());
        });
        return new PlaceholderCheck(Optional.of(variant), changing);
    }

    /** As one student would get it. */
    String fill(String text) {
        return given.map(variant -> variant.fill(text)).orElse(text);
    }

    /** Why this one, braces and all, gives no value. */
    Optional<String> objection(String written) {
        return given.filter(variant -> variant.fill(written).equals(written))
                .map(variant -> written.replace('\n', ' ') + " is shown as typed, as " + reason(written, variant));
    }

    /** Looks at a scene's plain texts. Those in Markdown are seen as they are read. */
    public void checkLabels(YamlNode.Mapping scene, Diagnostics diagnostics) {
        checkLabels("", scene, diagnostics);
    }

    private void checkLabels(String key, YamlNode node, Diagnostics diagnostics) {
        switch (node) {
            case YamlNode.Mapping map ->
                map.entries().values().forEach(entry -> checkLabels(entry.key(), entry.value(), diagnostics));
            case YamlNode.Sequence list -> list.items().forEach(item -> checkLabels(key, item, diagnostics));
            case YamlNode.Scalar text ->
                Prose.VALUE
                        .matcher(text.value())
                        .results()
                        .forEach(value -> objection(key, value.group())
                                .ifPresent(message -> diagnostics.warning(text.positionOf(value.start()), message)));
            case YamlNode.Null none -> {}
        }
    }

    private Optional<String> objection(String key, String written) {
        if (key.equals("unit")) {
            return Optional.of(written + " is shown as typed, as a unit cannot hold a value; put it in the label");
        }
        return FILLED.contains(key) ? objection(written) : Optional.empty();
    }

    private String reason(String written, Variant variant) {
        return NAME.matcher(written)
                .results()
                .map(name -> name.group())
                .filter(changing::contains)
                .findFirst()
                .map(name -> "'" + name + "' can change during a run and text cannot; show it in a readout")
                .orElseGet(() -> "it is no expression of this step's 'given'"
                        + Suggestions.advice(
                                written.replaceAll("[{}\\s]", ""),
                                new TreeSet<>(variant.values().keySet())));
    }
}
