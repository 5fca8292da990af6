package dev.pinion.ui.dashboard;

import static dev.pinion.ui.Elements.count;
import static dev.pinion.ui.Elements.note;
import static dev.pinion.ui.Elements.styled;
import static dev.pinion.ui.dashboard.Panels.panel;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Code;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.ListItem;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.html.UnorderedList;
import dev.pinion.formula.Numbers;
import dev.pinion.lesson.Step;
import dev.pinion.lesson.question.TextQuestion;
import dev.pinion.progress.Answer;
import dev.pinion.progress.LockedPrediction;
import dev.pinion.progress.TaskCredit;
import dev.pinion.report.StudentWork;
import dev.pinion.ui.Elements;
import dev.pinion.ui.learn.ProseView;
import dev.pinion.ui.learn.TypedText;
import java.util.List;

/** Shows what a student did about each task of a step. */
final class TaskPanel {
    private TaskPanel() {}

    static Component of(Step step, List<StudentWork.TaskWork> tasks) {
        if (tasks.isEmpty()) {
            return note(
                    step.tasks().isEmpty()
                            ? "This step has no goals or questions."
                            : "Goals and answers appear here once the student opens the step.");
        }
        UnorderedList list = styled(new UnorderedList(), "work-tasks");
        tasks.forEach(task -> list.add(item(step, task)));
        return panel("Goals and answers", list);
    }

    private static ListItem item(Step step, StudentWork.TaskWork task) {
        Div facts = Elements.actions(task.credit()
                .map(credit -> credit == TaskCredit.EARNED
                        ? Elements.badge("Done", "good")
                        : Elements.badge("Assisted", "warn"))
                .orElseGet(() -> Elements.badge(task.task().optional() ? "Optional, not done" : "Not done", "plain")));
        if (task.afterHelp()) {
            facts.add(Elements.badge("After “Show me”", "warn"));
        }
        if (!task.task().hints().isEmpty()) {
            facts.add(note(task.hints() + " of " + count(task.task().hints().size(), "hint") + " used"));
        }
        var item = new ListItem(styled(
                new Div(new ProseView(task.task().text(), step.variant(task.seed())), facts), "work-task"));
        task.lockedPrediction().ifPresent(lockedPrediction -> item.add(new Span(words(lockedPrediction))));
        if (step.question(task.task().id()).orElse(null) instanceof TextQuestion) {
            for (Answer version : task.answers()) {
                if (item.getComponentCount() > 1) {
                    item.add(note("Revised after the explanation:"));
                }
                item.add(new TypedText(version.response()));
            }
            return item;
        }
        for (Answer answer : task.answers()) {
            item.add(Elements.actions(
                    Elements.badge(answer.correct() ? "Right" : "Wrong", answer.correct() ? "good" : "bad"),
                    new Code(answer.response())));
        }
        return item;
    }

    private static String words(LockedPrediction lockedPrediction) {
        return "Predicted " + Numbers.format(lockedPrediction.predicted())
                + (lockedPrediction.measured().isPresent()
                        ? "; the run gave "
                                + Formats.measure(lockedPrediction.measured().getAsDouble())
                        : "; not measured");
    }
}
