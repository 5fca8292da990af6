package dev.pinion.ui.dashboard;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Section;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.Route;
import dev.pinion.catalog.Catalog;
import dev.pinion.classroom.Classes;
import dev.pinion.classroom.SchoolClass;
import dev.pinion.progress.Assignment;
import dev.pinion.progress.Assignments;
import dev.pinion.ui.BrowserTime;
import dev.pinion.ui.CurrentUser;
import dev.pinion.ui.Elements;
import dev.pinion.ui.SiteLayout;
import jakarta.annotation.security.RolesAllowed;
import java.util.List;

/** Assigns lessons to a class. Each change is saved as it is made. */
@Route(value = ClassPage.ROUTE + "lessons", layout = SiteLayout.class)
@RolesAllowed({"INSTRUCTOR", "TEACHER", "ADMIN"})
public final class ClassLessonsView extends ClassPage {
    private final Catalog catalog;
    private final Assignments assignments;

    ClassLessonsView(Classes classes, Catalog catalog, Assignments assignments) {
        super(classes);
        this.catalog = catalog;
        this.assignments = assignments;
    }

    @Override
    protected Component content(SchoolClass schoolClass, BeforeEnterEvent event) {
        List<Assignment> given = assignments.inClass(CurrentUser.get(), schoolClass.id());
        Section panel = Panels.panel(
                "Assigned lessons",
                Elements.note(
                        "Tick a lesson to put it at the top of your students' course page. Changes are saved at once."
                                + " Times are in your zone, " + BrowserTime.zone() + "; students see their own."));
        List<AssignmentRow> rows = catalog.revisions().stream()
                .map(revision -> new AssignmentRow(assignments, schoolClass, revision.lesson(), given))
                .toList();
        rows.forEach(panel::add);
        panel.add(new RefreshTimer(() -> {
            List<Assignment> now = assignments.inClass(CurrentUser.get(), schoolClass.id());
            rows.forEach(row -> row.follow(now));
        }));
        return panel;
    }
}
