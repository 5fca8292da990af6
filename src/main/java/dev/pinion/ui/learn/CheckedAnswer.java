package dev.pinion.ui.learn;

import static dev.pinion.ui.Elements.styled;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.dom.DomEvent;
import dev.pinion.formula.Numbers;
import dev.pinion.lesson.Mark;
import dev.pinion.lesson.Question;
import dev.pinion.lesson.question.Prediction;
import dev.pinion.progress.Answer;
import dev.pinion.progress.StepProgress;
import dev.pinion.ui.Elements;
import dev.pinion.ui.Toasts;
import java.util.List;

/** A field whose answer Pinion marks or measures, with the button that sends it. */
final class CheckedAnswer extends Div {

    private final StepModel model;
    private final Question question;
    private final AnswerField field;
    private final Feedback feedback;
    private final NativeButton submit;
    private int answersShown;

    CheckedAnswer(StepModel model, Question question, AnswerField field, Feedback feedback) {
        this.model = model;
        this.question = question;
        this.field = field;
        this.feedback = feedback;
        submit = styled(new NativeButton(question instanceof Prediction ? "Lock in" : "Check"), "learn-button");
        // The second click of a double click is no second answer.
        submit.getElement()
                .addEventListener("click", this::submit)
                .addEventData(Stage.SETTINGS)
                .setFilter("event.detail < 2");
        getElement()
                .addEventListener("keydown", this::submit)
                .addEventData(Stage.SETTINGS)
                .setFilter(
                        "event.key === 'Enter' && event.target.tagName === 'INPUT' && !event.repeat && !event.isComposing");
        addClassName("task-entry");
        add(field.parts());
        add(submit);
        model.watch(this::show);
    }

    private void submit(DomEvent event) {
        if (!submit.isVisible()) {
            return;
        }
        String response = field.read().get();
        if (repeatsWrongAnswer(response)) {
            Toasts.refusal("That is the answer that you just gave, so it does not count as another try.");
            return;
        }
        if (model.answer(question, response, Stage.settingsIn(event)).orElse(null)
                instanceof Mark.Unreadable unreadable) {
            feedback.query(unreadable.message());
        }
        if (!submit.isVisible()) {
            Elements.focus(feedback);
        }
    }

    /** It is marked afresh, since an edit or new numbers may have made it right. */
    private boolean repeatsWrongAnswer(String response) {
        List<Answer> answers = model.progress().answers(question.id());
        return !answers.isEmpty()
                && answers.getLast().response().strip().equals(response.strip())
                && question.mark(response, model.variantOf(question.task())) instanceof Mark.Wrong;
    }

    private void show(StepProgress progress) {
        List<Answer> answers = progress.answers(question.id());
        if (answers.size() > answersShown) {
            answersShown = answers.size();
            field.write().accept(answers.getLast().response());
        }
        var lockedPrediction = progress.lockedPrediction(question.id());
        lockedPrediction.ifPresent(locked -> field.write().accept(Numbers.format(locked.predicted())));
        submit.setVisible(!progress.done(question.id()) && lockedPrediction.isEmpty());
        if (!submit.isVisible()) {
            field.lock().run();
        }
    }
}
