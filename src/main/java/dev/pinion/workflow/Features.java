package dev.pinion.workflow;

import static java.util.function.Function.identity;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import dev.pinion.lesson.Prose;
import dev.pinion.lesson.Step;
import dev.pinion.scene.Variant;
import dev.pinion.source.YamlNode;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A step's text or scene, cut into pieces that can be compared.
 *
 * @param own those that no other step of the lesson has
 */
record Features(List<String> all, List<String> own) {
    /** These change nothing in a run. The goals are compared as tasks. */
    private static final Set<String> NOT_SETUP =
            Set.of("goals", "solution", "wrong", "description", "overlays", "readouts", "view");

    private static final double MOST = 0.6;

    /** For each step, its pairs of neighbouring words. */
    static List<Features> ofTexts(List<Step> steps) {
        return of(steps.stream().map(step -> Wording.pairs(words(step))).toList());
    }

    /** For each step, every value in its scene's setup, as in {@code parts.ball.radius: 0.4}. */
    static List<Features> ofScenes(List<Step> steps) {
        return of(steps.stream().map(Features::setup).toList());
    }

    /** From 0 to 1. */
    double sharedWith(Features other) {
        return Wording.shared(all, other.all);
    }

    boolean isSameAs(Features other) {
        return all.equals(other.all);
    }

    /** Whether the other has most of what sets this step apart from the rest of its lesson. */
    boolean isRecognisedIn(Features other) {
        return !own.isEmpty()
                && own.stream().filter(Set.copyOf(other.all)::contains).count() >= MOST * own.size();
    }

    private static List<Features> of(List<List<String>> steps) {
        Map<String, Long> stepsWith =
                steps.stream().flatMap(all -> all.stream().distinct()).collect(groupingBy(identity(), counting()));
        return steps.stream()
                .map(all -> new Features(
                        all,
                        all.stream()
                                .filter(feature -> stepsWith.getOrDefault(feature, 0L) == 1)
                                .toList()))
                .toList();
    }

    /** Playgrounds have so much code in common that it only tells apart steps with no other words. */
    private static List<String> words(Step step) {
        List<String> words = step.blocks().stream()
                .flatMap(block -> block instanceof Prose prose
                        ? Wording.words(prose.plainText(Variant.NONE)).stream()
                        : Stream.empty())
                .toList();
        return words.isEmpty()
                ? step.playground()
                        .map(playground -> Wording.words(playground.code()))
                        .orElse(words)
                : words;
    }

    private static List<String> setup(Step step) {
        return step.scene().stream()
                .flatMap(scene -> scene.source().entries().values().stream())
                .filter(entry -> !NOT_SETUP.contains(entry.key()))
                .flatMap(entry -> values(entry.key(), entry.value()))
                .sorted()
                .toList();
    }

    private static Stream<String> values(String path, YamlNode node) {
        return switch (node) {
            case YamlNode.Scalar scalar -> Stream.of(path + ": " + scalar.value());
            case YamlNode.Sequence list ->
                IntStream.range(0, list.items().size())
                        .boxed()
                        .flatMap(i -> values(path + "." + i, list.items().get(i)));
            case YamlNode.Mapping map ->
                map.entries().values().stream().flatMap(entry -> values(path + "." + entry.key(), entry.value()));
            case YamlNode.Null none -> Stream.empty();
        };
    }
}
