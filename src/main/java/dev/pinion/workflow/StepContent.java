package dev.pinion.workflow;

import dev.pinion.formula.Formula;
import dev.pinion.lesson.Lesson;
import dev.pinion.lesson.Prose;
import dev.pinion.lesson.Step;
import dev.pinion.scene.Scene;
import dev.pinion.scene.Variant;
import dev.pinion.scene.part.ExpressionUse;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A step's heading, text, scene and tasks, and its place in the lesson.
 *
 * @param scene its parts, their numbers and the given numbers. The goals are among the tasks
 * @param ownTasks those that no other step has too, as levels with one goal do
 * @param hiddenTasks those that earlier edits took from it
 * @param before how many steps come before it
 * @param after how many come after, so that a step which is added or removed at either end does not matter
 */
record StepContent(
        String id,
        String title,
        List<String> wordPairs,
        List<String> scene,
        List<TaskContent> tasks,
        List<TaskContent> ownTasks,
        List<TaskContent> hiddenTasks,
        int before,
        int after)
        implements Content<StepContent> {
    /** The share of pairs of neighbouring words that two texts must have in common. */
    private static final double SIMILAR_TEXT = 0.3;

    private static final double SAME_TEXT = 0.6;

    /** The share of words that two headings must have in common. */
    private static final double SIMILAR_HEADING = 0.5;

    /** A step's attempts cannot go elsewhere as its questions can, so nothing outweighs a goal or a prediction. */
    private static final double GOAL_KEPT = 10_000;

    /** Among steps with the goal, the work stays with the scene, or else with the original of a copy. */
    private static final double GOAL_AND_SCENE_KEPT = 30_000;

    private static final double GOAL_AND_ID_KEPT = 20_000;

    /** A step that is split goes on under its id, however many of its questions go to the other half. */
    private static final double ID_AND_QUESTION_KEPT = 1_000;

    /** @param hiddenTasks by the id of a step */
    static List<StepContent> of(Lesson lesson, Function<String, List<TaskContent>> hiddenTasks) {
        List<Step> steps = lesson.steps();
        List<TaskContent> allTasks =
                steps.stream().flatMap(step -> TaskContent.of(step).stream()).toList();
        return IntStream.range(0, steps.size())
                .mapToObj(i -> {
                    Step step = steps.get(i);
                    List<TaskContent> tasks = TaskContent.of(step);
                    return new StepContent(
                            step.id(),
                            step.title(),
                            Wording.pairs(words(step)),
                            step.scene().map(StepContent::describe).orElse(List.of()),
                            tasks,
                            tasks.stream()
                                    .filter(task -> allTasks.stream()
                                                    .filter(task::isSameAs)
                                                    .count()
                                            == 1)
                                    .toList(),
                            hiddenTasks.apply(step.id()),
                            i,
                            steps.size() - 1 - i);
                })
                .toList();
    }

    private static List<String> words(Step step) {
        return step.blocks().stream()
                .flatMap(block -> block instanceof Prose prose
                        ? Wording.words(prose.plainText(Variant.NONE)).stream()
                        : Stream.empty())
                .toList();
    }

    private static List<String> describe(Scene scene) {
        Stream<String> parts = scene.parts().values().stream()
                .map(part -> part.id()
                        + part.uses().stream()
                                .map(ExpressionUse::formula)
                                .map(Formula::text)
                                .toList());
        Stream<String> given = scene.variant(0).values().entrySet().stream().map(String::valueOf);
        return Stream.concat(parts, given).sorted().toList();
    }

    /** Tasks count for most, because the work hangs on them. One that has none can credit nobody wrongly. */
    @Override
    public double likeness(StepContent now) {
        double keptTasks = telling(now).mapToDouble(now::likenessOf).sum() + returningTasks(now);
        double heading = Wording.shared(Wording.words(title), Wording.words(now.title));
        boolean samePlace = before == now.before || after == now.after;
        boolean alike = keptTasks > 0
                || title.equals(now.title)
                || sharedText(now) >= SIMILAR_TEXT
                || (samePlace
                        && now.tasks.isEmpty()
                        && (heading >= SIMILAR_HEADING || tasks.stream().noneMatch(TaskContent::needsScene)));
        return alike ? precedence(now) + 4 * (keptTasks + sharedText(now)) + heading + (samePlace ? 0.5 : 0) : 0;
    }

    @Override
    public boolean resembles(StepContent now) {
        return tasks.isEmpty()
                ? sharedText(now) >= SIMILAR_TEXT || isSameAs(now)
                : telling(now).anyMatch(task -> now.likenessOf(task) > 0);
    }

    @Override
    public boolean isPlainly(StepContent now) {
        return tasks.isEmpty() ? sharedText(now) >= SAME_TEXT : keepsATask(now);
    }

    @Override
    public boolean isSameAs(StepContent now) {
        return wordPairs.equals(now.wordPairs)
                && scene.equals(now.scene)
                && hasTheTasksOf(now)
                && now.hasTheTasksOf(this);
    }

    /** For a step that was removed. There may be many of those, so one that has another id must have more in common. */
    boolean mayReturnAs(StepContent now) {
        return id.equals(now.id)
                ? resembles(now)
                : isPlainly(now) && (sharedText(now) >= SAME_TEXT || now.hasTheTasksOf(this));
    }

    private double precedence(StepContent now) {
        double goal = telling(now)
                .filter(TaskContent::needsScene)
                .mapToDouble(now::likenessOf)
                .max()
                .orElse(0);
        if (goal == 0) {
            return id.equals(now.id) && keepsATask(now) ? ID_AND_QUESTION_KEPT : 0;
        }
        if (scene.equals(now.scene)) {
            return GOAL_AND_SCENE_KEPT;
        }
        return id.equals(now.id) && goal >= 1 ? GOAL_AND_ID_KEPT : GOAL_KEPT;
    }

    /** The tasks by which the other can be told to be this step. */
    private Stream<TaskContent> telling(StepContent now) {
        return (scene.equals(now.scene) ? tasks : ownTasks).stream();
    }

    private long returningTasks(StepContent now) {
        return now.tasks.stream()
                .filter(task -> hiddenTasks.stream().anyMatch(task::isSameAs))
                .count();
    }

    private boolean keepsATask(StepContent now) {
        return telling(now).anyMatch(task -> now.tasks.stream().anyMatch(task::isPlainly));
    }

    private boolean hasTheTasksOf(StepContent other) {
        return other.tasks.stream().allMatch(task -> tasks.stream().anyMatch(task::isSameAs));
    }

    private double sharedText(StepContent now) {
        return Wording.shared(wordPairs, now.wordPairs);
    }

    private double likenessOf(TaskContent old) {
        return tasks.stream().mapToDouble(old::likeness).max().orElse(0);
    }
}
