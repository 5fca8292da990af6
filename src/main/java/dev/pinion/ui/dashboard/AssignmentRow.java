package dev.pinion.ui.dashboard;

import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.textfield.TextField;
import dev.pinion.classroom.SchoolClass;
import dev.pinion.lesson.Lesson;
import dev.pinion.progress.Assignment;
import dev.pinion.progress.Assignments;
import dev.pinion.refusal.RefusedException;
import dev.pinion.ui.BrowserTime;
import dev.pinion.ui.CurrentUser;
import dev.pinion.ui.Elements;
import dev.pinion.ui.Toasts;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Whether one lesson is assigned, and when it is due. A change to one field is applied to what is stored, which another
 * tab may have changed, and the outcome is said in words.
 */
final class AssignmentRow extends Div {
    private static final LocalTime END_OF_DAY = LocalTime.of(23, 59);

    private final Assignments assignments;
    private final SchoolClass schoolClass;
    private final Lesson lesson;
    private final TypedTimes times = new TypedTimes(BrowserTime.locale());
    private final Checkbox assigned;
    private final DateField date = new DateField(null, day -> save(() -> changeDate(day)));
    private final TextField time = new TextField();
    private final FieldError timeError = new FieldError(time);
    private final Paragraph saved = Elements.announced(Elements.note(""));
    private Optional<Assignment> shown = Optional.empty();
    private LocalTime dueTime = END_OF_DAY;

    AssignmentRow(Assignments assignments, SchoolClass schoolClass, Lesson lesson, List<Assignment> given) {
        this.assignments = assignments;
        this.schoolClass = schoolClass;
        this.lesson = lesson;
        assigned = new Checkbox(lesson.title(), change -> {
            if (change.isFromClient()) {
                save(() -> changeAssigned(change.getValue()));
            }
        });
        date.setPlaceholder("No due date");
        date.setAriaLabel("Due date: " + lesson.title());
        date.setClearButtonVisible(true);
        time.setAriaLabel("Due time: " + lesson.title());
        time.addValueChangeListener(change -> {
            if (change.isFromClient()) {
                readTime(change.getValue());
            }
        });
        addClassName("assign");
        add(new Div(assigned, saved), Elements.actions(date, time), date.error(), timeError);
        show(among(given));
    }

    /** Leaves the fields alone unless there is news, since the teacher may be typing. */
    void follow(List<Assignment> given) {
        if (!among(given).equals(shown)) {
            show(among(given));
        }
    }

    private void readTime(String typed) {
        try {
            LocalTime read = typed.isBlank() ? END_OF_DAY : times.read(typed);
            timeError.clear();
            save(() -> changeTime(read));
        } catch (RefusedException refused) {
            timeError.show(refused);
            time.setValue(times.format(dueTime));
        }
    }

    /** The change finds the fields holding what is stored. */
    private void save(Runnable change) {
        Toasts.showingRefusal(() -> {
            showStored();
            change.run();
            showStored();
        });
    }

    private void changeAssigned(boolean wanted) {
        if (!wanted) {
            assignments.withdraw(CurrentUser.get(), schoolClass.id(), lesson.id());
        } else if (shown.isEmpty()) {
            assign(date.getValue(), dueTime);
        }
    }

    private void changeDate(@Nullable LocalDate day) {
        if (shown.isEmpty()) {
            throw new RefusedException("This lesson is no longer assigned. Tick it again to give it a date.");
        }
        assign(day, dueTime);
    }

    private void changeTime(LocalTime at) {
        if (shown.flatMap(Assignment::due).isEmpty()) {
            throw new RefusedException("This lesson no longer has a due date. Give it one first.");
        }
        assign(date.getValue(), at);
    }

    private void assign(@Nullable LocalDate day, LocalTime at) {
        Instant due =
                day == null ? null : day.atTime(at).atZone(BrowserTime.zone()).toInstant();
        assignments.assign(CurrentUser.get(), schoolClass.id(), lesson.id(), due);
    }

    private Optional<Assignment> among(List<Assignment> given) {
        return given.stream()
                .filter(assignment -> assignment.lesson().id().equals(lesson.id()))
                .findFirst();
    }

    private void showStored() {
        show(among(assignments.inClass(CurrentUser.get(), schoolClass.id())));
    }

    /** A withdrawn lesson's hidden fields keep their values, so that ticking it again undoes a slip. */
    private void show(Optional<Assignment> stored) {
        shown = stored;
        Optional<ZonedDateTime> due = stored.flatMap(Assignment::due).map(at -> at.atZone(BrowserTime.zone()));
        if (stored.isPresent()) {
            date.setValue(due.map(ZonedDateTime::toLocalDate).orElse(null));
        } else {
            date.error().clear();
        }
        due.ifPresentOrElse(at -> dueTime = at.toLocalTime(), timeError::clear);
        assigned.setValue(stored.isPresent());
        time.setValue(times.format(dueTime));
        date.setVisible(stored.isPresent());
        time.setVisible(due.isPresent());
        saved.setText(due.map(this::inWords).orElse(""));
    }

    private String inWords(ZonedDateTime due) {
        return "Due " + Formats.dates("EEEE d MMMM yyyy").format(due) + " at " + times.format(due.toLocalTime())
                + (due.toInstant().isBefore(Instant.now()) ? ", which has passed" : "");
    }
}
