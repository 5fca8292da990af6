package dev.pinion.workflow;

import dev.pinion.lesson.Lesson;
import dev.pinion.lesson.Prose;
import dev.pinion.lesson.Step;
import dev.pinion.scene.Variant;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A step's heading, text and tasks, and its place in the lesson.
 *
 * @param before how many steps come before it
 * @param after how many come after, so that a step which is added or removed at either end does not matter
 */
record StepContent(String id, String title, List<String> wordPairs, List<TaskContent> tasks, int before, int after)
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

    static List<StepContent> of(Lesson lesson) {
        List<Step> steps = lesson.steps();
        return IntStream.range(0, steps.size())
                .mapToObj(i -> of(steps.get(i), i, steps.size() - 1 - i))
                .toList();
    }

    private static StepContent of(Step step, int before, int after) {
        List<String> words = step.blocks().stream()
                .flatMap(block -> block instanceof Prose prose
                        ? Wording.words(prose.plainText(Variant.NONE)).stream()
                        : Stream.empty())
                .toList();
        return new StepContent(step.id(), step.title(), Wording.pairs(words), TaskContent.of(step), before, after);
    }

    /** Tasks count for most, because the work hangs on them. One that has none can credit nobody wrongly. */
    @Override
    public double likeness(StepContent now) {
        double keptTasks = tasks.stream().mapToDouble(now::likenessOf).sum();
        double heading = Wording.shared(Wording.words(title), Wording.words(now.title));
        double text = Wording.shared(wordPairs, now.wordPairs);
        boolean samePlace = before == now.before || after == now.after;
        boolean alike = keptTasks > 0
                || title.equals(now.title)
                || text >= SIMILAR_TEXT
                || (samePlace && (now.tasks.isEmpty() || heading >= SIMILAR_HEADING));
        return alike ? precedence(now) + 4 * (keptTasks + text) + heading + (samePlace ? 0.5 : 0) : 0;
    }

    @Override
    public boolean isPlainly(StepContent now) {
        return tasks.isEmpty() ? Wording.shared(wordPairs, now.wordPairs) >= SAME_TEXT : keepsATask(now);
    }

    @Override
    public int fingerprint() {
        return List.of(wordPairs, tasks.stream().map(TaskContent::fingerprint).toList())
                .hashCode();
    }

    private double precedence(StepContent now) {
        if (tasks.stream().anyMatch(task -> task.needsScene() && now.likenessOf(task) > 0)) {
            return SCENE_KEPT;
        }
        return id.equals(now.id) && keepsATask(now) ? ID_AND_QUESTION_KEPT : 0;
    }

    private boolean keepsATask(StepContent now) {
        return tasks.stream().anyMatch(task -> now.tasks.stream().anyMatch(task::isPlainly));
    }

    private double likenessOf(TaskContent old) {
        return tasks.stream().mapToDouble(old::likeness).max().orElse(0);
    }
}
