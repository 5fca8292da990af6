package dev.pinion.ui.dashboard;

import static dev.pinion.ui.Elements.note;
import static dev.pinion.ui.Elements.styled;
import static dev.pinion.ui.dashboard.Panels.panel;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.Route;
import dev.pinion.classroom.Classes;
import dev.pinion.classroom.SchoolClass;
import dev.pinion.lesson.Lesson;
import dev.pinion.report.ClassGrids;
import dev.pinion.report.ClassProgress;
import dev.pinion.report.GridCell;
import dev.pinion.ui.CurrentUser;
import dev.pinion.ui.SiteLayout;
import jakarta.annotation.security.RolesAllowed;
import java.util.stream.Stream;

/** Who in a class needs help and why, above the grid of students and steps. Both keep themselves up to date. */
@Route(value = ClassPage.ROUTE + ClassProgressView.TAB, layout = SiteLayout.class)
@RolesAllowed({"INSTRUCTOR", "TEACHER", "ADMIN"})
public final class ClassProgressView extends ClassPage {
    static final String TAB = "progress";

    private final LessonChoice lessons;
    private final ClassGrids grids;

    ClassProgressView(Classes classes, LessonChoice lessons, ClassGrids grids) {
        super(classes);
        this.lessons = lessons;
        this.grids = grids;
    }

    @Override
    protected Component content(SchoolClass schoolClass, BeforeEnterEvent event) {
        return lessons.onceChosen(schoolClass, event.getLocation(), lesson -> figures(schoolClass, lesson));
    }

    private Div figures(SchoolClass schoolClass, Lesson lesson) {
        LessonChoice.Picker picker = lessons.picker(schoolClass, TAB, lesson);
        var grid = new ProgressGrid(schoolClass);
        var help = new HelpList(schoolClass, lesson);
        Paragraph nobody = note("Nobody has joined yet. The People tab has the join code.");
        Runnable read = () -> {
            ClassProgress now = grids.progress(CurrentUser.get(), schoolClass.id(), lessons.latest(lesson));
            grid.show(now.grid());
            help.show(now.stuck());
            nobody.setVisible(now.grid().rows().isEmpty());
        };
        read.run();
        Div legend = styled(new Div(), "standing-legend");
        Stream.of(GridCell.Status.values()).map(Formats::marked).forEach(legend::add);
        return new Div(
                styled(new Div(picker, new GradebookLinks(schoolClass)), "report-bar"),
                styled(new Div(help, panel("Students and steps", legend, grid, nobody)), "report-live"),
                new RefreshTimer(() -> {
                    read.run();
                    picker.read();
                }));
    }
}
