package dev.pinion.ui.learn;

import static dev.pinion.ui.Elements.actions;
import static dev.pinion.ui.Elements.note;
import static dev.pinion.ui.Elements.styled;
import static dev.pinion.ui.learn.LessonStyle.button;
import static dev.pinion.ui.learn.LessonStyle.eyebrow;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Section;
import dev.pinion.lesson.Task;
import dev.pinion.progress.StepProgress;
import dev.pinion.ui.Elements;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Hints, "Show me" and "Try it yourself" for the scene's goals. The goals themselves are listed on the stage. */
final class GoalHelp extends Section {
    private record Row(Task goal, Div box, Hints hints) {}

    private final StepModel model;
    private final Stage stage;
    private final boolean severalGoals;
    private final Div list = new Div();
    private final Map<String, Row> rows = new LinkedHashMap<>();
    private final ShowMe showMe = new ShowMe(this::showStuckGoal, "Reset ends a try.");
    private final Paragraph retryTerms = note("");
    private final NativeButton tryAlone = button("Try it yourself", this::tryAlone);
    private final Div retry = styled(
            new Div(retryTerms, styled(actions(tryAlone, button("Show me again", this::showAgain)), "task-help")),
            "goal-retry");

    GoalHelp(StepModel model, Stage stage) {
        this.model = model;
        this.stage = stage;
        severalGoals =
                model.stepRef().step().tasks().stream().filter(GoalHelp::isGoal).count() > 1;
        addClassNames("task", "goal-help");
        getElement().setAttribute("aria-label", "Help with the simulation");
        add(eyebrow("Need a hand?"), retry, list, styled(actions(showMe), "task-help"));
        model.watch(this::show);
    }

    private void show(StepProgress progress) {
        progress.visibleTasks().stream()
                .filter(task ->
                        isGoal(task) && progress.canEarn(task) && !task.hints().isEmpty())
                .forEach(goal -> rows.computeIfAbsent(goal.id(), id -> addRow(goal)));
        for (Row row : rows.values()) {
            row.hints().show(progress);
            row.box().setVisible(progress.canEarn(row.goal()));
        }
        Optional<Task> stuck = progress.stuckGoal();
        showMe.setVisible(stuck.isPresent());
        String name = progress.assistedGoals().isEmpty() ? "“Show me”" : "“Show me” for the next goal";
        stuck.ifPresent(goal -> showMe.offer(goal, name, progress.failuresUntilShowMe(goal), cost(goal)));
        retry.setVisible(!progress.assistedGoals().isEmpty());
        tryAlone.setVisible(progress.solutionShown());
        retryTerms.setText(retryTerms(progress));
        setVisible(!progress.needsPrediction() && (stuck.isPresent() || retry.isVisible()));
    }

    private String cost(Task goal) {
        return severalGoals
                ? "This shows “%s”, and only that goal counts as done with help.".formatted(words(goal))
                : "This counts as done with help.";
    }

    private String retryTerms(StepProgress progress) {
        String shown = progress.assistedGoals().stream()
                .map(goal -> "“" + words(goal) + "”")
                .collect(Collectors.joining(" and "));
        if (!progress.solutionShown()) {
            return "Your turn. Meet " + shown
                    + " on your own to earn the credit. Seeing the solution again ends this turn.";
        }
        boolean varies = model.stepRef().step().variants().size() > 1;
        return "You were shown " + shown + ". To earn the credit after all, first press “Try it yourself”"
                + (varies ? ", which gives you new numbers." : ".");
    }

    private Row addRow(Task goal) {
        var hints = new Hints(model, goal);
        Div box = styled(new Div(), "goal-hints");
        if (severalGoals) {
            box.add(styled(new Div(model.view(goal.text())), "task-goal"));
        }
        box.add(hints, styled(actions(hints.askButton()), "task-help"));
        list.add(box);
        return new Row(goal, box, hints);
    }

    private void showStuckGoal() {
        StepProgress progress = model.progress();

        progress.stuckGoal()
                .filter(goal -> progress.failuresUntilShowMe(goal) == 0)
                .ifPresent(this::showSolution);
    }

    private void showAgain() {
        model.progress().assistedGoals().stream().findFirst().ifPresent(this::showSolution);
    }

    private void showSolution(Task goal) {
        if (model.showSolution(goal)) {
            Elements.focus(retryTerms);
            stage.showSolution();
        }
    }

    private void tryAlone() {
        model.tryAlone();
    }

    private String words(Task goal) {
        return goal.text().plainText(model.progress().variant());
    }

    private static boolean isGoal(Task task) {
        return task.kind() == Task.Kind.GOAL;
    }
}
