package dev.pinion.ui.dashboard;

import static dev.pinion.ui.dashboard.Parts.note;
import static dev.pinion.ui.dashboard.Parts.panel;
import static dev.pinion.ui.dashboard.Parts.styled;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.dependency.StyleSheet;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.QueryParameters;
import com.vaadin.flow.router.Route;
import dev.pinion.catalog.Catalog;
import dev.pinion.catalog.Place;
import dev.pinion.lesson.Lesson;
import dev.pinion.lesson.Step;
import dev.pinion.progress.Interventions;
import dev.pinion.report.Evidence;
import dev.pinion.report.Standing;
import dev.pinion.report.StepWork;
import dev.pinion.school.Account;
import dev.pinion.school.Classes;
import dev.pinion.school.Person;
import dev.pinion.school.SchoolClass;
import dev.pinion.ui.CurrentUser;
import dev.pinion.ui.Shell;
import jakarta.annotation.security.RolesAllowed;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What lies behind one cell of the grid: a student's attempts and answers at a step, with reset and excuse. */
@Route(value = ClassPage.ROUTE + StudentWorkView.PAGE, layout = Shell.class)
@RolesAllowed({"TEACHER", "ADMIN"})
@StyleSheet("widgets/prose.css")
public final class StudentWorkView extends ClassPage {
    static final String PAGE = ClassProgressView.TAB + "/work";

    private final Catalog catalog;
    private final Evidence evidence;
    private final Interventions interventions;

    StudentWorkView(Classes classes, Catalog catalog, Evidence evidence, Interventions interventions) {
        super(classes);
        this.catalog = catalog;
        this.evidence = evidence;
        this.interventions = interventions;
        addAttachListener(event -> event.getUI().getPage().addJsModule("/widgets/prose.js"));
    }

    /** The student's id goes on the end. */
    static String address(SchoolClass schoolClass, Lesson lesson, Step step) {
        return LessonChoice.address(schoolClass, PAGE, lesson) + "&"
                + QueryParameters.of("step", step.id()).getQueryString() + "&student=";
    }

    @Override
    Component content(SchoolClass schoolClass, BeforeEnterEvent event) {
        Function<String, String> asked = name -> event.getLocation()
                .getQueryParameters()
                .getSingleParameter(name)
                .orElse("");
        Place place = catalog.find(asked.apply("lesson"), asked.apply("step")).orElse(null);
        Account student = classes.members(CurrentUser.get(), schoolClass.id()).stream()
                .map(Person::account)
                .filter(member -> asked.apply("student").equals(String.valueOf(member.id())))
                .findFirst()
                .orElse(null);
        if (place == null || student == null) {
            return panel(
                    "Nothing here",
                    note("This class has no such student, or the lesson no such step."),
                    new Paragraph(new Anchor(address(schoolClass, ClassProgressView.TAB), "Back to the grid")));
        }
        return new Work(schoolClass, student, place);
    }

    private final class Work extends Div {
        private final Account student;
        private final Place place;
        private final Div facts = Parts.actions();
        private final Div actions = Parts.actions();
        private final Optional<Attempts> attempts;
        private final Div tasks = new Div();
        private @Nullable StepWork shown;

        Work(SchoolClass schoolClass, Account student, Place place) {
            this.student = student;
            this.place = place;
            attempts = place.step().scene().map(Attempts::new);
            var title = new Div(
                    new Anchor(
                            LessonChoice.address(schoolClass, ClassProgressView.TAB, place.lesson()),
                            "← " + place.lesson().title()),
                    new H2(student.displayName() + " · " + Words.step(place)),
                    facts);
            addClassName("report-stack");
            add(styled(new Div(styled(title, "work-title"), actions), "report-bar"), tasks);
            attempts.ifPresent(this::add);
            add(new Pulse(this::read));
            read();
        }

        private void read() {
            StepWork work = evidence.of(CurrentUser.get(), student.id(), place);
            if (work.equals(shown)) {
                return;
            }
            shown = work;
            Standing standing = work.standing();
            facts.removeAll();
            facts.add(Words.marked(standing.status()));
            standing.troubles().forEach(trouble -> facts.add(Parts.badge(trouble, "bad")));
            if (!standing.active().isZero()) {
                facts.add(note(Words.time(standing.active()) + " active"));
            }
            offerActions(standing.status());
            attempts.ifPresent(panel -> panel.show(work));
            tasks.removeAll();
            tasks.add(TaskPanel.of(place.step(), work.tasks()));
        }

        private void offerActions(Standing.Status status) {
            actions.removeAll();
            boolean excused = status == Standing.Status.EXCUSED;
            if (status != Standing.Status.DONE && status != Standing.Status.ASSISTED) {
                actions.add(Parts.button(excused ? "Stop excusing" : "Excuse", () -> {
                    interventions.excuse(CurrentUser.get(), student.id(), place, !excused);
                    read();
                }));
            }
            if (status != Standing.Status.NOT_STARTED && !excused) {
                actions.add(Parts.button("Reset step", this::confirmReset));
            }
        }

        private void confirmReset() {
            Parts.confirm(
                    "Reset this step for " + student.displayName() + "?",
                    "Their attempts, answers and hints at this step are erased, and they start it again. This cannot be undone.",
                    "Erase and reset",
                    () -> {
                        interventions.reset(CurrentUser.get(), student.id(), place);
                        read();
                    });
        }
    }
}
