package dev.pinion.workflow;

import dev.pinion.lesson.Lesson;
import dev.pinion.lesson.Step;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A step's heading, text, scene and tasks, and its place in the lesson.
 *
 * @param ownTasks those that no other step has too, as levels with one goal do
 * @param hiddenTasks those that earlier edits took from it
 * @param before how many steps come before it
 * @param after how many come after, so that a step which is added or removed at either end does not matter
 */
record StepContent(
        String id,
        String title,
        Features text,
        Features scene,
        List<TaskContent> tasks,
        List<TaskContent> ownTasks,
        List<TaskContent> hiddenTasks,
        int before,
        int after)
        implements Content<StepContent> {
    /** The share of pairs of neighbouring words that two texts must have in common. */
    private static final double SIMILAR_TEXT = 0.3;

    private static final double SAME_TEXT = 0.6;

    /** The share of values that two scenes must have in common. */
    private static final double SIMILAR_SCENE = 0.6;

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
        List<Features> texts = Features.ofTexts(steps);
        List<Features> scenes = Features.ofScenes(steps);
        return IntStream.range(0, steps.size())
                .mapToObj(i -> {
                    Step step = steps.get(i);
                    List<TaskContent> tasks = TaskContent.of(step);
                    return new StepContent(
                            step.id(),
                            step.title(),
                            texts.get(i),
                            scenes.get(i),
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
        return text.isSameAs(now.text) && scene.isSameAs(now.scene) && hasTheTasksOf(now) && now.hasTheTasksOf(this);
    }

    /**
     * For a step that was removed. Nobody is asked, and a goal or a question's words may be used again for something else, so
     * a task is not enough. There may be many removed steps, so one that has another id must have more in common.
     */
    boolean mayReturnAs(StepContent now) {
        boolean keepsAQuestion = tasks.stream()
                .anyMatch(task -> !task.needsScene() && now.tasks.stream().anyMatch(task::isPlainly));
        boolean similarScene = scene.sharedWith(now.scene) >= SIMILAR_SCENE;
        if (id.equals(now.id)) {
            boolean similarText = sharedText(now) >= SIMILAR_TEXT || text.isSameAs(now.text);
            return resembles(now) && (keepsAQuestion || similarScene || similarText);
        }
        boolean sameScene = scene.isSameAs(now.scene);
        return isPlainly(now)
                && (sharedText(now) >= SAME_TEXT
                        ? keepsAQuestion || similarScene || sameScene
                        : now.hasTheTasksOf(this) && (keepsAQuestion || sameScene));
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
        if (scene.isSameAs(now.scene)) {
            return GOAL_AND_SCENE_KEPT;
        }
        return id.equals(now.id) && goal >= 1 ? GOAL_AND_ID_KEPT : GOAL_KEPT;
    }

    /** The tasks by which the other can be told to be this step. One that other steps have too needs the scene or the text. */
    private Stream<TaskContent> telling(StepContent now) {
        boolean recognised =
                scene.isSameAs(now.scene) || scene.isRecognisedIn(now.scene) || text.isRecognisedIn(now.text);
        return (recognised ? tasks : ownTasks).stream();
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
        return text.sharedWith(now.text);
    }

    private double likenessOf(TaskContent old) {
        return tasks.stream().mapToDouble(old::likeness).max().orElse(0);
    }
}
