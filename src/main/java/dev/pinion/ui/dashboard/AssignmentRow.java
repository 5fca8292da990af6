package dev.pinion.ui.dashboard;

import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.textfield.TextField;
import dev.pinion.classroom.SchoolClass;
import dev.pinion.lesson.Lesson;
import dev.pinion.progress.Assignment;
import dev.pinion.progress.Assignments;
import dev.pinion.ui.BrowserTime;
import dev.pinion.ui.CurrentUser;
import dev.pinion.ui.Elements;
import dev.pinion.ui.Toasts;
import java.time.Instant;
import java.time.LocalTime;
import java.time.ZonedDateTime;
import java.util.Optional;

/** Whether one lesson is assigned, and when it is due. Each change is saved, and what was saved is said in words. */
final class AssignmentRow extends Div {
    private static final LocalTime END_OF_DAY = LocalTime.of(23, 59);

    private final Assignments assignments;
    private final SchoolClass schoolClass;
    private final Lesson lesson;
    private final TypedTimes times = new TypedTimes(BrowserTime.locale());
    private final Checkbox assigned;
    private final DateField date;
    private final TextField time = new TextField();
    private final Paragraph saved = Elements.announced(Elements.note(""));
    private LocalTime dueTime = END_OF_DAY;

    AssignmentRow(Assignments assignments, SchoolClass schoolClass, Lesson lesson, Optional<Assignment> given) {
        this.assignments = assignments;
        this.schoolClass = schoolClass;
        this.lesson = lesson;
        Optional<ZonedDateTime> due = given.flatMap(Assignment::due).map(at -> at.atZone(BrowserTime.zone()));
        assigned = new Checkbox(lesson.title(), given.isPresent(), change -> save());
        date = new DateField(due.map(ZonedDateTime::toLocalDate).orElse(null), day -> save());
        date.setPlaceholder("No due date");
        date.setAriaLabel("Due date: " + lesson.title());
        date.setClearButtonVisible(true);
        time.setAriaLabel("Due time: " + lesson.title());
        DateField.validateByHand(time);
        time.addValueChangeListener(change -> {
            if (change.isFromClient()) {
                readTime(change.getValue());
            }
        });
        addClassName("assign");
        add(new Div(assigned, saved), Elements.actions(date, time));
        show(due);
    }

    private void readTime(String typed) {
        Optional<LocalTime> read = typed.isBlank() ? Optional.of(END_OF_DAY) : times.read(typed);
        time.setInvalid(read.isEmpty());
        if (read.isPresent()) {
            dueTime = read.get();
            save();
        } else {
            time.setErrorMessage(DateField.unreadable(typed, times.format(LocalTime.of(16, 30))));
            time.setValue(times.format(dueTime));
        }
    }

    private void save() {
        Optional<ZonedDateTime> due =
                date.getOptionalValue().map(day -> day.atTime(dueTime).atZone(BrowserTime.zone()));
        Toasts.showingRefusal(() -> {
            if (assigned.getValue()) {
                assignments.assign(
                        CurrentUser.get(),
                        schoolClass.id(),
                        lesson.id(),
                        due.map(ZonedDateTime::toInstant).orElse(null));
            } else {
                assignments.withdraw(CurrentUser.get(), schoolClass.id(), lesson.id());
            }
            show(due);
        });
    }

    private void show(Optional<ZonedDateTime> due) {
        due.ifPresent(at -> dueTime = at.toLocalTime());
        time.setValue(times.format(dueTime));
        date.setVisible(assigned.getValue());
        time.setVisible(assigned.getValue() && due.isPresent());
        saved.setText(due.filter(at -> assigned.getValue()).map(this::inWords).orElse(""));
    }

    private String inWords(ZonedDateTime due) {
        return "Due " + Formats.dates("EEEE d MMMM yyyy").format(due) + " at " + times.format(due.toLocalTime())
                + (due.toInstant().isBefore(Instant.now()) ? ", which has passed" : "");
    }
}
