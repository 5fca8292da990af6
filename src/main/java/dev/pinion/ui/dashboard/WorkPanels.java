package dev.pinion.ui.dashboard;

import static dev.pinion.ui.dashboard.Parts.count;
import static dev.pinion.ui.dashboard.Parts.note;
import static dev.pinion.ui.dashboard.Parts.panel;
import static dev.pinion.ui.dashboard.Parts.styled;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Code;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.ListItem;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.html.UnorderedList;
import dev.pinion.formula.Numbers;
import dev.pinion.lesson.Step;
import dev.pinion.progress.Answer;
import dev.pinion.progress.Credit;
import dev.pinion.report.StepWork;
import dev.pinion.ui.BrowserTime;
import java.util.ArrayList;
import java.util.List;

/** Shows a student's attempts at a step, and what they did about each task. */
final class WorkPanels {
    private WorkPanels() {}

    static List<Component> of(Step step, StepWork work) {
        var panels = new ArrayList<Component>();
        if (step.scene().isPresent()) {
            panels.add(attempts(work, !step.scene().orElseThrow().goals().isEmpty()));
        }
        panels.add(work.tasks().isEmpty() ? note("This step has no goals or questions.") : tasks(work));
        return panels;
    }

    private static Component attempts(StepWork work, boolean judged) {
        if (work.attempts().isEmpty()) {
            return panel(
                    "Attempts",
                    note(
                            "None yet. A run counts once it has lasted a second or met a goal, and shows here when it ends."));
        }
        UnorderedList list = styled(new UnorderedList(), "work-attempts");
        for (StepWork.Run run : work.attempts()) {
            var item = new ListItem(
                    judged
                            ? Parts.badge(run.passed() ? "Passed" : "Failed", run.passed() ? "good" : "bad")
                            : Parts.badge("Run", "plain"),
                    new Span(Words.decimal(run.length().toMillis() / 1000.0) + " s"),
                    styled(new Span(BrowserTime.format(run.at())), "dash-note"));
            run.formulas().forEach(formula -> item.add(new Code(formula)));
            list.add(item);
        }
        String kept =
                work.runs() > work.attempts().size() ? " The latest are kept, and each that first met a goal." : "";
        return panel("Attempts", note(count(work.runs(), "attempt") + ", newest first." + kept), list);
    }

    private static Component tasks(StepWork work) {
        UnorderedList list = styled(new UnorderedList(), "work-tasks");
        for (StepWork.TaskWork task : work.tasks()) {
            Div facts = Parts.actions(task.credit()
                    .map(credit ->
                            credit == Credit.EARNED ? Parts.badge("Done", "good") : Parts.badge("Assisted", "warn"))
                    .orElseGet(() -> Parts.badge(task.task().optional() ? "Optional, not done" : "Not done", "plain")));
            if (!task.task().hints().isEmpty()) {
                facts.add(note(task.hints() + " of " + count(task.task().hints().size(), "hint") + " used"));
            }
            task.forecast()
                    .ifPresent(forecast -> facts.add(new Span("Predicted " + Numbers.format(forecast.predicted())
                            + (forecast.measured().isPresent()
                                    ? "; the run gave "
                                            + Numbers.format(forecast.measured().getAsDouble())
                                    : "; not measured"))));
            var item = new ListItem(new Paragraph(task.text()), facts);
            for (Answer answer : task.answers()) {
                item.add(Parts.actions(
                        Parts.badge(answer.correct() ? "Right" : "Wrong", answer.correct() ? "good" : "bad"),
                        new Code(answer.response())));
            }
            list.add(item);
        }
        return panel("Goals and answers", list);
    }
}
