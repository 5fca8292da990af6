package dev.pinion.ui.learn;

import static dev.pinion.ui.learn.Markup.actions;
import static dev.pinion.ui.learn.Markup.announced;
import static dev.pinion.ui.learn.Markup.button;
import static dev.pinion.ui.learn.Markup.note;
import static dev.pinion.ui.learn.Markup.styled;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.html.Paragraph;
import dev.pinion.catalog.Place;
import dev.pinion.lesson.Task;
import dev.pinion.progress.StepProgress;
import dev.pinion.progress.StepState;
import java.util.ArrayList;
import java.util.List;

/** The foot of a step: what is left to do, Back and Continue. */
final class Onward extends Div {
    private static final String STATUS_ID = "step-status";

    private final Desk desk;
    private final Paragraph status = announced(note(""));
    private final NativeButton next;

    Onward(Desk desk) {
        this.desk = desk;
        Place place = desk.place();
        next = styled(button(place.next().isPresent() ? "Continue" : "Finish", this::moveOn), "onward");
        next.getElement().setAttribute("aria-describedby", STATUS_ID);
        status.setId(STATUS_ID);

        Div buttons = actions();
        place.previous()
                .ifPresent(step ->
                        buttons.add(styled(new Anchor(Addresses.step(place.lesson(), step), "Back"), "step-back")));
        buttons.add(next);
        addClassName("step-onward");
        add(status, buttons);
        desk.watch(this::show);
    }

    private void show(StepProgress work) {
        boolean ready = work.remaining().isEmpty() || work.state() == StepState.EXCUSED;
        // Not the disabled attribute: a keyboard must still reach the button, to hear what it waits for.
        next.getElement().setAttribute("aria-disabled", Boolean.toString(!ready));
        getElement().setAttribute("data-ready", work.state().complete());
        String words = ready ? praise(work.state()) : "To go on, " + whatIsLeft(work) + ".";
        if (!words.equals(status.getText())) {
            status.setText(words);
        }
    }

    private void moveOn() {
        Place place = desk.place();
        if (desk.work().remaining().isEmpty() ? desk.complete() : desk.work().state() == StepState.EXCUSED) {
            UI.getCurrent()
                    .navigate(place.next()
                            .map(step -> Addresses.step(place.lesson(), step))
                            .orElseGet(() -> Addresses.finish(place.lesson())));
        }
    }

    private static String praise(StepState state) {
        return switch (state) {
            case DONE -> "Step complete.";
            case ASSISTED -> "Step complete, with help.";
            case EXCUSED -> "Your teacher has excused you from this step.";
            case OPEN, LOCKED -> "";
        };
    }

    private static String whatIsLeft(StepProgress work) {
        if (work.held()) {
            return "lock in your prediction";
        }
        List<Task> open = work.remaining().stream()
                .filter(task -> work.visible(task.id()))
                .toList();
        long goals = open.stream().filter(task -> task.kind() == Task.Kind.GOAL).count();
        long measures = open.stream()
                .filter(task -> work.forecast(task.id()).isPresent())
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
