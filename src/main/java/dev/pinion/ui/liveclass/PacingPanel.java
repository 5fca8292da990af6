package dev.pinion.ui.liveclass;

import static dev.pinion.ui.Elements.note;
import static dev.pinion.ui.Elements.styled;

import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.AnchorTarget;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Section;
import com.vaadin.flow.component.select.Select;
import dev.pinion.catalog.StepRef;
import dev.pinion.classroom.SchoolClass;
import dev.pinion.progress.ClassPacing;
import dev.pinion.progress.Pacing;
import dev.pinion.ui.BrowserTime;
import dev.pinion.ui.Buttons;
import dev.pinion.ui.CurrentUser;
import dev.pinion.ui.Dialogs;
import dev.pinion.ui.Elements;
import dev.pinion.ui.Toasts;
import dev.pinion.ui.dashboard.ClassPage;
import dev.pinion.ui.dashboard.Formats;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Says what the class is being asked to do and until when, with the buttons that change that. */
final class PacingPanel extends Section {

    private static final List<Integer> MINUTES = List.of(5, 10, 15, 20, 30, 45, 60, 90, 120, 180);

    private final LiveClassServices services;
    private final ClassPacing pacing;
    private final long classId;
    private final Runnable changed;
    private final Paragraph state = Elements.announced(styled(new Paragraph(), "pacing-state"));
    private final Paragraph ending = note("");
    private final PauseButton pause;
    private final Button stopHolding;
    private final Div whileLive;

    /** @param chosen the step that the page shows */
    PacingPanel(LiveClassServices services, SchoolClass schoolClass, Supplier<StepRef> chosen, Runnable changed) {
        this.services = services;
        pacing = services.pacing();
        this.changed = changed;
        classId = schoolClass.id();
        pause = new PauseButton(pacing, classId, changed);
        stopHolding = Buttons.button(
                "Stop holding", () -> act(() -> pacing.stopHolding(CurrentUser.get(), schoolClass.id())));
        whileLive = Elements.actions(
                Buttons.rowButton("Change the end", "this live lesson", this::askForEnd),
                Buttons.rowButton(
                        "End now",
                        "this live lesson",
                        () -> act(() -> pacing.endIn(CurrentUser.get(), schoolClass.id(), Duration.ZERO))));
        var projector = new Anchor(
                ClassPage.address(schoolClass, ProjectorView.PAGE), "Open the projector", AnchorTarget.BLANK);
        projector
                .getElement()
                .addEventListener(
                        "click",
                        click -> Toasts.showingRefusal(
                                () -> act(() -> services.prepareProjector(schoolClass.id(), chosen.get()))));
        addClassNames("dash-panel", "pacing");
        getElement().setAttribute("aria-label", "Pacing");
        add(
                new Div(state, Elements.actions(ending, whileLive)),
                Elements.actions(
                        pause,
                        Buttons.button("Hold to steps…", () -> askForRange(chosen.get())),
                        stopHolding,
                        projector));
    }

    void show(Optional<Pacing> now) {
        pause.show(now);
        stopHolding.setVisible(now.filter(led -> !led.held().isEmpty()).isPresent());
        whileLive.setVisible(now.isPresent());
        getElement().setAttribute("data-paused", now.filter(Pacing::paused).isPresent());
        int elsewhere = pacing.ledElsewhere(CurrentUser.get(), classId);
        String words = words(now)
                + (elsewhere == 0
                        ? ""
                        : " Another class’s live lesson has " + Elements.count(elsewhere, "student") + " of yours.");
        if (!words.equals(state.getText())) {
            state.setText(words);
        }
        ending.setText(now.map(led -> "This live lesson ends by itself at " + BrowserTime.timeOfDay(led.endsAt()) + ".")
                .orElse("Pausing, sending or holding begins a live lesson, which ends by itself after an hour."));
    }

    private static String words(Optional<Pacing> now) {
        String paused = now.filter(Pacing::paused).isPresent() ? "Every screen is paused. " : "";
        return (paused
                        + now.flatMap(Pacing::withoutPause)
                                .map(led -> led.held().isEmpty()
                                        ? led.sentTo()
                                                .map(step ->
                                                        "The class was sent to step %d of “%s”, and may go on from there."
                                                                .formatted(
                                                                        step.number(),
                                                                        step.lesson()
                                                                                .title()))
                                                .orElseThrow()
                                        : "The class is held to " + led.heldSteps() + ".")
                                .orElse(paused.isEmpty() ? "Students are working at their own pace." : ""))
                .strip();
    }

    private void askForRange(StepRef chosen) {
        Select<StepRef> from = steps("From", chosen);
        Select<StepRef> to = steps("To", chosen);
        to.setHelperText("These steps open for everyone, in any order. All others close, in every lesson.");
        Dialogs.ask(
                "Hold the class to",
                "Hold",
                () -> act(() -> services.hold(classId, from.getValue(), to.getValue())),
                new Div(from, to));
    }

    private static Select<StepRef> steps(String label, StepRef chosen) {
        var select = new Select<StepRef>();
        select.setLabel(label);
        select.setItems(chosen.revision().stepRefs());
        select.setItemLabelGenerator(Formats::step);
        select.setValue(chosen);
        return select;
    }

    private void askForEnd() {
        var minutes = new Select<Integer>();
        minutes.setLabel("It ends in");
        minutes.setItems(MINUTES);
        minutes.setItemLabelGenerator(count -> count + " minutes");
        minutes.setValue(30);
        Dialogs.ask(
                "Change the end",
                "Change",
                () -> act(() -> pacing.endIn(CurrentUser.get(), classId, Duration.ofMinutes(minutes.getValue()))),
                new Div(minutes));
    }

    private void act(Runnable action) {
        action.run();
        changed.run();
    }
}
