package dev.pinion.ui.liveclass;

import static dev.pinion.ui.Elements.note;
import static dev.pinion.ui.Elements.styled;

import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.AnchorTarget;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.H3;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Section;
import dev.pinion.catalog.StepRef;
import dev.pinion.report.projector.Projection;
import dev.pinion.ui.Buttons;
import dev.pinion.ui.CurrentUser;
import dev.pinion.ui.Elements;
import dev.pinion.ui.dashboard.Formats;
import dev.pinion.ui.learn.Addresses;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Everything about the step that the teacher has chosen, with names, and a button that puts each part on the projector. */
final class StepOverview extends Div {

    private final LiveClassServices services;
    private final long classId;
    private final Paragraph standing = note("");
    private final List<StepPanel> panels = new ArrayList<>();
    private final Map<Button, Projection> projectButtons = new LinkedHashMap<>();
    private final Runnable changed;

    StepOverview(LiveClassServices services, long classId, StepRef stepRef, Runnable changed) {
        this.services = services;
        this.classId = classId;
        this.changed = changed;
        addClassNames("report-stack", "step-overview");
        Button send = Buttons.button("Send everyone here", () -> {
            services.send(classId, stepRef);
            changed.run();
        });
        var links = Elements.actions(
                new Anchor(Addresses.step(stepRef.lesson(), stepRef.step()), "Try the step", AnchorTarget.BLANK),
                projectButton(Projection.of(stepRef, Projection.Panel.PROGRESS), "Project the progress"),
                projectButton(Projection.of(stepRef, Projection.Panel.JOIN), "Project the join code"));
        add(styled(
                new Section(styled(new Div(new H2(Formats.step(stepRef)), send), "report-bar"), standing, links),
                "dash-panel"));
        for (Projection projection : Projection.at(stepRef)) {
            switch (projection.panel()) {
                case ANSWERS ->
                    section(
                            projection,
                            new RepliesPanel(
                                    services,
                                    classId,
                                    stepRef,
                                    stepRef.step()
                                            .question(projection.question())
                                            .orElseThrow(),
                                    Audience.TEACHER));
                case POINTS -> section(projection, new ExperimentPanel(services, classId, stepRef, Audience.TEACHER));
                case REPLAYS -> section(projection, new AttemptChooser(services, classId, stepRef, Audience.TEACHER));
                case JOIN, PROGRESS -> {}
            }
        }
    }

    void read(StepCount count, Optional<Projection> projected) {
        standing.setText(count.words() + ", and " + count.working().size() + " at work."
                + (count.stuck().isEmpty() ? "" : " Stuck: " + String.join(", ", count.stuck()) + "."));
        projectButtons.forEach((button, projection) -> button.getElement()
                .setAttribute("aria-pressed", String.valueOf(projected.equals(Optional.of(projection)))));
        panels.forEach(StepPanel::read);
    }

    private void section(Projection projection, StepPanel panel) {
        panels.add(panel);
        Div head =
                styled(new Div(new H3(PanelNames.of(projection)), projectButton(projection, "Project")), "report-bar");
        add(styled(new Section(head, panel), "dash-panel"));
    }

    private Button projectButton(Projection projection, String text) {
        Button button = Buttons.rowButton(text, PanelNames.of(projection), () -> {
            services.projections().show(CurrentUser.get(), classId, projection);
            changed.run();
        });
        projectButtons.put(button, projection);
        return styled(button, "toggle");
    }
}
