package dev.pinion.ui.liveclass;

import static dev.pinion.ui.Elements.styled;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.select.Select;
import dev.pinion.catalog.StepRef;
import dev.pinion.classroom.SchoolClass;
import dev.pinion.lesson.question.TextQuestion;
import dev.pinion.progress.Pacing;
import dev.pinion.report.projector.Projection;
import dev.pinion.ui.Buttons;
import dev.pinion.ui.CurrentUser;
import dev.pinion.ui.Elements;
import dev.pinion.ui.KeyedRows;
import dev.pinion.ui.Toasts;
import dev.pinion.ui.dashboard.Formats;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The small row at the foot of the projector, for a teacher whose only screen it is. */
final class ProjectorControls extends Div {

    private final LiveClassServices services;
    private final long classId;
    private final Runnable changed;
    private final Select<StepRef> steps = new Select<>();
    private final KeyedRows<Projection, Component> panels = styled(new KeyedRows<>(this::panelButton), "actions");
    private final Checkbox names = new Checkbox("Names");
    private final Checkbox rightAnswers = new Checkbox("Right answers");
    private final PauseButton pause;
    private @Nullable Projection shown;

    ProjectorControls(LiveClassServices services, SchoolClass schoolClass, Runnable changed) {
        this.services = services;
        this.changed = changed;
        classId = schoolClass.id();
        pause = new PauseButton(services.pacing(), classId, changed);
        steps.setAriaLabel("Step");
        steps.setItemLabelGenerator(step -> step.lesson().title() + ": " + Formats.step(step));
        steps.addValueChangeListener(change -> {
            if (change.isFromClient() && change.getValue() != null) {
                Toasts.showingRefusal(() -> project(Projection.of(change.getValue(), Projection.Panel.PROGRESS)));
            }
        });
        Stream.of(names, rightAnswers)
                .forEach(box -> box.addValueChangeListener(change -> {
                    if (change.isFromClient()) {
                        Toasts.showingRefusal(changed);
                    }
                }));
        Button send = Buttons.quiet("Send everyone here", () -> {
            StepRef step = steps.getValue();
            services.send(schoolClass.id(), step);
            changed.run();
            Toasts.news("Everyone is sent to step %d of “%s”."
                    .formatted(step.number(), step.lesson().title()));
        });
        Button fullScreen = Buttons.quiet("Full screen", () -> {});
        // A browser grants it only within the click itself.
        fullScreen.getElement().executeJs("""
                this.hidden = !document.fullscreenEnabled;
                this.onclick = () => document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()""");
        addClassName("projector-controls");
        add(Elements.actions(steps, panels), Elements.actions(rightAnswers, names, send, pause, fullScreen));
    }

    Audience audience() {
        return new Audience(names.getValue(), rightAnswers.getValue(), true);
    }

    void show(Projection projection, Optional<Pacing> pacing) {
        pause.show(pacing);
        if (projection.equals(shown)) {
            return;
        }
        shown = projection;
        // Each question starts with its answer hidden, and whoever chose the panel elsewhere cannot see that names are
        // on.
        rightAnswers.setValue(false);
        names.setValue(false);
        rightAnswers.setVisible(projection
                .stepRef()
                .step()
                .question(projection.question())
                .filter(asked -> !(asked instanceof TextQuestion))
                .isPresent());
        steps.setItems(services.catalog().revisions().stream()
                .flatMap(revision -> revision.stepRefs().stream())
                .toList());
        steps.setValue(projection.stepRef());
        List<Projection> all = Projection.at(projection.stepRef());
        List<Component> buttons = panels.show(all);
        for (int i = 0; i < all.size(); i++) {
            buttons.get(i)
                    .getElement()
                    .setAttribute("aria-pressed", String.valueOf(all.get(i).equals(projection)));
        }
    }

    private Component panelButton(Projection projection) {
        return styled(Buttons.quiet(PanelNames.of(projection), () -> project(projection)), "toggle");
    }

    private void project(Projection projection) {
        services.projections().show(CurrentUser.get(), classId, projection);
        changed.run();
    }
}
