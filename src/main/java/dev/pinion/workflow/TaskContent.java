package dev.pinion.workflow;

import static java.util.Objects.requireNonNull;

import dev.pinion.lesson.Question;
import dev.pinion.lesson.Step;
import dev.pinion.lesson.Task;
import dev.pinion.lesson.question.Prediction;
import dev.pinion.scene.Variant;
import java.util.List;

/**
 * A task's words, and what it is judged by.
 *
 * @param needsScene true for a goal or a prediction
 * @param test the right answer, the goal's condition, or what the prediction measures
 */
record TaskContent(String id, Task.Kind kind, boolean needsScene, String text, String test)
        implements Content<TaskContent> {
    /** The share of words that two tasks must have in common. It is high because different questions are often asked alike. */
    private static final double SAME_WORDING = 0.6;

    static List<TaskContent> of(Step step) {
        return step.tasks().stream().map(task -> of(step, task)).toList();
    }

    private static TaskContent of(Step step, Task task) {
        String text = task.text().plainText(Variant.NONE);
        return switch (step.question(task.id()).orElse(null)) {
            case null ->
                new TaskContent(
                        task.id(),
                        task.kind(),
                        true,
                        text,
                        requireNonNull(step.scene().orElseThrow().goals().get(task.id()))
                                .when()
                                .text());
            case Prediction prediction ->
                new TaskContent(
                        task.id(), task.kind(), true, text, prediction.measure().text());
            case Question question ->
                new TaskContent(task.id(), task.kind(), false, text, question.rightAnswer(step.variant(0)));
        };
    }

    @Override
    public double likeness(TaskContent now) {
        if (kind != now.kind) {
            return 0;
        }
        double wording = Wording.shared(Wording.words(text), Wording.words(now.text));
        boolean sameTest = test.equals(now.test);
        double alike = (text.equals(now.text) ? 1 : 0) + (sameTest && wording >= SAME_WORDING ? wording : 0);
        // A question's id says little: q1 with the answer "Yes" turns up in step after step.
        boolean sameGoal = needsScene && id.equals(now.id) && (sameTest || wording >= SAME_WORDING);
        return alike == 0 && sameGoal ? 0.5 : alike;
    }

    @Override
    public boolean resembles(TaskContent now) {
        return likeness(now) > 0;
    }

    /** It has the same test, and the same words or else its id and most of them. */
    @Override
    public boolean isPlainly(TaskContent now) {
        return kind == now.kind
                && test.equals(now.test)
                && (text.equals(now.text) || (id.equals(now.id) && likeness(now) >= SAME_WORDING));
    }

    @Override
    public boolean isSameAs(TaskContent now) {
        return kind == now.kind && text.equals(now.text) && test.equals(now.test);
    }
}
