package dev.pinion.ui.dashboard;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.datepicker.DatePicker;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Section;
import com.vaadin.flow.component.timepicker.TimePicker;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.Route;
import dev.pinion.catalog.Catalog;
import dev.pinion.catalog.Revision;
import dev.pinion.classroom.Classes;
import dev.pinion.classroom.SchoolClass;
import dev.pinion.lesson.Lesson;
import dev.pinion.progress.Assignment;
import dev.pinion.progress.Assignments;
import dev.pinion.ui.BrowserTime;
import dev.pinion.ui.CurrentUser;
import dev.pinion.ui.Elements;
import dev.pinion.ui.SiteLayout;
import dev.pinion.ui.Toasts;
import jakarta.annotation.security.RolesAllowed;
import java.time.Instant;
import java.time.LocalTime;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Assigns lessons to a class. Each change is saved as it is made. */
@Route(value = ClassPage.ROUTE + "lessons", layout = SiteLayout.class)
@RolesAllowed({"TEACHER", "ADMIN"})
public final class ClassLessonsView extends ClassPage {
    private static final LocalTime END_OF_DAY = LocalTime.of(23, 59);

    private final Catalog catalog;
    private final Assignments assignments;

    ClassLessonsView(Classes classes, Catalog catalog, Assignments assignments) {
        super(classes);
        this.catalog = catalog;
        this.assignments = assignments;
    }

    @Override
    Component content(SchoolClass schoolClass, BeforeEnterEvent event) {
        List<Assignment> given = assignments.inClass(CurrentUser.get(), schoolClass.id());
        Section panel = Panels.panel(
                "Assigned lessons",
                Elements.note(
                        "Tick a lesson to put it at the top of your students' course page. Changes are saved at once."
                                + " Times are in your zone, " + BrowserTime.zone() + "; students see their own."));
        for (Revision revision : catalog.revisions()) {
            Lesson lesson = revision.lesson();
            panel.add(new Row(
                    schoolClass,
                    lesson,
                    given.stream()
                            .filter(assignment -> assignment.lesson().id().equals(lesson.id()))
                            .findFirst()));
        }
        return panel;
    }

    private final class Row extends Div {
        private final Checkbox assigned;
        private final DatePicker date = BrowserTime.datePicker();
        private final TimePicker time = new TimePicker();

        Row(SchoolClass schoolClass, Lesson lesson, Optional<Assignment> assignment) {
            assigned = new Checkbox(lesson.title(), assignment.isPresent());
            date.setPlaceholder("No due date");
            date.setAriaLabel("Due date: " + lesson.title());
            date.setClearButtonVisible(true);
            time.setLocale(Locale.UK);
            time.setAriaLabel("Due time: " + lesson.title());
            time.setValue(END_OF_DAY);
            assignment
                    .flatMap(Assignment::due)
                    .map(due -> due.atZone(BrowserTime.zone()))
                    .ifPresent(due -> {
                        date.setValue(due.toLocalDate());
                        time.setValue(due.toLocalTime());
                    });

            Runnable save = () -> Toasts.showingRefusal(() -> save(schoolClass, lesson));
            assigned.addValueChangeListener(change -> save.run());
            date.addValueChangeListener(change -> save.run());
            time.addValueChangeListener(change -> save.run());
            addClassName("assign");
            add(assigned, Elements.actions(date, time));
            reveal();
        }

        private void save(SchoolClass schoolClass, Lesson lesson) {
            if (assigned.getValue()) {
                Instant due = date.getOptionalValue()
                        .map(day -> day.atTime(time.getOptionalValue().orElse(END_OF_DAY))
                                .atZone(BrowserTime.zone())
                                .toInstant())
                        .orElse(null);
                assignments.assign(CurrentUser.get(), schoolClass.id(), lesson.id(), due);
            } else {
                assignments.withdraw(CurrentUser.get(), schoolClass.id(), lesson.id());
            }
            reveal();
        }

        private void reveal() {
            date.setVisible(assigned.getValue());
            time.setVisible(assigned.getValue() && !date.isEmpty());
        }
    }
}
