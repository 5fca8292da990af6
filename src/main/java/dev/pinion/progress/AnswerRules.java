package dev.pinion.progress;

import dev.pinion.lesson.Mark;
import dev.pinion.lesson.Question;
import dev.pinion.lesson.Task;
import dev.pinion.lesson.question.Prediction;
import dev.pinion.lesson.question.TextQuestion;
import dev.pinion.refusal.RefusedException;
import dev.pinion.scene.Control;
import dev.pinion.scene.Setting;
import java.util.List;
import java.util.Map;
import org.springframework.jdbc.core.simple.JdbcClient;

/** What an answer to a question does to a student's progress. */
final class AnswerRules {
    private static final int MAX_DRAFT_LENGTH = 10 * StudentProgress.MAX_WRITTEN_LENGTH;
    private static final int MAX_VERSIONS = 20;

    private final TaskStore tasks;

    AnswerRules(JdbcClient jdbc) {
        tasks = new TaskStore(jdbc);
    }

    Mark answer(StepProgressUpdate change, String questionId, String response, Map<String, Setting> shown) {
        if (change.before.stepRef().step().question(questionId).orElse(null) instanceof TextQuestion written) {
            return handIn(change, written, response.strip());
        }
        Question question = change.openQuestion(questionId);
        if (response.length() > StudentProgress.MAX_ANSWER_LENGTH) {
            return new Mark.Unreadable("An answer may be at most 1,000 characters long.");
        }
        Mark mark = question.mark(response, change.before.variant());
        if (mark instanceof Mark.Unreadable) {
            return mark;
        }
        if (question instanceof Prediction prediction) {
            StepProgress before = change.before;
            Map<String, Control> controls =
                    before.stepRef().step().scene().orElseThrow().controls(before.variant());
            String settings = SavedControlSettings.merge(
                    before.stepRecord().settings(), SavedControlSettings.accepted(shown, controls));
            tasks.lockPrediction(
                    change.stamp(questionId), prediction.value(response).orElseThrow(), before.seed(), settings);
        } else {
            store(change, question, new Answer(response, mark instanceof Mark.Right, change.before.seed()));
        }
        return mark;
    }

    /** A draft may be over the limit, since its writer has yet to shorten it. */
    void saveDraft(StepProgress progress, String questionId, String response, List<String> seen) {
        if (!progress.visible(questionId)
                || progress.stepRef().step().question(questionId).isEmpty()) {
            throw new RefusedException("That task is not open to you yet.");
        }
        if (response.length() > MAX_DRAFT_LENGTH) {
            throw new RefusedException("This is too long to be kept. An answer may be at most 2,000 characters long.");
        }
        if (progress.draft(questionId).map(seen::contains).orElse(true)) {
            tasks.saveDraft(progress.stepRecord().id(), progress.storedId(questionId), response);
        }
    }

    /** It may be revised once it is done. Every version is kept, so that a teacher can tell which came before the explanation. */
    private Mark handIn(StepProgressUpdate change, TextQuestion question, String response) {
        StepProgress before = change.before;
        Task task = change.visibleTask(question.id());
        if (response.length() > StudentProgress.MAX_WRITTEN_LENGTH) {
            return new Mark.Unreadable(
                    "An answer may be at most 2,000 characters long. Shorten it, and hand it in again.");
        }
        Mark mark = question.mark(response, before.variant());
        if (mark instanceof Mark.Unreadable) {
            return mark;
        }
        List<Answer> earlier = before.answers(task.id());
        if (earlier.isEmpty() || !earlier.getLast().response().equals(response)) {
            if (before.done(task.id()) && earlier.size() >= MAX_VERSIONS) {
                throw new RefusedException("You have revised this answer as often as you can.");
            }
            tasks.addAnswer(change.stamp(task.id()), new Answer(response, true, before.seedOf(task.id())));
        }
        tasks.saveDraft(change.recordId(), before.storedId(task.id()), "");
        if (!before.done(task.id())) {
            change.complete(task, TaskCredit.EARNED, null);
        }
        return mark;
    }

    private void store(StepProgressUpdate change, Question question, Answer answer) {
        tasks.addAnswer(change.stamp(question.id()), answer);
        if (answer.correct()) {
            change.complete(question.task(), TaskCredit.EARNED, null);
        } else if (change.before.tries(question.id()) + 1 >= question.attempts().orElse(Integer.MAX_VALUE)) {
            change.complete(question.task(), TaskCredit.ASSISTED, null);
        }
    }
}
