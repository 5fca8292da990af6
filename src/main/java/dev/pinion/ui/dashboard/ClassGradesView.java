package dev.pinion.ui.dashboard;

import static dev.pinion.ui.Elements.note;
import static dev.pinion.ui.Elements.styled;
import static java.util.Objects.requireNonNull;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.select.Select;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.Route;
import dev.pinion.account.Account;
import dev.pinion.classroom.Classes;
import dev.pinion.classroom.SchoolClass;
import dev.pinion.connect.Connection;
import dev.pinion.connect.course.LinkedClasses;
import dev.pinion.lesson.Lesson;
import dev.pinion.progress.Grading;
import dev.pinion.progress.GradingRules;
import dev.pinion.report.score.ClassScores;
import dev.pinion.report.score.Scores;
import dev.pinion.ui.BrowserTime;
import dev.pinion.ui.CurrentUser;
import dev.pinion.ui.SiteLayout;
import dev.pinion.ui.Toasts;
import jakarta.annotation.security.RolesAllowed;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A class's scores on one lesson, the rules that they follow, and their way to the LMS. It keeps itself up to date. */
@Route(value = ClassPage.ROUTE + ClassGradesView.TAB, layout = SiteLayout.class)
@RolesAllowed({"INSTRUCTOR", "TEACHER", "ADMIN"})
public final class ClassGradesView extends ClassPage {
    static final String TAB = "grades";

    private static final List<Integer> ASSISTED_CHOICES = List.of(0, 25, 50, 75, 100);

    private record State(ClassScores scores, Optional<Connection> lms, List<LinkedClasses.Link> links) {}

    private final LessonChoice lessons;
    private final Scores scores;
    private final Grading grading;
    private final LinkedClasses linked;

    ClassGradesView(Classes classes, LessonChoice lessons, Scores scores, Grading grading, LinkedClasses linked) {
        super(classes);
        this.lessons = lessons;
        this.scores = scores;
        this.grading = grading;
        this.linked = linked;
    }

    @Override
    protected Component content(SchoolClass schoolClass, BeforeEnterEvent event) {
        return lessons.onceChosen(schoolClass, event.getLocation(), lesson -> new Grades(schoolClass, lesson));
    }

    private final class Grades extends Div {
        private final long classId;
        private final Lesson lesson;
        private final Select<Integer> assisted = styled(new Select<>(), "grades-assisted");
        private final Paragraph due = note("");
        private final ScoreTable table = new ScoreTable(this::extend);
        private final DeliveryPanel deliveries;
        private @Nullable State shown;

        Grades(SchoolClass schoolClass, Lesson lesson) {
            classId = schoolClass.id();
            this.lesson = lesson;
            deliveries = new DeliveryPanel(linked, classId, this::read);
            assisted.setLabel("Assisted work is worth");
            assisted.setHelperText("In all of this class’s lessons");
            assisted.setItems(ASSISTED_CHOICES);
            assisted.setItemLabelGenerator(percent -> percent == 0 ? "Nothing" : percent + "%");
            assisted.addValueChangeListener(change -> {
                if (change.isFromClient()) {
                    Toasts.showingRefusal(() -> {
                        grading.valueAssistedWork(CurrentUser.get(), classId, change.getValue());
                        read();
                    });
                }
            });
            LessonChoice.Picker picker = lessons.picker(schoolClass, TAB, lesson);
            var rules = new Div(
                    note(
                            "Each required goal and question is a point. One that “Show me” or a limit on tries gave away is assisted."
                                    + " Predictions, written answers and excused steps are left out."),
                    due);
            addClassName("report-stack");
            add(
                    styled(new Div(picker, new GradebookLinks(schoolClass)), "report-bar"),
                    deliveries,
                    Panels.panel("Scores", styled(new Div(rules, assisted), "grades-rules"), table),
                    new RefreshTimer(() -> {
                        read();
                        picker.read();
                    }));
            read();
        }

        private void read() {
            Account actor = CurrentUser.get();
            ClassScores read = scores.inClass(actor, classId, lessons.latest(lesson));
            var now = new State(
                    read,
                    linked.course(actor, classId).map(LinkedClasses.Course::lms),
                    linked.links(actor, classId, read));
            if (now.equals(shown)) {
                return;
            }
            shown = now;
            assisted.setValue(read.rules().assistedPercent());
            due.setText(
                    read.rules()
                            .due()
                            .map(at -> "Due " + BrowserTime.format(at) + ". The score includes late work.")
                            .orElse(
                                    "Give the lesson a due date on the Lessons tab to see what was late, or to give an extension."));
            table.show(
                    read,
                    now.links().stream()
                            .filter(link -> link.column() == LinkedClasses.Column.PRESENT
                                    || link.column() == LinkedClasses.Column.COMING)
                            .toList());
            deliveries.setVisible(now.lms().isPresent());
            now.lms().ifPresent(lms -> deliveries.show(lms, now.links(), read));
        }

        private void extend(Account student, String name) {
            GradingRules rules = requireNonNull(shown).scores().rules();
            rules.due()
                    .ifPresent(classDue ->
                            ExtensionDialog.open(name, classDue, rules.extension(student.id()), until -> {
                                grading.extend(CurrentUser.get(), classId, lesson.id(), student.id(), until);
                                read();
                            }));
        }
    }
}
