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
import dev.pinion.catalog.StepRef;
import dev.pinion.classroom.Classes;
import dev.pinion.classroom.Namesakes;
import dev.pinion.classroom.SchoolClass;
import dev.pinion.progress.Assignment;
import dev.pinion.progress.Assignments;
import dev.pinion.progress.Comment;
import dev.pinion.progress.Comments;
import dev.pinion.progress.LessonProgress;
import dev.pinion.progress.StudentProgress;
import dev.pinion.report.score.Scores;
import dev.pinion.ui.BrowserTime;
import dev.pinion.ui.Elements;
import java.time.Clock;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** The course page's panel of a student's classes: what is assigned and due, and who can see their work. */
@org.springframework.stereotype.Component
class HomeworkPanel {
    private final Classes classes;
    private final Assignments assignments;
    private final StudentProgress progress;
    private final Scores scores;
    private final Comments comments;
    private final Clock clock;

    HomeworkPanel(
            Classes classes,
            Assignments assignments,
            StudentProgress progress,
            Scores scores,
            Comments comments,
            Clock clock) {
        this.comments = comments;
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
        List<Comment> received = student.guest() ? List.of() : comments.to(student, student.id());
        if (!received.isEmpty()) {
            panels.add(new Section(new H2("Comments from your teachers"), commentedSteps(received)));
        }
        return panels;
    }

    /** The one with the latest comment is first. */
    private static UnorderedList commentedSteps(List<Comment> received) {
        var list = new UnorderedList();
        received.reversed().stream()
                .collect(Collectors.groupingBy(
                        comment -> Addresses.work(comment.stepRef()), LinkedHashMap::new, Collectors.toList()))
                .forEach((address, atStep) -> {
                    StepRef step = atStep.getFirst().stepRef();
                    list.add(new ListItem(
                            new Anchor(
                                    address,
                                    step.lesson().title() + ": " + step.step().title()),
                            note(Elements.count(atStep.size(), "comment")
                                    + (atStep.stream().allMatch(Comment::read) ? "" : ", not all read"))));
                });
        return styled(list, "homework-comments");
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
