package dev.pinion.ui.learn;

import static dev.pinion.ui.Elements.actions;
import static dev.pinion.ui.Elements.note;
import static dev.pinion.ui.Elements.styled;
import static dev.pinion.ui.learn.LessonStyle.notice;
import static dev.pinion.ui.learn.LessonStyle.onward;
import static dev.pinion.ui.learn.LessonStyle.title;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.dependency.StyleSheet;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.OrderedList;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import dev.pinion.account.Role;
import dev.pinion.catalog.Catalog;
import dev.pinion.catalog.Revision;
import dev.pinion.progress.LessonProgress;
import dev.pinion.progress.StudentProgress;
import dev.pinion.ui.AccountPages;
import dev.pinion.ui.CurrentUser;
import jakarta.annotation.security.PermitAll;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The home page: every lesson, and one button that leads to where the student should be. */
@Route(value = "", layout = StudentLayout.class)
@PageTitle("Lessons · Pinion")
@PermitAll
@StyleSheet("widgets/learn.css")
public final class CourseView extends SummaryView implements BeforeEnterObserver {
    private final Catalog catalog;
    private final StudentProgress progress;
    private final LessonCovers covers;
    private final HomeworkPanel homework;

    CourseView(Catalog catalog, StudentProgress progress, LessonCovers covers, HomeworkPanel homework) {
        this.catalog = catalog;
        this.progress = progress;
        this.covers = covers;
        this.homework = homework;
        addClassNames("learn", "course");
    }

    @Override
    public void beforeEnter(BeforeEnterEvent event) {
        build();
    }

    @Override
    List<Component> content() {
        if (catalog.revisions().isEmpty()) {
            return List.of(notice(
                    "No lessons yet",
                    "If you run this site, put a Markdown file in its lessons folder and start it again."
                            + " The server's log names any lesson that could not be read."));
        }
        var lessons = new ArrayList<LessonProgress>();
        OrderedList cards = styled(new OrderedList(), "course-lessons");
        for (Revision revision : catalog.revisions()) {
            lessons.add(progress.inLesson(CurrentUser.get(), revision.lesson()));
            cards.add(new LessonCard(lessons.size(), lessons.getLast(), covers.of(revision)));
        }
        return List.of(head(lessons), homework.of(CurrentUser.get()), wayIntoAClass(), cards);
    }

    private static Component wayIntoAClass() {
        boolean student = CurrentUser.get().role() == Role.STUDENT;
        Paragraph way = note(student ? "Do you have a code from your teacher? " : "This is what students see. ");
        way.add(
                student
                        ? new Anchor(AccountPages.JOIN, "Join a class")
                        : new Anchor(
                                "classes",
                                CurrentUser.get().role().appointed() ? "Set up a class" : "Go to your classes"));
        return styled(way, "course-join");
    }

    private Component head(List<LessonProgress> lessons) {
        boolean begun = lessons.stream().anyMatch(lesson -> lesson.lastOpened().isPresent());
        // Among equals max keeps the first, so with none under way this is the first that is not finished.
        LessonProgress next = lessons.stream()
                .filter(lesson -> !lesson.finished())
                .max(Comparator.comparing(lesson -> lesson.lastOpened().orElse(Instant.MIN)))
                .map(latest -> homework.next(CurrentUser.get()).orElse(latest))
                .orElse(null);
        Div head = styled(new Div(), "course-head");
        if (next == null) {
            head.add(
                    title("You have finished every lesson"),
                    new Paragraph("Well done. Each one stays open, so go back and experiment whenever you like."));
            return head;
        }
        boolean underWay = next.lastOpened().isPresent();
        head.add(
                title(begun ? "Welcome back" : "Learn game physics by making it move"),
                new Paragraph("Each lesson is a few short steps beside a live simulation. Turn a dial, make a"
                        + " prediction, write the rule, and see at once what happens."),
                actions(
                        onward(underWay ? "Continue" : "Start", Addresses.resume(next)),
                        note(next.lesson().title()
                                + (underWay ? " · " + next.resume().title() : ""))));
        return head;
    }
}
