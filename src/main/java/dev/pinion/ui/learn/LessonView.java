package dev.pinion.ui.learn;

import static dev.pinion.ui.Elements.styled;
import static dev.pinion.ui.learn.LessonStyle.notice;
import static dev.pinion.ui.learn.LessonStyle.onward;

import com.vaadin.flow.component.AttachEvent;
import com.vaadin.flow.component.Component;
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
import dev.pinion.account.Account;
import dev.pinion.catalog.Catalog;
import dev.pinion.catalog.Revision;
import dev.pinion.catalog.StepRef;
import dev.pinion.classroom.Classes;
import dev.pinion.classroom.SchoolClass;
import dev.pinion.lesson.Step;
import dev.pinion.progress.LessonProgress;
import dev.pinion.progress.PastRevisions;
import dev.pinion.progress.StepStatus;
import dev.pinion.progress.StudentProgress;
import dev.pinion.ui.CurrentUser;
import dev.pinion.ui.Refreshable;
import jakarta.annotation.security.PermitAll;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The lesson player. An address without a step, or with one that an edit removed, leads to where the student was. One that was renamed leads on. */
@Route(value = Addresses.LESSONS + ":lesson/:step?", layout = StudentLayout.class)
@PermitAll
@StyleSheet("widgets/prose.css")
@StyleSheet("widgets/learn.css")
public final class LessonView extends Div implements BeforeEnterObserver, HasDynamicTitle, Refreshable {
    private final Catalog catalog;
    private final StudentProgress progress;

    private final Classes classes;
    private final PastRevisions revisions;
    private String pageTitle = "Pinion";
    private Runnable refresh = () -> {};

    LessonView(Catalog catalog, StudentProgress progress, Classes classes, PastRevisions revisions) {
        this.revisions = revisions;

        this.catalog = catalog;
        this.progress = progress;

        this.classes = classes;
        addClassNames("learn", "player");
    }

    @Override
    public String getPageTitle() {
        return pageTitle;
    }

    @Override
    protected void onAttach(AttachEvent event) {
        event.getUI().getPage().addJsModule("/widgets/prose.js");
    }

    @Override
    public void refresh() {
        refresh.run();
    }

    @Override
    public void beforeEnter(BeforeEnterEvent event) {
        Revision revision = Addresses.id(event, "lesson").flatMap(catalog::find).orElse(null);
        if (revision == null) {
            event.rerouteToError(NotFoundException.class);
            return;
        }
        LessonProgress lessonProgress = progress.inLesson(CurrentUser.get(), revision.lesson());
        Optional<String> stepId = Addresses.id(event, "step");
        stepId.flatMap(revision::stepRef)
                .ifPresentOrElse(
                        stepRef -> show(stepRef, lessonProgress),
                        () -> event.forwardTo(stepId.flatMap(former -> revisions.renamedFrom(revision, former))
                                .map(renamed -> Addresses.step(renamed.lesson(), renamed.step()))
                                .orElseGet(() -> Addresses.resume(lessonProgress))));
    }

    private void show(StepRef stepRef, LessonProgress lessonProgress) {
        Account student = CurrentUser.get();
        pageTitle = stepRef.step().title() + " · " + stepRef.lesson().title() + " · Pinion";
        var steps = new StepList(stepRef, lessonProgress);
        removeAll();
        add(bar(stepRef, steps));
        if (lessonProgress.status(stepRef.step()) == StepStatus.LOCKED) {
            add(locked(stepRef, lessonProgress));
            refresh = () -> {
                LessonProgress now = progress.inRevision(student, stepRef.revision());
                if (now.stepsComplete() != lessonProgress.stepsComplete()
                        || now.status(stepRef.step()) != StepStatus.LOCKED) {
                    show(stepRef, now);
                }
            };
            return;
        }
        var model = new StepModel(progress, student, stepRef);
        add(new StepPage(model, () -> revisions.served(stepRef).orElse(stepRef)));
        refresh = () -> {
            model.refresh();
            steps.show(progress.inRevision(student, stepRef.revision()));
        };
    }

    private Component bar(StepRef stepRef, StepList steps) {
        var trail = new Paragraph(
                new Anchor(Addresses.COURSE, "Lessons"),
                new Span(stepRef.lesson().title()));
        Div bar = styled(new Div(styled(trail, "player-trail")), "player-bar");
        List<SchoolClass> joined = classes.joinedBy(CurrentUser.get());
        String allowed = Stream.concat(
                        stepRef.step().playground().stream().map(playground -> "read your code"),
                        stepRef.step().scene().stream().map(scene -> "watch this simulation and replay it"))
                .collect(Collectors.joining(", and "));
        if (!joined.isEmpty() && !allowed.isEmpty()) {
            bar.add(styled(
                    new Paragraph(SchoolClass.teacherNames(joined) + " may " + allowed + "."), "player-watched"));
        }
        bar.add(steps);
        return bar;
    }

    private static Component locked(StepRef stepRef, LessonProgress lessonProgress) {
        Step next = lessonProgress.firstIncomplete().orElseThrow();
        return notice(
                "This step is still locked",
                "“%s” builds on the steps before it. Your next one is “%s”."
                        .formatted(stepRef.step().title(), next.title()),
                onward("Go to your next step", Addresses.step(stepRef.lesson(), next)));
    }
}
