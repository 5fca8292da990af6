package dev.pinion.ui.dashboard;

import static dev.pinion.ui.Elements.note;
import static dev.pinion.ui.dashboard.Panels.panel;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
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
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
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
    private List<Lesson> offered(SchoolClass schoolClass) {
        var lessons = new LinkedHashMap<String, Lesson>();
        grids.begun(CurrentUser.get(), schoolClass.id()).forEach(lesson -> lessons.put(lesson.id(), lesson));
        assignments
                .inClass(CurrentUser.get(), schoolClass.id())
                .forEach(given -> lessons.putIfAbsent(given.lesson().id(), given.lesson()));
        return List.copyOf(lessons.values());
    }

    /** A tab's content for the chosen lesson. If the class has none, it appears as soon as one is begun or assigned. */
    Div onceChosen(SchoolClass schoolClass, Location here, Function<Lesson, Div> content) {
        var holder = new Div();
        Runnable look = () -> chosen(schoolClass, here).map(content).ifPresent(shown -> {
            holder.removeAll();
            holder.add(shown);
        });
        holder.add(none(schoolClass), new RefreshTimer(look));
        look.run();
        return holder;
    }

    /** The lesson as it is served now, since it may be published again while a class works on it. */
    Lesson latest(Lesson lesson) {
        return catalog.find(lesson.id()).map(Revision::lesson).orElse(lesson);
    }

    private Optional<Lesson> chosen(SchoolClass schoolClass, Location here) {
        return here.getQueryParameters()
                .getSingleParameter("lesson")
                .flatMap(catalog::find)
                .map(Revision::lesson)
                .or(() -> offered(schoolClass).stream().findFirst());
    }

    /** Goes to the same tab for another lesson. */
    final class Picker extends Select<String> {
        private final SchoolClass schoolClass;
        private final Lesson chosen;
        private Map<String, String> titles = Map.of();

        Picker(SchoolClass schoolClass, String tab, Lesson chosen) {
            this.schoolClass = schoolClass;
            this.chosen = chosen;
            addClassName("report-lesson");
            setAriaLabel("Lesson");
            setItemLabelGenerator(id -> titles.getOrDefault(id, id));
            addValueChangeListener(change -> {
                if (change.isFromClient()) {
                    UI.getCurrent()
                            .navigate(
                                    ClassPage.address(schoolClass, tab),
                                    QueryParameters.of("lesson", change.getValue()));
                }
            });
            read();
        }

        /** A change of order alone is ignored, or the list would jump while students work on two lessons. */
        void read() {
            var now = new LinkedHashMap<String, String>();
            offered(schoolClass).forEach(lesson -> now.put(lesson.id(), lesson.title()));
            now.putIfAbsent(chosen.id(), chosen.title());
            if (!now.equals(titles)) {
                titles = now;
                setItems(now.keySet());
                setValue(chosen.id());
            }
        }
    }

    Picker picker(SchoolClass schoolClass, String tab, Lesson chosen) {
        return new Picker(schoolClass, tab, chosen);
    }

    private static Section none(SchoolClass schoolClass) {
        return panel(
                "Nothing to show yet",
                note("This page fills in as soon as a student begins a lesson, or you assign one."),
                new Paragraph(new Anchor(ClassPage.address(schoolClass, "lessons"), "Assign a lesson")));
    }
}
