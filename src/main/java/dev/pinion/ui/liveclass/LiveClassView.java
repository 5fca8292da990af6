package dev.pinion.ui.liveclass;

import static dev.pinion.ui.Elements.note;
import static dev.pinion.ui.Elements.styled;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.dependency.StyleSheet;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.select.Select;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.Route;
import dev.pinion.account.Account;
import dev.pinion.catalog.Revision;
import dev.pinion.catalog.StepRef;
import dev.pinion.classroom.SchoolClass;
import dev.pinion.progress.Pacing;
import dev.pinion.refusal.RefusedException;
import dev.pinion.ui.CurrentUser;
import dev.pinion.ui.KeyedRows;
import dev.pinion.ui.SiteLayout;
import dev.pinion.ui.dashboard.ClassPage;
import dev.pinion.ui.dashboard.Panels;
import dev.pinion.ui.dashboard.RefreshTimer;
import jakarta.annotation.security.RolesAllowed;
import java.util.List;
import java.util.Optional;

/** The teacher's own screen during a lesson: pacing, the steps, and what the class is doing at one of them. */
@Route(value = ClassPage.ROUTE + "live", layout = SiteLayout.class)
@RolesAllowed({"INSTRUCTOR", "TEACHER", "ADMIN"})
@StyleSheet("widgets/prose.css")
public final class LiveClassView extends ClassPage {

    private final LiveClassServices services;

    LiveClassView(LiveClassServices services) {
        super(services.classes());
        this.services = services;
        addAttachListener(event -> event.getUI().getPage().addJsModule("/widgets/prose.js"));
    }

    @Override
    protected Component content(SchoolClass schoolClass, BeforeEnterEvent event) {
        return services.currentStep(schoolClass.id())
                .<Component>map(step -> new Content(schoolClass, step))
                .orElseGet(
                        () -> Panels.panel("No lessons yet", note("This page fills in once the site has a lesson.")));
    }

    private final class Content extends Div {
        private final long classId;
        private final PacingPanel pacing;
        private final Select<String> lessons = styled(new Select<>(), "report-lesson");
        private final KeyedRows<StepRef, StepButton> steps =
                styled(new KeyedRows<>(step -> new StepButton(step, () -> choose(step))), "live-steps");
        private final KeyedRows<StepRef, StepOverview> overview;
        private List<String> offered = List.of();
        private StepRef chosen;

        Content(SchoolClass schoolClass, StepRef first) {
            classId = schoolClass.id();
            chosen = first;
            pacing = new PacingPanel(services, schoolClass, () -> chosen, this::read);
            overview = new KeyedRows<>(step -> new StepOverview(services, schoolClass.id(), step, this::read));
            lessons.setAriaLabel("Lesson");
            lessons.setItemLabelGenerator(id -> services.catalog()
                    .find(id)
                    .map(revision -> revision.lesson().title())
                    .orElse(id));
            lessons.addValueChangeListener(change -> Optional.ofNullable(change.getValue())
                    .filter(id -> change.isFromClient())
                    .flatMap(services.catalog()::find)
                    .ifPresent(revision -> choose(revision.stepRefs().getFirst())));
            addClassName("report-stack");
            add(pacing, styled(new Div(new Div(lessons, steps), overview), "live-class"), new RefreshTimer(this::read));
            read();
        }

        private void choose(StepRef step) {
            chosen = step;
            read();
        }

        private void offerLessons() {
            List<String> served = services.catalog().revisions().stream()
                    .map(revision -> revision.lesson().id())
                    .toList();
            if (!served.equals(offered)) {
                offered = served;
                lessons.setItems(served);
                lessons.setValue(chosen.lesson().id());
            }
        }

        private void read() {
            Account teacher = CurrentUser.get();
            // The lesson may have been edited or withdrawn meanwhile.
            Revision served = services.catalog()
                    .find(chosen.lesson().id())
                    .orElseThrow(() -> new RefusedException("That lesson is no longer here."));
            chosen = served.stepRef(chosen.step().id()).orElse(served.stepRefs().getFirst());
            offerLessons();
            Optional<Pacing> now = services.pacing().of(teacher, classId);
            List<StepCount> counts = StepCount.of(services, classId, served);
            pacing.show(now);
            List<StepButton> buttons = steps.show(served.stepRefs());
            for (int i = 0; i < counts.size(); i++) {
                buttons.get(i).show(counts.get(i), now, i == chosen.number() - 1);
            }
            overview.show(List.of(chosen))
                    .getFirst()
                    .read(
                            counts.get(chosen.number() - 1),
                            services.projections().of(teacher, classId));
        }
    }
}
