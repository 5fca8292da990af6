package dev.pinion.ui.dashboard;

import static dev.pinion.ui.Elements.note;
import static dev.pinion.ui.Elements.styled;

import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Section;
import dev.pinion.connect.course.LinkedClasses;
import dev.pinion.ui.BrowserTime;
import dev.pinion.ui.Buttons;
import dev.pinion.ui.CurrentUser;
import dev.pinion.ui.Elements;
import java.util.Optional;
import java.util.Set;

/** Says that a class's roster follows its LMS's, and how that is going. It is hidden for any other class. */
final class CoursePanel extends Section {
    private final LinkedClasses linked;
    private final long classId;
    private Optional<LinkedClasses.Course> shown = Optional.empty();

    CoursePanel(LinkedClasses linked, long classId) {
        this.linked = linked;
        this.classId = classId;
        addClassName("dash-panel");
        setVisible(false);
    }

    /** Returns the ids of those whom the LMS put in the class. */
    Set<Long> read() {
        Optional<LinkedClasses.Course> now = linked.course(CurrentUser.get(), classId);
        if (!now.equals(shown)) {
            shown = now;
            setVisible(now.isPresent());
            now.ifPresent(this::show);
        }
        return now.map(LinkedClasses.Course::members).orElse(Set.of());
    }

    private void show(LinkedClasses.Course course) {
        String lms = course.lms().name();
        LinkedClasses.Roster roster = course.roster();
        removeAll();
        add(new H2("From " + lms));
        if (!course.lms().active()) {
            add(styled(new Paragraph("An admin has switched the connection off."), "dash-alert"));
        } else if (!roster.shared()) {
            add(note(lms + " does not share its roster, so students appear when they first open a lesson."));
        } else {
            add(
                    note("Add and remove people in " + lms + ", and this class follows."),
                    Elements.announced(note(
                            roster.due()
                                    ? "Reading the roster…"
                                    : roster.readAt()
                                            .map(at -> "Last read " + BrowserTime.format(at) + ".")
                                            .orElse("Not read yet."))));
            roster.failure()
                    .ifPresent(failure -> add(styled(new Paragraph(failure + " Nobody was removed."), "dash-alert")));
            add(Elements.actions(Buttons.button("Read it now", () -> {
                linked.readRoster(CurrentUser.get(), classId);
                read();
            })));
        }
    }
}
