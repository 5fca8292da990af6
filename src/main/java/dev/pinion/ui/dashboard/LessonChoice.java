package dev.pinion.ui.dashboard;

import static dev.pinion.ui.Elements.note;
import static dev.pinion.ui.Elements.styled;
import static dev.pinion.ui.dashboard.Panels.panel;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Section;
import com.vaadin.flow.component.select.Select;
import com.vaadin.flow.router.Location;
import com.vaadin.flow.router.QueryParameters;
import dev.pinion.catalog.Catalog;
import dev.pinion.catalog.Revision;
import dev.pinion.classroom.SchoolClass;
import dev.pinion.lesson.Lesson;
import dev.pinion.progress.Assignments;
import dev.pinion.report.ClassGrids;
import dev.pinion.ui.CurrentUser;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** Which lesson a class's tab is about. It is kept in the address, so that Back and a bookmark work. */
@Component
class LessonChoice {
    private final Catalog catalog;
    private final Assignments assignments;
    private final ClassGrids grids;

    LessonChoice(Catalog catalog, Assignments assignments, ClassGrids grids) {
        this.catalog = catalog;
        this.assignments = assignments;
        this.grids = grids;
    }

    static String address(SchoolClass schoolClass, String tab, Lesson lesson) {
        return ClassPage.address(schoolClass, tab) + "?"
                + QueryParameters.of("lesson", lesson.id()).getQueryString();
    }

    /** Those that the class has begun, the one worked on last first, and then the others that are assigned. */
    List<Lesson> offered(SchoolClass schoolClass) {
        var lessons = new LinkedHashMap<String, Lesson>();
        grids.begun(CurrentUser.get(), schoolClass.id()).forEach(lesson -> lessons.put(lesson.id(), lesson));
        assignments
                .inClass(CurrentUser.get(), schoolClass.id())
                .forEach(given -> lessons.putIfAbsent(given.lesson().id(), given.lesson()));
        return List.copyOf(lessons.values());
    }

    Optional<Lesson> chosen(SchoolClass schoolClass, Location here) {
        return here.getQueryParameters()
                .getSingleParameter("lesson")
                .flatMap(catalog::find)
                .map(Revision::lesson)
                .or(() -> offered(schoolClass).stream().findFirst());
    }

    Select<String> picker(SchoolClass schoolClass, String tab, Lesson chosen) {
        var lessons = new LinkedHashMap<String, Lesson>();
        offered(schoolClass).forEach(lesson -> lessons.put(lesson.id(), lesson));
        lessons.put(chosen.id(), chosen);
        Select<String> picker = styled(new Select<>(), "report-lesson");
        picker.setAriaLabel("Lesson");
        picker.setItems(lessons.keySet());
        picker.setItemLabelGenerator(id -> lessons.getOrDefault(id, chosen).title());
        picker.setValue(chosen.id());
        picker.addValueChangeListener(change -> UI.getCurrent()
                .navigate(ClassPage.address(schoolClass, tab), QueryParameters.of("lesson", change.getValue())));
        return picker;
    }

    static Section none(SchoolClass schoolClass) {
        return panel(
                "Nothing to show yet",
                note("This page fills in once the class has a lesson."),
                new Paragraph(new Anchor(ClassPage.address(schoolClass, "lessons"), "Assign a lesson")));
    }
}
