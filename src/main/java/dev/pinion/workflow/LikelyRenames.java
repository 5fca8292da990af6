package dev.pinion.workflow;

import static java.util.Objects.requireNonNull;

import dev.pinion.lesson.Lesson;
import dev.pinion.lesson.Prose;
import dev.pinion.lesson.Step;
import dev.pinion.lesson.Task;
import dev.pinion.lesson.question.Prediction;
import dev.pinion.scene.Variant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToDoubleBiFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Guesses which of the steps or tasks that an edit adds are those that it removes, under other ids. Missing a rename
 * hides students' work, and a wrong one credits them with what they never did, so each guess needs something in common.
 */
final class LikelyRenames {
    /** The share of pairs of neighbouring words that two texts must have in common.  */
    private static final double SAME_TEXT = 0.3;

    /** The share of words that two headings must have in common. */
    private static final double SAME_HEADING = 0.5;

    /** The same for two tasks. It is higher because different questions are often asked in the same words. */
    private static final double SAME_WORDING = 0.6;

    private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{L}\\p{N}]+");

    private LikelyRenames() {}

    /** Gives the new id by the old. */
    static Map<String, String> ofSteps(Lesson before, List<Step> gone, Lesson after, List<Step> added) {
        return pair(gone, added, Step::id, (old, now) -> likeness(old, now, samePlace(before, old, after, now)));
    }

    /** Gives the new id by the old. */
    static Map<String, String> ofTasks(Step before, List<Task> gone, Step after, List<Task> added) {
        return pair(gone, added, Task::id, (old, now) -> likeness(before, old, after, now));
    }

    /** The most alike go together first, and equals in the order in which they are written. */
    private static <T> Map<String, String> pair(
            List<T> gone, List<T> added, Function<T, String> id, ToDoubleBiFunction<T, T> likeness) {
        record Pair(String from, String to, double likeness) {}
        var paired = new HashMap<String, String>();
        gone.stream()
                .flatMap(old -> added.stream()
                        .map(now -> new Pair(id.apply(old), id.apply(now), likeness.applyAsDouble(old, now))))
                .filter(pair -> pair.likeness() > 0)
                .sorted(Comparator.comparingDouble(Pair::likeness).reversed())
                .forEachOrdered(pair -> {
                    if (!paired.containsValue(pair.to())) {
                        paired.putIfAbsent(pair.from(), pair.to());
                    }
                });
        return paired;
    }

    /** Zero if nothing suggests a rename. A task that is kept counts for most, because the work hangs on it. */
    private static double likeness(Step old, Step now, boolean samePlace) {
        long keptTasks = old.tasks().stream()
                .filter(task -> now.tasks().stream()
                        .anyMatch(other -> (other.id().equals(task.id()) && other.kind() == task.kind())
                                || likeness(old, task, now, other) > 0))
                .count();
        double heading = shared(words(old.title()), words(now.title()));
        double text = shared(wordPairs(old), wordPairs(now));
        boolean onlyText = old.tasks().isEmpty() && now.tasks().isEmpty();
        boolean alike = keptTasks > 0
                || old.title().equals(now.title())
                || text >= SAME_TEXT
                || (samePlace && (onlyText || heading >= SAME_HEADING));
        return alike ? 2.0 * keptTasks + heading + text + (samePlace ? 0.5 : 0) : 0;
    }

    /** Zero unless they have the same words, or similar words and the same right answer or condition. */
    private static double likeness(Step before, Task old, Step after, Task now) {
        if (old.kind() != now.kind()) {
            return 0;
        }
        String was = old.text().plainText(Variant.NONE);
        String is = now.text().plainText(Variant.NONE);
        double wording = shared(words(was), words(is));
        boolean sameTest = test(before, old).equals(test(after, now));
        return (was.equals(is) ? 1 : 0) + (sameTest && wording >= SAME_WORDING ? wording : 0);
    }

    private static String test(Step step, Task task) {
        return step.question(task.id())
                .map(question -> question instanceof Prediction prediction
                        ? prediction.measure().text()
                        : question.rightAnswer(step.variant(0)))
                .orElseGet(
                        () -> requireNonNull(step.scene().orElseThrow().goals().get(task.id()))
                                .when()
                                .text());
    }

    /** Counted from either end, so that a step which is added or removed elsewhere does not matter. */
    private static boolean samePlace(Lesson before, Step old, Lesson after, Step now) {
        return before.steps().indexOf(old) == after.steps().indexOf(now)
                || before.steps().reversed().indexOf(old)
                        == after.steps().reversed().indexOf(now);
    }

    private static List<String> wordPairs(Step step) {
        List<String> words = step.blocks().stream()
                .flatMap(block ->
                        block instanceof Prose prose ? words(prose.plainText(Variant.NONE)).stream() : Stream.empty())
                .toList();
        return words.size() < 2
                ? words
                : IntStream.range(1, words.size())
                        .mapToObj(i -> words.get(i - 1) + " " + words.get(i))
                        .toList();
    }

    private static List<String> words(String text) {
        return BETWEEN_WORDS
                .splitAsStream(text.toLowerCase(Locale.ROOT))
                .filter(word -> !word.isEmpty())
                .toList();
    }

    /** Dice's coefficient: 1 for the same items, and 0 if none is in both. */
    private static double shared(List<String> some, List<String> others) {
        Set<String> one = Set.copyOf(some);
        Set<String> other = Set.copyOf(others);
        return 2.0 * one.stream().filter(other::contains).count() / Math.max(1, one.size() + other.size());
    }
}
