package dev.pinion.ui.learn;

import static dev.pinion.ui.Elements.actions;
import static dev.pinion.ui.Elements.announced;
import static dev.pinion.ui.Elements.note;
import static dev.pinion.ui.Elements.styled;
import static dev.pinion.ui.learn.LessonStyle.button;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.html.Paragraph;
import dev.pinion.catalog.StepRef;
import dev.pinion.lesson.Step;
import dev.pinion.lesson.Task;
import dev.pinion.progress.Pacing;
import dev.pinion.progress.StepProgress;
import dev.pinion.progress.StepStatus;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** The foot of a step: what is left to do, Back and Continue. */
final class StepFooter extends Div {
    private static final String STATUS_ID = "step-status";

    private final StepModel model;
    private final Paragraph status = announced(note(""));
    private final NativeButton next;
    private final Optional<Anchor> back;
    private final Supplier<StepRef> served;

    StepFooter(StepModel model, Supplier<StepRef> served) {
        this.model = model;
        this.served = served;
        StepRef stepRef = model.stepRef();
        next = styled(button(stepRef.next().isPresent() ? "Continue" : "Finish", () -> moveOn(served.get())), "onward");
        next.getElement().setAttribute("aria-describedby", STATUS_ID);
        status.setId(STATUS_ID);

        Div buttons = actions();
        back = stepRef.previous()
                .map(step -> styled(new Anchor(Addresses.step(stepRef.lesson(), step), "Back"), "step-back"));
        back.ifPresent(buttons::add);
        if (stepRef.step().scene().isPresent()) {
            buttons.add(styled(new Anchor(Addresses.work(stepRef), "Your attempts"), "step-attempts"));
        }
        buttons.add(next);
        addClassName("step-onward");
        add(status, buttons);
        model.watch(this::show);
    }

    private void show(StepProgress progress) {
        boolean ready = progress.remaining().isEmpty() || progress.status().waived();
        // Not the disabled attribute: a keyboard must still reach the button, to hear what it waits for.
        boolean waiting = progress.status().complete() && heldFrom(StepRef::next);
        next.getElement().setAttribute("aria-disabled", Boolean.toString(!ready || waiting));
        back.ifPresent(link -> link.setVisible(!heldFrom(StepRef::previous)));
        getElement().setAttribute("data-ready", progress.status().complete());
        String words = ready
                ? praise(progress.status())
                        + (waiting ? " " + model.pacing().teacher() + " will tell you when to go on." : "")
                : "To go on, " + whatIsLeft(progress) + ".";
        if (!words.equals(status.getText())) {
            status.setText(words);
        }
    }

    private void moveOn(StepRef stepRef) {
        boolean finished = model.progress().remaining().isEmpty()
                ? model.complete()
                : model.progress().status().waived();
        if (finished && !heldFrom(StepRef::next)) {
            UI.getCurrent()
                    .navigate(stepRef.next()
                            .map(step -> Addresses.step(stepRef.lesson(), step))
                            .orElseGet(() -> Addresses.finish(stepRef.lesson())));
        }
    }

    /** Whether a teacher holds the class to steps that this neighbour is not among. */
    private boolean heldFrom(Function<StepRef, Optional<Step>> neighbour) {
        Pacing pacing = model.pacing();
        return !pacing.held().isEmpty()
                && neighbour
                        .apply(served.get())
                        .filter(step -> pacing.allows(model.stepRef().lesson().id(), step.id()))
                        .isEmpty();
    }

    private static String praise(StepStatus state) {
        return switch (state) {
            case DONE -> "Step complete.";
            case ASSISTED -> "Step complete, with help.";
            case EXCUSED -> "Your teacher has excused you from this step.";
            case EXTRA -> "This step is new since you finished the lesson. Do it if you like.";
            case OPEN, LOCKED -> "";
        };
    }

    private static String whatIsLeft(StepProgress progress) {
        if (progress.needsPrediction()) {
            return "lock in your prediction";
        }
        List<Task> open = progress.remaining().stream()
                .filter(task -> progress.visible(task.id()))
                .toList();
        long goals = open.stream().filter(task -> task.kind() == Task.Kind.GOAL).count();
        long measures = open.stream()
                .filter(task -> progress.lockedPrediction(task.id()).isPresent())
                .count();
        long questions = open.size() - goals - measures;
        var parts = new ArrayList<String>();
        if (measures > 0) {
            parts.add("run the simulation to test your prediction");
        }
        if (goals > 0) {
            parts.add(goals == 1 ? "meet the simulation's goal" : "meet the simulation's " + goals + " goals");
        }
        if (questions > 0) {
            parts.add(questions == 1 ? "answer the question" : "answer " + questions + " questions");
        }
        // A required task may be waiting for an optional one.
        return parts.isEmpty() ? "do the optional task: another follows it" : String.join(" and ", parts);
    }
}
