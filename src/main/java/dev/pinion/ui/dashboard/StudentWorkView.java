package dev.pinion.ui.dashboard;

import static dev.pinion.ui.Elements.note;
import static dev.pinion.ui.Elements.styled;
import static dev.pinion.ui.dashboard.Panels.panel;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.dependency.StyleSheet;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.QueryParameters;
import com.vaadin.flow.router.Route;
import dev.pinion.account.Account;
import dev.pinion.account.Person;
import dev.pinion.catalog.Catalog;
import dev.pinion.catalog.StepRef;
import dev.pinion.classroom.Classes;
import dev.pinion.classroom.Namesakes;
import dev.pinion.classroom.SchoolClass;
import dev.pinion.lesson.Lesson;
import dev.pinion.lesson.Step;
import dev.pinion.progress.Comment;
import dev.pinion.progress.Comments;
import dev.pinion.progress.SetAsideWork;
import dev.pinion.progress.TeacherOverrides;
import dev.pinion.report.GridCell;
import dev.pinion.report.StudentWork;
import dev.pinion.report.StudentWorkQuery;
import dev.pinion.ui.Buttons;
import dev.pinion.ui.CurrentUser;
import dev.pinion.ui.Dialogs;
import dev.pinion.ui.Elements;
import dev.pinion.ui.KeyedRows;
import dev.pinion.ui.SiteLayout;
import jakarta.annotation.security.RolesAllowed;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What lies behind one cell of the grid: a student's attempts, answers and code at a step, with comments, reset and excuse. */
@Route(value = ClassPage.ROUTE + StudentWorkView.PAGE, layout = SiteLayout.class)
@RolesAllowed({"INSTRUCTOR", "TEACHER", "ADMIN"})
@StyleSheet("widgets/prose.css")
public final class StudentWorkView extends ClassPage {
    static final String PAGE = ClassProgressView.TAB + "/work";

    private final Catalog catalog;
    private final StudentWorkQuery evidence;
    private final TeacherOverrides overrides;
    private final Comments comments;

    StudentWorkView(
            Classes classes,
            Catalog catalog,
            StudentWorkQuery evidence,
            TeacherOverrides overrides,
            Comments comments) {
        super(classes);
        this.comments = comments;
        this.catalog = catalog;
        this.evidence = evidence;
        this.overrides = overrides;
        addAttachListener(event -> event.getUI().getPage().addJsModule("/widgets/prose.js"));
    }

    /** The student's id goes on the end. */
    public static String address(SchoolClass schoolClass, Lesson lesson, Step step) {
        return LessonChoice.address(schoolClass, PAGE, lesson) + "&"
                + QueryParameters.of("step", step.id()).getQueryString() + "&student=";
    }

    @Override
    protected Component content(SchoolClass schoolClass, BeforeEnterEvent event) {
        Function<String, String> asked = name -> event.getLocation()
                .getQueryParameters()
                .getSingleParameter(name)
                .orElse("");
        StepRef stepRef =
                catalog.find(asked.apply("lesson"), asked.apply("step")).orElse(null);
        List<Person> members = classes.members(CurrentUser.get(), schoolClass.id());
        Account student = members.stream()
                .map(Person::account)
                .filter(member -> asked.apply("student").equals(String.valueOf(member.id())))
                .findFirst()
                .orElse(null);
        if (stepRef == null || student == null) {
            return panel(
                    "Nothing here",
                    note("This class has no such student, or the lesson no such step."),
                    new Paragraph(new Anchor(address(schoolClass, ClassProgressView.TAB), "Back to the grid")));
        }
        return new Work(schoolClass, student, Namesakes.amongPeople(members).apply(student), stepRef);
    }

    private final class Work extends Div {
        private final Account student;
        private final StepRef stepRef;
        private final Div facts = Elements.actions();
        private final Button reset = Buttons.button("Reset step", this::confirmReset);
        private final Button excuse = Buttons.button("Excuse", () -> setExcused(true));
        private final Button stopExcusing = Buttons.button("Stop excusing", () -> setExcused(false));
        private final Component notInGrade =
                note("This step was added after they had finished the lesson, so it is not in their grade.");
        private final Optional<AttemptsPanel> attempts;
        private final Optional<CodePanel> code;
        private final Optional<BuildPanel> build;
        private final Div tasks = new Div();
        private final String name;
        private final KeyedRows<Comment, Component> written = styled(new KeyedRows<>(this::view), "comments");
        private final SetAsidePanel setAside = new SetAsidePanel(this::undoReset);
        private @Nullable StudentWork shown;

        Work(SchoolClass schoolClass, Account student, String name, StepRef stepRef) {
            this.student = student;
            this.stepRef = stepRef;
            this.name = name;
            attempts = stepRef.step()
                    .scene()
                    .map(scene -> new AttemptsPanel(scene, Optional.of(moment -> comment(Optional.of(moment)))));
            var title = new Div(
                    new Anchor(
                            LessonChoice.address(schoolClass, ClassProgressView.TAB, stepRef.lesson()),
                            "← " + stepRef.lesson().title()),
                    new H2(name + " · " + Formats.step(stepRef)),
                    facts);
            Div actions = Elements.actions(
                    Buttons.button("Comment", () -> comment(Optional.empty())),
                    notInGrade,
                    reset,
                    excuse,
                    stopExcusing);
            addClassName("report-stack");
            add(styled(new Div(styled(title, "work-title"), actions), "report-bar"), setAside, written, tasks);
            code = CodePanel.of(stepRef, student);
            code.ifPresent(this::add);
            attempts.ifPresent(this::add);
            build = stepRef.step()
                    .scene()
                    .filter(scene -> scene.kit(scene.variant(0)).isPresent())
                    .map(BuildPanel::new);
            build.ifPresent(this::add);
            add(new RefreshTimer(this::read));
            read();
        }

        private void read() {
            StudentWork work = evidence.of(CurrentUser.get(), student.id(), stepRef);
            setAside.show(overrides.setAside(CurrentUser.get(), student.id(), stepRef));
            List<Comment> here = comments.at(CurrentUser.get(), student.id(), stepRef);
            written.show(here);
            attempts.ifPresent(panel -> panel.mark(here));
            code.ifPresent(panel -> panel.show(evidence.code(CurrentUser.get(), student.id(), stepRef)));
            build.ifPresent(panel -> panel.show(evidence.build(CurrentUser.get(), student.id(), stepRef)));
            if (work.equals(shown)) {
                return;
            }
            shown = work;
            GridCell cell = work.cell();
            facts.removeAll();
            facts.add(Formats.marked(cell.status()));
            cell.troubles().forEach(trouble -> facts.add(Elements.badge(trouble, "bad")));
            if (!cell.active().isZero()) {
                facts.add(note(Formats.time(cell.active()) + " active"));
            }
            offerActions(cell.status());
            attempts.ifPresent(panel -> panel.show(work));
            tasks.removeAll();
            tasks.add(TaskPanel.of(stepRef.step(), work.tasks()));
        }

        private Component view(Comment comment) {
            return new CommentView(comment)
                    .watchable(moment -> attempts.ifPresent(panel -> panel.watch(moment)))
                    .forStaff(comments, student.id(), this::read);
        }

        private void comment(Optional<Comment.Moment> moment) {
            CommentDialog.open(comments, student.id(), name, stepRef, moment, this::read);
        }

        /** The buttons stay, since one that a refresh replaced would drop a press that is on its way. */
        private void offerActions(GridCell.Status status) {
            boolean extra = status == GridCell.Status.EXTRA;
            boolean excused = status == GridCell.Status.EXCUSED;
            notInGrade.setVisible(extra);
            reset.setVisible(!extra && !excused && status != GridCell.Status.NOT_STARTED);
            excuse.setVisible(
                    !extra && !excused && status != GridCell.Status.DONE && status != GridCell.Status.ASSISTED);
            stopExcusing.setVisible(excused);
        }

        private void setExcused(boolean excused) {
            overrides.excuse(CurrentUser.get(), student.id(), stepRef, excused);
            read();
        }

        private void undoReset(SetAsideWork work) {
            overrides.undoReset(CurrentUser.get(), student.id(), stepRef, work.id());
            read();
        }

        private void confirmReset() {
            Dialogs.confirm(
                    "Reset this step for " + student.displayName() + "?",
                    "They start it again with new numbers, in any other class that they are in too. Their work so far"
                            + " is set aside, and you or another of their teachers can bring it back.",
                    "Set aside and reset",
                    () -> {
                        overrides.reset(CurrentUser.get(), student.id(), stepRef);
                        read();
                    });
        }
    }
}
