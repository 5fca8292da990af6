package dev.pinion.progress;

import dev.pinion.account.Account;
import dev.pinion.catalog.StepRef;
import dev.pinion.lesson.Mark;
import dev.pinion.lesson.Question;
import dev.pinion.lesson.question.Prediction;
import dev.pinion.refusal.RefusedException;
import org.springframework.stereotype.Service;

/** Marks and stores a student's answers. */
@Service
public class Questions {
    /** In characters: the limit on an expression. */
    public static final int MAX_ANSWER_LENGTH = 1000;

    private final ProgressTransaction transaction;
    private final TaskStore tasks;

    Questions(ProgressTransaction transaction, TaskStore tasks) {
        this.transaction = transaction;
        this.tasks = tasks;
    }

    /** An unreadable answer is not stored and uses up no attempt. A readable prediction is locked. */
    public Mark answer(Account student, StepRef stepRef, String questionId, String response) {
        return transaction.changeAndGet(student, stepRef, entry -> {
            Question question = unanswered(entry, questionId);
            if (response.length() > MAX_ANSWER_LENGTH) {
                return new Mark.Unreadable("An answer may be at most 1,000 characters long.");
            }
            Mark mark = question.mark(response, entry.before().variant());
            if (mark instanceof Mark.Unreadable) {
                return mark;
            }
            if (question instanceof Prediction prediction) {
                tasks.lockPrediction(
                        entry.stamp(questionId), prediction.value(response).orElseThrow());
            } else {
                store(entry, question, new Answer(response, mark instanceof Mark.Right));
            }
            return mark;
        });
    }

    static Question unanswered(ProgressTransaction.Entry entry, String questionId) {
        StepProgress before = entry.before();
        Question question = before.stepRef()
                .step()
                .question(entry.visibleTask(questionId).id())
                .orElseThrow(() -> new RefusedException("A goal is met in the simulation, not answered."));
        if (before.done(questionId) || before.lockedPrediction(questionId).isPresent()) {
            throw new RefusedException("You have answered this already.");
        }
        return question;
    }

    private void store(ProgressTransaction.Entry entry, Question question, Answer answer) {
        TaskStore.Stamp stamp = entry.stamp(question.id());
        tasks.addAnswer(stamp, entry.before().seed(), answer);
        int given = entry.before().answers(question.id()).size() + 1;
        if (answer.correct()) {
            tasks.complete(stamp, TaskCredit.EARNED, null);
        } else if (given >= question.attempts().orElse(Integer.MAX_VALUE)) {
            tasks.complete(stamp, TaskCredit.ASSISTED, null);
        }
    }
}
