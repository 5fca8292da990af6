package dev.pinion.ui.dashboard;

import static dev.pinion.ui.Elements.note;
import static dev.pinion.ui.Elements.styled;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.dependency.StyleSheet;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.NativeDetails;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Section;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.Route;
import dev.pinion.account.Account;
import dev.pinion.catalog.Catalog;
import dev.pinion.catalog.StepRef;
import dev.pinion.classroom.Classes;
import dev.pinion.classroom.SchoolClass;
import dev.pinion.lesson.Lesson;
import dev.pinion.lesson.Question;
import dev.pinion.lesson.question.TextQuestion;
import dev.pinion.progress.Comment;
import dev.pinion.progress.Comments;
import dev.pinion.report.ClassAnswers;
import dev.pinion.report.QuestionReplies;
import dev.pinion.scene.Variant;
import dev.pinion.ui.Buttons;
import dev.pinion.ui.CurrentUser;
import dev.pinion.ui.KeyedRows;
import dev.pinion.ui.SiteLayout;
import dev.pinion.ui.learn.ProseView;
import jakarta.annotation.security.RolesAllowed;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Everything that a class has written in one lesson, to read and comment on. It keeps itself up to date. */
@Route(value = ClassPage.ROUTE + ClassAnswersView.TAB, layout = SiteLayout.class)
@RolesAllowed({"INSTRUCTOR", "TEACHER", "ADMIN"})
@StyleSheet("widgets/prose.css")
public final class ClassAnswersView extends ClassPage {

    static final String TAB = "answers";

    private record Row(QuestionReplies.Written.Reply reply, List<Comment> comments) {}

    private final LessonChoice lessons;
    private final Catalog catalog;
    private final ClassAnswers answers;
    private final Comments comments;

    ClassAnswersView(Classes classes, LessonChoice lessons, Catalog catalog, ClassAnswers answers, Comments comments) {
        super(classes);
        this.lessons = lessons;
        this.catalog = catalog;
        this.answers = answers;
        this.comments = comments;
        addAttachListener(event -> event.getUI().getPage().addJsModule("/widgets/prose.js"));
    }

    @Override
    protected Component content(SchoolClass schoolClass, BeforeEnterEvent event) {
        return lessons.onceChosen(schoolClass, event.getLocation(), lesson -> questions(schoolClass, lesson));
    }

    private Div questions(SchoolClass schoolClass, Lesson lesson) {
        // A new revision's questions take the place of the old.
        var panels = styled(
                new KeyedRows<Map.Entry<StepRef, Question>, QuestionPanel>(
                        asked -> new QuestionPanel(schoolClass, asked.getKey(), asked.getValue())),
                "report-stack");
        Paragraph none = note("This lesson has no question with a written answer. Steps sums up the others.");
        Runnable read = () -> {
            panels.show(catalog.find(lesson.id()).stream()
                            .flatMap(revision -> revision.stepRefs().stream())
                            .flatMap(step -> step.step().questions().stream()
                                    .filter(TextQuestion.class::isInstance)
                                    .map(question -> Map.entry(step, question)))
                            .toList())
                    .forEach(QuestionPanel::read);
            none.setVisible(panels.getComponentCount() == 0);
        };
        read.run();
        return styled(
                new Div(lessons.picker(schoolClass, TAB, lesson), panels, none, new RefreshTimer(read)),
                "report-stack");
    }

    private final class QuestionPanel extends Section {
        private final SchoolClass schoolClass;
        private final StepRef stepRef;
        private final Question question;
        private final Paragraph count = note("");
        private final KeyedRows<Row, Component> rows = new KeyedRows<>(this::view);

        QuestionPanel(SchoolClass schoolClass, StepRef stepRef, Question question) {
            this.schoolClass = schoolClass;
            this.stepRef = stepRef;
            this.question = question;
            Variant variant = stepRef.step().variant(0);
            addClassNames("dash-panel", "written-question");
            add(new H2(Formats.step(stepRef)), new ProseView(question.ask(), variant));
            question.explain()
                    .ifPresent(explain -> add(new NativeDetails(
                            "The explanation that they see afterwards", new ProseView(explain, variant))));
            add(count, rows);
        }

        void read() {
            Account teacher = CurrentUser.get();
            var written = (QuestionReplies.Written) answers.to(teacher, schoolClass.id(), stepRef, question.id());
            Map<Long, List<Comment>> commented =
                    comments.inClass(teacher, schoolClass.id(), stepRef.lesson().id());
            rows.show(written.replies().stream()
                    .map(reply -> new Row(
                            reply,
                            commented.getOrDefault(reply.studentId(), List.of()).stream()
                                    .filter(comment -> comment.stepRef()
                                            .is(
                                                    stepRef.lesson().id(),
                                                    stepRef.step().id()))
                                    .toList()))
                    .toList());
            Map<Long, String> silent = classes.memberNames(teacher, schoolClass.id());
            int members = silent.size();
            written.replies().forEach(reply -> silent.remove(reply.studentId()));
            count.setText("%d of %d handed in.".formatted(written.count(), members)
                    + (silent.isEmpty() || written.count() == 0
                            ? ""
                            : " Not yet: " + String.join(", ", silent.values()) + "."));
        }

        private Component view(Row row) {
            QuestionReplies.Written.Reply reply = row.reply();
            var view = new WrittenReplyView(
                    reply,
                    Buttons.rowButton(
                            "Comment",
                            reply.student(),
                            () -> CommentDialog.open(
                                    comments,
                                    reply.studentId(),
                                    reply.student(),
                                    stepRef,
                                    Optional.empty(),
                                    this::read)));
            row.comments()
                    .forEach(comment ->
                            view.add(new CommentView(comment).forStaff(comments, reply.studentId(), this::read)));
            return view;
        }
    }
}
