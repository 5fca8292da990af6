package dev.pinion.ui.liveclass;

import static dev.pinion.ui.Elements.styled;

import com.vaadin.flow.component.dependency.StyleSheet;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.NotFoundException;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import dev.pinion.account.Account;
import dev.pinion.catalog.StepRef;
import dev.pinion.classroom.JoinCode;
import dev.pinion.classroom.SchoolClass;
import dev.pinion.progress.Pacing;
import dev.pinion.refusal.RefusedException;
import dev.pinion.report.projector.Projection;
import dev.pinion.ui.CurrentUser;
import dev.pinion.ui.KeyedRows;
import dev.pinion.ui.SiteLayout;
import dev.pinion.ui.dashboard.ClassPage;
import dev.pinion.ui.dashboard.Formats;
import dev.pinion.ui.dashboard.RefreshTimer;
import jakarta.annotation.security.RolesAllowed;
import java.util.List;
import java.util.Optional;

/**
 * What the whole room sees. It follows the class's stored projection, and has controls of its own for a teacher with one
 * screen. It opens without names and without the right answers.
 */
@Route(value = ClassPage.ROUTE + ProjectorView.PAGE, layout = SiteLayout.class)
@RolesAllowed({"INSTRUCTOR", "TEACHER", "ADMIN"})
@PageTitle("Projector · Pinion")
@StyleSheet("widgets/dashboard.css")
@StyleSheet("widgets/prose.css")
public final class ProjectorView extends Div implements BeforeEnterObserver {

    static final String PAGE = "projector";

    private record Showing(Projection projection, Audience audience) {}

    private final LiveClassServices services;

    ProjectorView(LiveClassServices services) {
        this.services = services;
        addAttachListener(event -> event.getUI().getPage().addJsModule("/widgets/prose.js"));
    }

    @Override
    public void beforeEnter(BeforeEnterEvent event) {
        removeAll();
        try {
            add(new Screen(services.classes()
                    .get(
                            CurrentUser.get(),
                            event.getRouteParameters().getLong("id").orElseThrow())));
        } catch (RefusedException refused) {
            event.rerouteToError(NotFoundException.class);
        }
    }

    private final class Screen extends Div {
        private final SchoolClass schoolClass;
        private final H1 title = new H1();
        private final Span paused = styled(new Span("Paused"), "projector-paused");
        private final Span held = styled(new Span(), "projector-held");
        private final Span done = styled(new Span(), "projector-done");
        private final Span code = styled(new Span(), "projector-code");
        private final KeyedRows<Showing, StepPanel> body = styled(new KeyedRows<>(this::panel), "projector-body");
        private final ProjectorControls controls;

        Screen(SchoolClass schoolClass) {
            this.schoolClass = schoolClass;
            controls = new ProjectorControls(services, schoolClass, this::read);
            addClassName("projector");
            // So that a keyboard can scroll it.
            body.getElement()
                    .setAttribute("tabindex", "0")
                    .setAttribute("role", "group")
                    .setAttribute("aria-label", "What is projected");
            add(
                    styled(new Div(title, paused, held, done, code), "projector-head"),
                    body,
                    controls,
                    new RefreshTimer(this::read));
            read();
        }

        private void read() {
            Account teacher = CurrentUser.get();
            long classId = schoolClass.id();
            Projection projection = services.projections()
                    .of(teacher, classId)
                    .or(() -> services.currentStep(classId).map(step -> Projection.of(step, Projection.Panel.JOIN)))
                    .orElseThrow(() -> new RefusedException("The site has no lessons."));
            StepRef step = projection.stepRef();
            boolean joining = projection.panel() == Projection.Panel.JOIN;
            Optional<Pacing> pacing = services.pacing().of(teacher, classId);
            JoinCode joinCode = services.codes().of(teacher, classId);
            title.setText(joining ? "Join " + schoolClass.name() : Formats.step(step));
            paused.setVisible(pacing.filter(Pacing::paused).isPresent());
            List<StepRef> range = pacing.map(Pacing::held).orElse(List.of());
            held.setVisible(!range.isEmpty());
            held.setText(
                    range.isEmpty() ? "" : "Stay on " + pacing.orElseThrow().heldRange());
            done.setText(StepCount.of(services, classId, step.revision())
                    .get(step.number() - 1)
                    .words());
            done.setVisible(!joining);
            code.setText(joinCode.text());
            code.setVisible(joinCode.open() && !joining);
            controls.show(projection, pacing);
            body.show(List.of(new Showing(projection, controls.audience())))
                    .getFirst()
                    .read();
        }

        private StepPanel panel(Showing showing) {
            StepRef step = showing.projection().stepRef();
            Audience audience = showing.audience();
            long classId = schoolClass.id();
            return switch (showing.projection().panel()) {
                case JOIN -> new JoiningPanel(services, schoolClass, step, audience);
                case PROGRESS -> new ProgressPanel(services, classId, step, audience);
                case ANSWERS ->
                    new RepliesPanel(
                            services,
                            classId,
                            step,
                            step.step()
                                    .question(showing.projection().question())
                                    .orElseThrow(),
                            audience);
                case POINTS -> new ExperimentPanel(services, classId, step, audience);
                case REPLAYS -> new ComparisonPanel(services, classId, step, audience);
            };
        }
    }
}
