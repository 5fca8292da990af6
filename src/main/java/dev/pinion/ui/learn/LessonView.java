package dev.pinion.ui.learn;

import static dev.pinion.ui.learn.Markup.notice;
import static dev.pinion.ui.learn.Markup.onward;
import static dev.pinion.ui.learn.Markup.styled;

import com.vaadin.flow.component.AttachEvent;
import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.dependency.StyleSheet;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.NotFoundException;
import com.vaadin.flow.router.Route;
import dev.pinion.catalog.Catalog;
import dev.pinion.catalog.Place;
import dev.pinion.catalog.Revision;
import dev.pinion.lesson.Step;
import dev.pinion.progress.LessonProgress;
import dev.pinion.progress.Progress;
import dev.pinion.progress.ProgressEvents;
import dev.pinion.progress.StepState;
import dev.pinion.school.Account;
import dev.pinion.school.Classes;
import dev.pinion.school.SchoolClass;
import dev.pinion.ui.CurrentUser;
import dev.pinion.ui.Shell;
import jakarta.annotation.security.PermitAll;
import java.util.stream.Collectors;

/** The lesson player. An address without a step, or with one that an edit removed, leads to where the student was. */
@Route(value = Addresses.LESSONS + ":lesson/:step?", layout = Shell.class)
@PermitAll
@StyleSheet("widgets/prose.css")
@StyleSheet("widgets/learn.css")
public final class LessonView extends Div implements BeforeEnterObserver, HasDynamicTitle {
    private final Catalog catalog;
    private final Progress progress;
    private final ProgressEvents events;
    private final Desk.Services services;
    private final Classes classes;
    private String pageTitle = "Pinion";
    private Runnable refresh = () -> {};

    LessonView(Catalog catalog, Progress progress, ProgressEvents events, Desk.Services services, Classes classes) {
        this.catalog = catalog;
        this.progress = progress;
        this.events = events;
        this.services = services;
        this.classes = classes;
        addClassNames("learn", "player");
    }

    @Override
    public String getPageTitle() {
        return pageTitle;
    }

    @Override
    protected void onAttach(AttachEvent event) {
        UI ui = event.getUI();
        ui.getPage().addJsModule("/widgets/prose.js");
        Runnable refreshIfStillOpen = ui.accessLater(() -> refresh.run(), () -> {});
        var subscription = events.listen(CurrentUser.get(), change -> refreshIfStillOpen.run());
        addDetachListener(detach -> {
            subscription.close();
            detach.unregisterListener();
        });
    }

    @Override
    public void beforeEnter(BeforeEnterEvent event) {
        Revision revision = Addresses.id(event, "lesson").flatMap(catalog::find).orElse(null);
        if (revision == null) {
            event.rerouteToError(NotFoundException.class);
            return;
        }
        LessonProgress standing = progress.inLesson(CurrentUser.get(), revision.lesson());
        Addresses.id(event, "step")
                .flatMap(revision::place)
                .ifPresentOrElse(place -> show(place, standing), () -> event.forwardTo(Addresses.resume(standing)));
    }

    private void show(Place place, LessonProgress standing) {
        Account student = CurrentUser.get();
        pageTitle = place.step().title() + " · " + place.lesson().title() + " · Pinion";
        var steps = new StepList(place, standing);
        Runnable refreshSteps = () -> steps.show(progress.inRevision(student, place.revision()));
        removeAll();
        add(bar(place, steps));
        if (standing.state(place.step()) == StepState.LOCKED) {
            add(locked(place, standing));
            refresh = refreshSteps;
            return;
        }
        var desk = new Desk(services, student, place);
        add(new StepPage(desk));
        long seed = desk.work().seed();
        refresh = () -> {
            desk.refresh();
            refreshSteps.run();
            // A guest's work, merged in from another browser, can bring other numbers with it.
            if (desk.work().seed() != seed) {
                show(place, progress.inRevision(student, place.revision()));
            }
        };
    }

    private Component bar(Place place, StepList steps) {
        var trail = new Paragraph(
                new Anchor(Addresses.COURSE, "Lessons"), new Span(place.lesson().title()));
        Div bar = styled(new Div(styled(trail, "player-trail")), "player-bar");
        String teachers = classes.joinedBy(CurrentUser.get()).stream()
                .map(SchoolClass::ownerName)
                .distinct()
                .collect(Collectors.joining(" and "));
        if (!teachers.isEmpty() && place.step().scene().isPresent()) {
            bar.add(styled(new Paragraph(teachers + " may watch this simulation and replay it."), "player-watched"));
        }
        bar.add(steps);
        return bar;
    }

    private static Component locked(Place place, LessonProgress standing) {
        Step next = standing.firstIncomplete().orElseThrow();
        return notice(
                "This step is still locked",
                "“%s” builds on the steps before it. Your next one is “%s”."
                        .formatted(place.step().title(), next.title()),
                onward("Go to your next step", Addresses.step(place.lesson(), next)));
    }
}
