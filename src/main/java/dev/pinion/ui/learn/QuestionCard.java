package dev.pinion.ui.learn;

import static dev.pinion.ui.Elements.actions;
import static dev.pinion.ui.Elements.focus;
import static dev.pinion.ui.Elements.styled;
import static dev.pinion.ui.learn.LessonStyle.eyebrow;
import static dev.pinion.ui.learn.StepMark.mark;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Section;
import dev.pinion.lesson.AnswerForm;
import dev.pinion.lesson.Question;
import dev.pinion.progress.StepProgress;
import dev.pinion.progress.StepStatus;
import dev.pinion.progress.TaskCredit;
import java.util.Locale;
import java.util.function.Function;

/** One question, from the asking to the explanation. */
final class QuestionCard extends Section {
    private final StepModel model;
    private final Question question;
    private final Div head;

    private final Feedback feedback;
    private final Hints hints;
    private final ShowMe showMe = new ShowMe(this::showAnswer, "");

    private boolean finished;

    QuestionCard(StepModel model, Question question, int number) {
        this.model = model;
        this.question = question;
        String name = Questions.name(model.stepRef().step(), question)
                + (question.task().optional() ? " · optional" : "");
        String askId = "question-" + number;
        head = styled(new Div(eyebrow(name)), "task-head");
        feedback = new Feedback(model, question);
        hints = new Hints(model, question.task());

        ProseView ask = model.view(question.ask(), question.task());
        ask.setId(askId);
        addClassName("task");
        getElement().setAttribute("data-question", question.id()).setAttribute("aria-label", name);
        add(head, ask, entry(askId), feedback, hints, styled(actions(hints.askButton(), showMe), "task-help"));
        model.watch(this::show);
    }

    private Component entry(String labelId) {
        Function<AnswerField, Component> checked = field -> new CheckedAnswer(model, question, field, feedback);
        return switch (question.form(model.progress().seedOf(question.id()))) {
            case AnswerForm.Options options ->
                checked.apply(
                        AnswerField.options(options, option -> model.view(option.text(), question.task()), labelId));
            case AnswerForm.Numeric number -> checked.apply(AnswerField.number(number.unit(), labelId));
            case AnswerForm.Maths maths -> checked.apply(AnswerField.formula(maths, labelId));
            case AnswerForm.Sentences sentences -> new WrittenAnswer(model, question, labelId, feedback);
        };
    }

    private void showAnswer() {
        if (model.showAnswer(question)) {
            focus(feedback);
        }
    }

    private void show(StepProgress progress) {
        feedback.show(progress);
        hints.show(progress);
        int triesLeft = progress.failuresUntilShowMe(question.task());
        showMe.offer(question.task(), "“Show me”", triesLeft, "This counts as done with help.");
        // It would be a gloomy thing to mention before the first try, and needless if a limit will reveal the answer.
        boolean foretold =
                progress.tries(question.id()) > 0 && question.attempts().isEmpty();
        showMe.setVisible(!progress.done(question.id()) && question.canBeWrong() && (triesLeft == 0 || foretold));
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
