package dev.pinion.ui.learn;

import static dev.pinion.ui.Elements.actions;
import static dev.pinion.ui.Elements.count;
import static dev.pinion.ui.Elements.note;
import static dev.pinion.ui.Elements.styled;
import static dev.pinion.ui.learn.LessonStyle.eyebrow;
import static dev.pinion.ui.learn.LessonStyle.notice;
import static dev.pinion.ui.learn.LessonStyle.onward;
import static dev.pinion.ui.learn.LessonStyle.title;
import static dev.pinion.ui.learn.StepMark.mark;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.dependency.StyleSheet;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.ListItem;
import com.vaadin.flow.component.html.OrderedList;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.Location;
import com.vaadin.flow.router.NotFoundException;
import com.vaadin.flow.router.Route;
import dev.pinion.catalog.Catalog;
import dev.pinion.catalog.Revision;
import dev.pinion.lesson.Lesson;
import dev.pinion.lesson.Step;
import dev.pinion.progress.LessonProgress;
import dev.pinion.progress.StepStatus;
import dev.pinion.progress.StudentProgress;
import dev.pinion.progress.TaskCredit;
import dev.pinion.report.score.Scores;
import dev.pinion.ui.AccountPages;
import dev.pinion.ui.CurrentUser;
import jakarta.annotation.security.PermitAll;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The screen after a lesson's last step: what was earned, what was assisted, and where to go next. */
@Route(value = Addresses.FINISH + ":lesson", layout = StudentLayout.class)
@PermitAll
@StyleSheet("widgets/learn.css")
public final class FinishView extends SummaryView implements BeforeEnterObserver, HasDynamicTitle {
    private final Catalog catalog;
    private final StudentProgress progress;
    private final Scores scores;
    private String pageTitle = "Pinion";
    private Supplier<Component> content = Div::new;

    FinishView(Catalog catalog, StudentProgress progress, Scores scores) {
        this.scores = scores;
        this.catalog = catalog;
        this.progress = progress;
        addClassName("learn");
    }

    @Override
    public String getPageTitle() {
        return pageTitle;
    }

    @Override
    public void beforeEnter(BeforeEnterEvent event) {
        Revision revision = Addresses.id(event, "lesson").flatMap(catalog::find).orElse(null);
        if (revision == null) {
            event.rerouteToError(NotFoundException.class);
            return;
        }
        Location here = event.getLocation();
        content = () -> summary(revision, here);
        build();
    }

    @Override
    List<Component> content() {
        return List.of(content.get());
    }

    private Component summary(Revision revision, Location here) {
        LessonProgress lessonProgress = progress.inRevision(CurrentUser.get(), revision);
        pageTitle = (lessonProgress.finished() ? "Finished · " : "")
                + revision.lesson().title() + " · Pinion";
        if (!lessonProgress.finished()) {
            return unfinished(lessonProgress);
        }
        Div page = styled(new Div(head(lessonProgress), steps(lessonProgress), ways(nextAfter(revision))), "finish");
        if (CurrentUser.get().guest()) {
            page.add(invitation(here));
        }
        return page;
    }

    /** The next lesson that is not finished, going round to the start if need be. */
    private Optional<LessonProgress> nextAfter(Revision revision) {
        List<Revision> all = catalog.revisions();
        int here = all.indexOf(revision);
        return Stream.concat(all.stream().skip(here + 1L), all.stream().limit(here))
                .map(other -> progress.inLesson(CurrentUser.get(), other.lesson()))
                .filter(other -> !other.finished())
                .findFirst();
    }

    private static Component unfinished(LessonProgress lessonProgress) {
        Lesson lesson = lessonProgress.lesson();
        Step next = lessonProgress.firstIncomplete().orElseThrow();
        int left = lesson.steps().size() - lessonProgress.stepsComplete();
        return notice(
                "Not finished yet",
                "You have %s left in “%s”. The next is “%s”."
                        .formatted(count(left, "step"), lesson.title(), next.title()),
                onward("Go to your next step", Addresses.step(lesson, next)));
    }

    private Component head(LessonProgress lessonProgress) {
        List<Step> steps = lessonProgress.lesson().steps();
        int earned = steps.stream()
                .mapToInt(step -> lessonProgress.count(step, TaskCredit.EARNED))
                .sum();
        int assisted = steps.stream()
                .mapToInt(step -> lessonProgress.count(step, TaskCredit.ASSISTED))
                .sum();
        String tally = earned + assisted == 0
                ? "You read it to the end."
                : assisted == 0
                        ? "You earned " + count(earned, "task") + " on your own."
                        : "You earned " + count(earned, "task") + " on your own, and did " + assisted + " with help.";
        var head = new Div(
                mark(StepStatus.DONE),
                eyebrow("Lesson complete"),
                title(lessonProgress.lesson().title()),
                styled(new Paragraph(tally), "finish-tally"));
        ScoreText.explained(scores.own(CurrentUser.get(), lessonProgress.lesson()))
                .forEach(line -> head.add(styled(note(line), "finish-score")));
        return styled(head, "finish-head");
    }

    private static Component steps(LessonProgress lessonProgress) {
        OrderedList list = styled(new OrderedList(), "finish-steps");
        for (Step step : lessonProgress.lesson().steps()) {
            var parts = new ArrayList<String>();
            int earned = lessonProgress.count(step, TaskCredit.EARNED);
            int assisted = lessonProgress.count(step, TaskCredit.ASSISTED);
            if (earned > 0) {
                parts.add(earned + " earned");
            }
            if (assisted > 0) {
                parts.add(assisted + " with help");
            }
            if (lessonProgress.status(step) == StepStatus.EXTRA) {
                parts.add("New since you finished");
            }
            list.add(new ListItem(
                    mark(lessonProgress.status(step)),
                    new Anchor(Addresses.step(lessonProgress.lesson(), step), step.title()),
                    note(parts.isEmpty() ? "Read" : String.join(", ", parts))));
        }
        return list;
    }

    private static Component ways(Optional<LessonProgress> next) {
        return next.map(lesson -> actions(
                        onward("Next: " + lesson.lesson().title(), Addresses.resume(lesson)),
                        styled(new Anchor(Addresses.COURSE, "All lessons"), "learn-button")))
                .orElseGet(() -> actions(onward("All lessons", Addresses.COURSE)));
    }

    private static Component invitation(Location here) {
        var signUp = new Anchor(AccountPages.link(AccountPages.SIGN_UP, here), "Create an account");
        return styled(
                new Div(
                        note("You are a guest, so only this browser knows your progress. With an account it follows"
                                + " you anywhere, and needs no email."),
                        styled(signUp, "learn-button")),
                "finish-invitation");
    }
}
