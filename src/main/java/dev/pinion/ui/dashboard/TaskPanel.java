package dev.pinion.ui.dashboard;

import static dev.pinion.ui.dashboard.Parts.count;
import static dev.pinion.ui.dashboard.Parts.note;
import static dev.pinion.ui.dashboard.Parts.panel;
import static dev.pinion.ui.dashboard.Parts.styled;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Code;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.ListItem;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.html.UnorderedList;
import dev.pinion.formula.Numbers;
import dev.pinion.lesson.Step;
import dev.pinion.progress.Answer;
import dev.pinion.progress.Credit;
import dev.pinion.progress.Forecast;
import dev.pinion.report.StepWork;
import dev.pinion.ui.learn.ProseView;
import java.util.List;

/** Shows what a student did about each task of a step. */
final class TaskPanel {
    private TaskPanel() {}

    static Component of(Step step, List<StepWork.TaskWork> tasks) {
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

    private static ListItem item(Step step, StepWork.TaskWork task) {
        Div facts = Parts.actions(task.credit()
                .map(credit -> credit == Credit.EARNED ? Parts.badge("Done", "good") : Parts.badge("Assisted", "warn"))
                .orElseGet(() -> Parts.badge(task.task().optional() ? "Optional, not done" : "Not done", "plain")));
        if (!task.task().hints().isEmpty()) {
            facts.add(note(task.hints() + " of " + count(task.task().hints().size(), "hint") + " used"));
        }
        var item = new ListItem(styled(
                new Div(new ProseView(task.task().text(), step.variant(task.seed())), facts), "work-task"));
        task.forecast().ifPresent(forecast -> item.add(new Span(words(forecast))));
        for (Answer answer : task.answers()) {
            item.add(Parts.actions(
                    Parts.badge(answer.correct() ? "Right" : "Wrong", answer.correct() ? "good" : "bad"),
                    new Code(answer.response())));
        }
        return item;
    }

    private static String words(Forecast forecast) {
        return "Predicted " + Numbers.format(forecast.predicted())
                + (forecast.measured().isPresent()
                        ? "; the run gave " + Words.measure(forecast.measured().getAsDouble())
                        : "; not measured");
    }
}
