package dev.pinion.workflow;

import dev.pinion.lesson.Lesson;
import dev.pinion.lesson.Prose;
import dev.pinion.lesson.Step;
import dev.pinion.scene.Variant;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A step's heading, text and tasks, and its place in the lesson.
 *
 * @param workedOn the ids under which its tasks have work, with the hidden ones
 * @param before how many steps come before it
 * @param after how many come after, so that a step which is added or removed at either end does not matter
 */
record StepContent(
        String id,
        String title,
        List<String> wordPairs,
        List<TaskContent> tasks,
        Set<String> workedOn,
        int before,
        int after)
        implements Content<StepContent> {
    /** The share of pairs of neighbouring words that two texts must have in common. */
    private static final double SIMILAR_TEXT = 0.3;

    private static final double SAME_TEXT = 0.6;

    /** The share of words that two headings must have in common. */
    private static final double SIMILAR_HEADING = 0.5;

    /** A step's attempts cannot go elsewhere as its questions can, so nothing outweighs its scene. */
    private static final double SCENE_KEPT = 10_000;

    /** A step that is split goes on under its id, however many of its questions go to the other half. */
    private static final double ID_AND_QUESTION_KEPT = 1_000;

    static List<StepContent> of(Lesson lesson, Function<String, Set<String>> workedOn) {
        List<Step> steps = lesson.steps();
        return IntStream.range(0, steps.size())
                .mapToObj(i -> of(steps.get(i), workedOn.apply(steps.get(i).id()), i, steps.size() - 1 - i))
                .toList();
    }

    private static StepContent of(Step step, Set<String> workedOn, int before, int after) {
        List<String> words = step.blocks().stream()
                .flatMap(block -> block instanceof Prose prose
                        ? Wording.words(prose.plainText(Variant.NONE)).stream()
                        : Stream.empty())
                .toList();
        return new StepContent(
                step.id(), step.title(), Wording.pairs(words), TaskContent.of(step), workedOn, before, after);
    }

    /** Tasks count for most, because the work hangs on them. One that has none can credit nobody wrongly. */
    @Override
    public double likeness(StepContent now) {
        double keptTasks = tasks.stream().mapToDouble(now::likenessOf).sum() + returningTasks(now);
        double heading = Wording.shared(Wording.words(title), Wording.words(now.title));
        double text = Wording.shared(wordPairs, now.wordPairs);
        boolean samePlace = before == now.before || after == now.after;
        boolean alike = keptTasks > 0
                || title.equals(now.title)
                || text >= SIMILAR_TEXT
                || (samePlace
                        && ((now.tasks.isEmpty() && tasks.stream().noneMatch(TaskContent::needsScene))
                                || heading >= SIMILAR_HEADING));
        return alike ? precedence(now) + 4 * (keptTasks + text) + heading + (samePlace ? 0.5 : 0) : 0;
    }

    @Override
    public boolean isPlainly(StepContent now) {
        return tasks.isEmpty() ? Wording.shared(wordPairs, now.wordPairs) >= SAME_TEXT : keepsATask(now);
    }

    /** One for each task, or for having none, and one for the whole. Its text alone may be any exercise's. */
    @Override
    public List<Integer> marks() {
        List<Integer> parts = tasks.isEmpty()
                ? List.of(0)
                : tasks.stream().map(task -> task.marks().hashCode()).toList();
        return Stream.concat(parts.stream(), Stream.of(List.of(parts, wordPairs).hashCode()))
                .toList();
    }

    private double precedence(StepContent now) {
        if (tasks.stream().anyMatch(task -> task.needsScene() && now.likenessOf(task) > 0)) {
            return SCENE_KEPT;
        }
        return id.equals(now.id) && keepsATask(now) ? ID_AND_QUESTION_KEPT : 0;
    }

    /** The other's tasks that an earlier edit took from this step. */
    private long returningTasks(StepContent now) {
        return now.tasks.stream()
                .filter(task -> workedOn.contains(task.hiddenId()))
                .count();
    }

    private boolean keepsATask(StepContent now) {
        return tasks.stream().anyMatch(task -> now.tasks.stream().anyMatch(task::isPlainly));
    }

    private double likenessOf(TaskContent old) {
        return tasks.stream().mapToDouble(old::likeness).max().orElse(0);
    }
}
