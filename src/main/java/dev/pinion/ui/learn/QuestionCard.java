package dev.pinion.ui.learn;

import static dev.pinion.ui.Elements.actions;
import static dev.pinion.ui.Elements.focus;
import static dev.pinion.ui.Elements.styled;
import static dev.pinion.ui.learn.LessonStyle.eyebrow;
import static dev.pinion.ui.learn.StepMark.mark;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.html.Section;
import com.vaadin.flow.dom.DomEvent;
import dev.pinion.formula.Numbers;
import dev.pinion.lesson.Mark;
import dev.pinion.lesson.Question;
import dev.pinion.lesson.question.Prediction;
import dev.pinion.progress.Answer;
import dev.pinion.progress.StepProgress;
import dev.pinion.progress.StepStatus;
import dev.pinion.progress.TaskCredit;
import dev.pinion.ui.Toasts;
import java.util.List;
import java.util.Locale;

/** One question, from the asking to the explanation. */
final class QuestionCard extends Section {
    private final StepModel model;
    private final Question question;
    private final Div head;
    private final AnswerField field;
    private final NativeButton submit;
    private final Feedback feedback;
    private final Hints hints;
    private final ShowMe showMe = new ShowMe(this::showAnswer, "");
    private int answersShown;
    private boolean finished;

    QuestionCard(StepModel model, Question question, int number) {
        this.model = model;
        this.question = question;
        boolean predicting = question instanceof Prediction;
        String name = (predicting ? "Predict" : "Question")
                + (model.stepRef().step().questions().size() > 1 && !predicting ? " " + number : "")
                + (question.task().optional() ? " · optional" : "");
        String askId = "question-" + number;
        head = styled(new Div(eyebrow(name)), "task-head");
        field = AnswerField.of(question, model, askId);
        submit = styled(new NativeButton(predicting ? "Lock in" : "Check"), "learn-button");
        // The second click of a double click is no second answer.
        submit.getElement()
                .addEventListener("click", this::submit)
                .addEventData(Stage.SETTINGS)
                .setFilter("event.detail < 2");
        feedback = new Feedback(model, question);
        hints = new Hints(model, question.task());

        ProseView ask = model.view(question.ask(), question.task());
        ask.setId(askId);
        Div entry = styled(new Div(), "task-entry");
        entry.add(field.parts());
        entry.add(submit);
        entry.getElement()
                .addEventListener("keydown", this::submit)
                .addEventData(Stage.SETTINGS)
                .setFilter(
                        "event.key === 'Enter' && event.target.tagName === 'INPUT' && !event.repeat && !event.isComposing");

        addClassName("task");
        getElement().setAttribute("data-question", question.id()).setAttribute("aria-label", name);
        add(head, ask, entry, feedback, hints, styled(actions(hints.askButton(), showMe), "task-help"));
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
            focus(feedback);
        }
    }

    /** It is marked afresh, since an edit or new numbers may have made it right. */
    private boolean repeatsWrongAnswer(String response) {
        List<Answer> answers = model.progress().answers(question.id());
        return !answers.isEmpty()
                && answers.getLast().response().strip().equals(response.strip())
                && question.mark(response, model.variantOf(question.task())) instanceof Mark.Wrong;
    }

    private void showAnswer() {
        if (model.showAnswer(question)) {
            focus(feedback);
        }
    }

    private void show(StepProgress progress) {
        List<Answer> answers = progress.answers(question.id());
        if (answers.size() > answersShown) {
            answersShown = answers.size();
            field.write().accept(answers.getLast().response());
        }
        var lockedPrediction = progress.lockedPrediction(question.id());
        lockedPrediction.ifPresent(locked -> field.write().accept(Numbers.format(locked.predicted())));

        boolean open = !progress.done(question.id()) && lockedPrediction.isEmpty();
        submit.setVisible(open);
        if (!open) {
            field.lock().run();
        }
        feedback.show(progress);
        hints.show(progress);
        int triesLeft = progress.failuresUntilShowMe(question.task());
        showMe.offer(question.task(), "“Show me”", triesLeft, "This counts as done with help.");
        // It would be a gloomy thing to mention before the first try, and needless if a limit will reveal the answer.
        boolean foretold =
                progress.tries(question.id()) > 0 && question.attempts().isEmpty();
        showMe.setVisible(open && !(question instanceof Prediction) && (triesLeft == 0 || foretold));
        progress.credit(question.id()).filter(credit -> !finished).ifPresent(this::finish);
    }

    private void finish(TaskCredit credit) {
        finished = true;
        hints.setVisible(false);
        getElement().setAttribute("data-credit", credit.name().toLowerCase(Locale.ROOT));
        head.addComponentAsFirst(mark(credit == TaskCredit.EARNED ? StepStatus.DONE : StepStatus.ASSISTED));
        question.explain()
                .ifPresent(explain -> add(styled(new Div(model.view(explain, question.task())), "task-explanation")));
    }
}
