package dev.pinion.ui.learn;

import static dev.pinion.ui.Elements.focus;
import static dev.pinion.ui.Elements.strong;
import static dev.pinion.ui.Elements.styled;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.NativeButton;
import dev.pinion.lesson.Prose;
import dev.pinion.lesson.Task;
import dev.pinion.progress.StepProgress;
import java.util.List;

/** The hints that a student has asked for on one task. Its owner places the button that asks for the next. */
final class Hints extends Div {
    private final StepModel model;
    private final Task task;
    private final HelpButton ask = new HelpButton("", this::askForNext);

    Hints(StepModel model, Task task) {
        this.model = model;
        this.task = task;
    }

    NativeButton askButton() {
        return ask;
    }

    void show(StepProgress progress) {
        List<Prose> hints = progress.hints(task);
        int total = task.hints().size();
        for (int i = getComponentCount(); i < hints.size(); i++) {
            String label = total == 1 ? "Hint" : "Hint " + (i + 1) + " of " + total;
            add(styled(new Div(strong(label), model.view(hints.get(i), task)), "task-hint"));
        }
        ask.offer(Integer.toString(hints.size() + 1));
        ask.setText(hints.isEmpty() ? "Get a hint" : "Next hint");
        ask.setVisible(hints.size() < total && progress.canEarn(task));
    }

    private void askForNext() {
        if (model.nextHint(task)) {
            focus(getComponentAt(getComponentCount() - 1));
        }
    }
}
