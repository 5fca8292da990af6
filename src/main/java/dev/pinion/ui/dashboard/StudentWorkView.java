package dev.pinion.ui.dashboard;

import static dev.pinion.ui.dashboard.Parts.note;
import static dev.pinion.ui.dashboard.Parts.panel;
import static dev.pinion.ui.dashboard.Parts.styled;

import com.vaadin.flow.component.Component;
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
import dev.pinion.report.ClassGrid;
import dev.pinion.report.Evidence;
import dev.pinion.report.Grids;
import dev.pinion.report.Standing;
import dev.pinion.school.Account;
import dev.pinion.school.Classes;
import dev.pinion.school.SchoolClass;
import dev.pinion.ui.CurrentUser;
import dev.pinion.ui.Shell;
import jakarta.annotation.security.RolesAllowed;
import java.util.function.Function;

/** What lies behind one cell of the grid: a student's attempts and answers at a step, with reset and excuse. */
@Route(value = ClassPage.ROUTE + StudentWorkView.PAGE, layout = Shell.class)
@RolesAllowed({"TEACHER", "ADMIN"})
public final class StudentWorkView extends ClassPage {
    static final String PAGE = ClassProgressView.TAB + "/work";

    private final Catalog catalog;
    private final Grids grids;
    private final Evidence evidence;
    private final Interventions interventions;

    StudentWorkView(Classes classes, Catalog catalog, Grids grids, Evidence evidence, Interventions interventions) {
        super(classes);
        this.catalog = catalog;
        this.grids = grids;
        this.evidence = evidence;
        this.interventions = interventions;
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
        var page = new Div();
        catalog.find(asked.apply("lesson"), asked.apply("step"))
                .ifPresentOrElse(
                        place -> show(page, schoolClass, place, asked.apply("student")),
                        () -> page.add(missing(schoolClass)));
        return styled(page, "report-stack");
    }

    private void show(Div page, SchoolClass schoolClass, Place place, String studentId) {
        page.removeAll();
        ClassGrid.Row row = grids.of(CurrentUser.get(), schoolClass.id(), place.lesson()).rows().stream()
                .filter(member ->
                        studentId.equals(String.valueOf(member.student().id())))
                .findFirst()
                .orElse(null);
        if (row == null) {
            page.add(missing(schoolClass));
            return;
        }
        Standing standing = row.steps().get(place.number() - 1);
        Div facts = Parts.actions(Words.marked(standing.status()));
        standing.troubles().forEach(trouble -> facts.add(Parts.badge(trouble, "bad")));
        var title = new Div(
                new Anchor(
                        LessonChoice.address(schoolClass, ClassProgressView.TAB, place.lesson()),
                        "← " + place.lesson().title()),
                new H2(row.student().displayName() + " · " + place.number() + ". "
                        + place.step().title()),
                facts);
        Div actions = actions(row.student(), place, standing.status(), () -> show(page, schoolClass, place, studentId));
        page.add(styled(new Div(styled(title, "work-title"), actions), "report-bar"));
        evidence.of(CurrentUser.get(), row.student().id(), place)
                .ifPresentOrElse(
                        work -> {
                            facts.add(note(Words.time(standing.active()) + " active"));
                            page.add(WorkPanels.of(place.step(), work));
                        },
                        () -> page.add(panel(
                                "No work yet",
                                note("Attempts and answers appear here once the student begins the step."))));
    }

    private Div actions(Account student, Place place, Standing.Status status, Runnable changed) {
        Div actions = Parts.actions();
        boolean excused = status == Standing.Status.EXCUSED;
        if (status != Standing.Status.DONE && status != Standing.Status.ASSISTED) {
            actions.add(Parts.button(excused ? "Stop excusing" : "Excuse", () -> {
                interventions.excuse(CurrentUser.get(), student.id(), place, !excused);
                changed.run();
            }));
        }
        if (status != Standing.Status.NOT_STARTED && !excused) {
            actions.add(Parts.button(
                    "Reset",
                    () -> Parts.confirm(
                            "Reset this step for " + student.displayName() + "?",
                            "Their attempts, answers and hints at this step are erased, and they start it again. This cannot be undone.",
                            "Reset step",
                            () -> {
                                interventions.reset(CurrentUser.get(), student.id(), place);
                                changed.run();
                            })));
        }
        return actions;
    }

    private static Component missing(SchoolClass schoolClass) {
        return panel(
                "Nothing here",
                note("This class has no such student, or the lesson no such step."),
                new Paragraph(new Anchor(address(schoolClass, ClassProgressView.TAB), "Back to the grid")));
    }
}
