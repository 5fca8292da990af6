package dev.pinion.ui.learn;

import static dev.pinion.ui.Elements.actions;
import static dev.pinion.ui.Elements.styled;
import static dev.pinion.ui.learn.LessonStyle.eyebrow;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Section;
import dev.pinion.lesson.Task;
import dev.pinion.progress.StepProgress;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Hints and "Show me" for the scene's goals. The goals themselves are listed on the stage. */
final class GoalHelp extends Section {
    private record Row(Div box, Hints hints) {}

    private final StepModel model;
    private final Stage stage;
    private final Div list = new Div();
    private final Map<String, Row> rows = new LinkedHashMap<>();
    private final ShowMe showMe = new ShowMe(this::showSolution, "Reset ends a try.");

    GoalHelp(StepModel model, Stage stage) {
        this.model = model;
        this.stage = stage;
        addClassNames("task", "goal-help");
        getElement().setAttribute("aria-label", "Help with the simulation");
        add(eyebrow("Need a hand?"), list, styled(actions(showMe), "task-help"));
        model.watch(this::show);
    }

    private void show(StepProgress work) {
        List<Task> unmet = work.visibleTasks().stream()
                .filter(task -> isGoal(task) && !work.done(task.id()))
                .toList();
        List<Task> hinted =
                unmet.stream().filter(goal -> !goal.hints().isEmpty()).toList();
        hinted.forEach(goal -> rows.computeIfAbsent(goal.id(), id -> addRow(goal)));
        rows.forEach((id, row) -> {
            row.hints().show(work);
            row.box().setVisible(!work.done(id));
        });
        if (work.solutionShown()) {
            showMe.offerAgain();
        } else {
            showMe.offer(work.failuresUntilSolution(), !hinted.isEmpty());
        }
        setVisible(!work.held() && (!unmet.isEmpty() || work.solutionShown()));
    }

    private Row addRow(Task goal) {
        var hints = new Hints(model, goal);
        Div box = styled(new Div(), "goal-hints");
        if (model.stepRef().step().tasks().stream().filter(GoalHelp::isGoal).count() > 1) {
            box.add(styled(new Div(model.view(goal.text())), "task-goal"));
        }
        box.add(hints, styled(actions(hints.askButton()), "task-help"));
        list.add(box);
        return new Row(box, hints);
    }

    private void showSolution() {
        if (model.showSolution()) {
            stage.getElement().executeJs("this.scrollIntoView({ block: 'nearest' })");
            stage.showSolution();
        }
    }

    private static boolean isGoal(Task task) {
        return task.kind() == Task.Kind.GOAL;
    }
}
