package dev.pinion.progress;

import dev.pinion.lesson.Mark;
import dev.pinion.lesson.Question;
import dev.pinion.lesson.question.Prediction;
import dev.pinion.scene.Control;
import dev.pinion.scene.Setting;
import java.util.Map;
import org.springframework.jdbc.core.simple.JdbcClient;

/** What an answer to a question does to a student's progress. */
final class AnswerRules {
    private final TaskStore tasks;

    AnswerRules(JdbcClient jdbc) {
        tasks = new TaskStore(jdbc);
    }

    Mark answer(StepProgressUpdate change, String questionId, String response, Map<String, Setting> shown) {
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

    private void store(StepProgressUpdate change, Question question, Answer answer) {
        tasks.addAnswer(change.stamp(question.id()), answer);
        if (answer.correct()) {
            change.complete(question.task(), TaskCredit.EARNED, null);
        } else if (change.before.tries(question.id()) + 1 >= question.attempts().orElse(Integer.MAX_VALUE)) {
            change.complete(question.task(), TaskCredit.ASSISTED, null);
        }
    }
}
