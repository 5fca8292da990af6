package dev.pinion.ui.learn;

import static dev.pinion.ui.Elements.announced;
import static dev.pinion.ui.Elements.note;
import static dev.pinion.ui.Elements.strong;
import static dev.pinion.ui.Elements.styled;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import dev.pinion.formula.Numbers;
import dev.pinion.lesson.Mark;
import dev.pinion.lesson.Prose;
import dev.pinion.lesson.Question;
import dev.pinion.lesson.question.Prediction;
import dev.pinion.lesson.question.TextQuestion;
import dev.pinion.progress.Answer;
import dev.pinion.progress.LockedPrediction;
import dev.pinion.progress.StepProgress;
import dev.pinion.progress.TaskCredit;
import java.util.List;
import java.util.Optional;

/** What a question says back: the verdict on the latest answer, the revealed answer, or a prediction's outcome. */
final class Feedback extends Div {
    private record State(
            List<Answer> answers, Optional<TaskCredit> credit, Optional<LockedPrediction> lockedPrediction) {}

    private final StepModel model;
    private final Question question;
    private State shown = new State(List.of(), Optional.empty(), Optional.empty());

    Feedback(StepModel model, Question question) {
        this.model = model;
        this.question = question;
        addClassName("task-feedback");
        announced(this);
    }

    /** For something that was no answer at all. */
    void query(String message) {
        say("neutral", note(message));
    }

    void sayHandedIn() {
        say(
                "neutral",
                strong("Handed in"),
                note(
                        question.explain().isPresent()
                                ? "Compare it with this explanation."
                                : "It is kept with your work."));
    }

    /** Changes only if there is news, or a screen reader would say it all again. */
    void show(StepProgress progress) {
        var state = new State(
                progress.answers(question.id()),
                progress.credit(question.id()),
                progress.lockedPrediction(question.id()));
        if (state.equals(shown)) {
            return;
        }
        shown = state;
        if (question instanceof Prediction prediction) {
            state.lockedPrediction()
                    .ifPresent(lockedPrediction -> showPrediction(
                            lockedPrediction, prediction.unit(), state.credit().isPresent()));
        } else if (question instanceof TextQuestion) {
            state.credit().ifPresent(credit -> sayHandedIn());
        } else if (state.credit().isEmpty()) {
            say("wrong", strong(notYet(progress.tries(question.id()))));
            remark().ifPresent(prose -> add(model.view(prose, question.task())));
        } else if (state.credit().get() == TaskCredit.EARNED) {
            say("right", strong("Correct"));
            remark().ifPresent(prose -> add(model.view(prose, question.task())));
        } else {
            say("neutral", strong("The answer"));
            question.revealed(model.variantOf(question.task()))
                    .ifPresent(prose -> add(model.view(prose, question.task())));
        }
    }

    private Optional<Prose> remark() {
        if (shown.answers().isEmpty()) {
            return Optional.empty();
        }
        return switch (question.mark(shown.answers().getLast().response(), model.variantOf(question.task()))) {
            // An edit may have turned a wrong answer right; its praise waits until the student checks it again.
            case Mark.Right right ->
                right.feedback().filter(praise -> shown.credit().isPresent());
            case Mark.Wrong wrong -> wrong.feedback();
            case Mark.Unreadable unreadable -> Optional.empty();
        };
    }

    private String notYet(int tries) {
        if (question.attempts().isEmpty()) {
            return tries == 1 ? "Not quite" : "Not quite (try " + tries + ")";
        }
        int left = Math.max(1, question.attempts().getAsInt() - tries);
        return "Not quite. " + (left == 1 ? "1 try" : left + " tries") + " left";
    }

    private void showPrediction(LockedPrediction lockedPrediction, String unit, boolean done) {
        if (!done) {
            say("neutral", strong("Locked in"), note("Now run the simulation to see what happens."));
            return;
        }
        String outcome = lockedPrediction.measured().isPresent()
                ? amount(Numbers.toFourDigits(lockedPrediction.measured().getAsDouble()), unit)
                : "no value";
        var both = new Div(
                figure("You predicted", amount(lockedPrediction.predicted(), unit)), figure("The run gave", outcome));
        say("neutral", styled(both, "task-outcome"));
        add(note("Measured on the scene as it was when you locked in."));
    }

    private static Component figure(String label, String value) {
        return new Div(styled(new Span(label + " "), "note"), styled(strong(value), "task-figure"));
    }

    private static String amount(double value, String unit) {
        return (Numbers.format(value) + " " + unit).strip();
    }

    private void say(String tone, Component... content) {
        getElement().setAttribute("data-tone", tone);
        removeAll();
        add(content);
    }
}
