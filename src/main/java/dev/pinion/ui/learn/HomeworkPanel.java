package dev.pinion.ui.learn;

import static dev.pinion.ui.Elements.note;
import static dev.pinion.ui.Elements.styled;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.ListItem;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Section;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.html.UnorderedList;
import dev.pinion.account.Account;
import dev.pinion.classroom.Classes;
import dev.pinion.classroom.Namesakes;
import dev.pinion.classroom.SchoolClass;
import dev.pinion.progress.Assignment;
import dev.pinion.progress.Assignments;
import dev.pinion.progress.LessonProgress;
import dev.pinion.progress.StudentProgress;
import dev.pinion.report.score.Scores;
import dev.pinion.ui.BrowserTime;
import dev.pinion.ui.Elements;
import java.time.Clock;
import java.util.List;
import java.util.Optional;

/** The course page's panel of a student's classes: what is assigned and due, and who can see their work. */
@org.springframework.stereotype.Component
class HomeworkPanel {
    private final Classes classes;
    private final Assignments assignments;
    private final StudentProgress progress;
    private final Scores scores;
    private final Clock clock;

    HomeworkPanel(Classes classes, Assignments assignments, StudentProgress progress, Scores scores, Clock clock) {
        this.classes = classes;
        this.assignments = assignments;
        this.progress = progress;
        this.scores = scores;
        this.clock = clock;
    }

    Component of(Account student) {
        Div panels = styled(new Div(), "homework");
        List<Assignment> given = assignments.givenTo(student);
        List<SchoolClass> all = classes.joinedBy(student);
        for (SchoolClass joined : all) {
            var list = new UnorderedList();
            given.stream()
                    .filter(assignment -> assignment.schoolClass().id() == joined.id())
                    .forEach(assignment -> list.add(item(assignment, student)));
            panels.add(new Section(
                    new H2(Namesakes.amongClasses(all).apply(joined)),
                    list.getComponentCount() == 0 ? new Paragraph("Nothing is assigned yet.") : list,
                    note(joined.teacherNames()
                            + " can see your progress and answers, and may watch your simulations.")));
        }
        return panels;
    }

    /** The lesson that is due soonest and not finished. */
    Optional<LessonProgress> next(Account student) {
        return assignments.givenTo(student).stream()
                .map(assignment -> progress.inLesson(student, assignment.lesson()))
                .filter(lesson -> !lesson.finished())
                .findFirst();
    }

    private ListItem item(Assignment assignment, Account student) {
        LessonProgress done = progress.inLesson(student, assignment.lesson());
        String address = done.finished() ? Addresses.finish(done.lesson()) : Addresses.resume(done);
        String steps = done.stepsComplete() + " of "
                + Elements.count(done.lesson().steps().size(), "step");
        var item = new ListItem(new Anchor(address, done.lesson().title()), note(done.finished() ? "Finished" : steps));
        scores.own(student, assignment.lesson()).stream()
                .filter(own -> own.schoolClass().equals(Optional.of(assignment.schoolClass()))
                        && own.score().begun())
                .forEach(own -> item.add(styled(new Span(ScoreText.brief(own.score())), "homework-score")));
        assignment.due().filter(due -> !done.finished()).ifPresent(due -> {
            boolean late = due.isBefore(clock.instant());
            var when = new Span((late ? "Overdue since " : "Due ") + BrowserTime.format(due));
            item.add(styled(when, late ? "homework-due late" : "homework-due"));
        });
        return item;
    }
}
