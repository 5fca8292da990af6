package dev.pinion.ui.dashboard;

import static dev.pinion.ui.Elements.note;
import static dev.pinion.ui.Elements.styled;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.ListItem;
import com.vaadin.flow.component.html.Section;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.html.UnorderedList;
import dev.pinion.account.Account;
import dev.pinion.classroom.Classes;
import dev.pinion.classroom.CoTeachers;
import dev.pinion.classroom.SchoolClass;
import dev.pinion.ui.Buttons;
import dev.pinion.ui.ColleaguePicker;
import dev.pinion.ui.CurrentUser;
import dev.pinion.ui.Dialogs;
import java.util.List;
import java.util.Set;

/** Who teaches a class. */
final class TeachersPanel extends Section {
    private record State(List<SchoolClass.Teacher> teachers, Set<Long> fromLms) {}

    private final Classes classes;
    private final CoTeachers coTeachers;
    private final long classId;
    private State shown = new State(List.of(), Set.of());

    TeachersPanel(Classes classes, CoTeachers coTeachers, long classId) {
        this.classes = classes;
        this.coTeachers = coTeachers;
        this.classId = classId;
        addClassName("dash-panel");
    }

    /**
     * An unchanged list is left alone, since the menu may be open.
     *
     * @param fromLms those whom the LMS would only add again
     */
    void read(Set<Long> fromLms) {
        Account actor = CurrentUser.get();
        var now = new State(classes.get(actor, classId).teachers(), fromLms);
        if (now.equals(shown) && getComponentCount() > 0) {
            return;
        }
        shown = now;
        UnorderedList list = styled(new UnorderedList(), "ruled-list");
        for (SchoolClass.Teacher teacher : now.teachers()) {
            var row = new ListItem(new Span(teacher.name()));
            if (now.teachers().size() > 1 && !fromLms.contains(teacher.id())) {
                row.add(Buttons.rowButton("Remove", teacher.name(), () -> confirmRemoving(teacher)));
            }
            list.add(row);
        }
        removeAll();
        add(
                new H2("Teachers"),
                note("Each sees the students’ work and can change the class."),
                list,
                new ColleaguePicker("Add a teacher", coTeachers.candidates(actor, classId), colleague -> {
                    coTeachers.add(actor, classId, colleague.id());
                    read(shown.fromLms());
                }));
    }

    private void confirmRemoving(SchoolClass.Teacher teacher) {
        boolean leaving = teacher.id() == CurrentUser.get().id();
        Dialogs.confirm(
                leaving ? "Stop teaching this class?" : "Remove " + teacher.name() + " from its teachers?",
                "Any of its teachers, or an admin, can add " + (leaving ? "you" : "them") + " again.",
                "Remove",
                () -> {
                    coTeachers.remove(CurrentUser.get(), classId, teacher.id());
                    if (leaving) {
                        UI.getCurrent().navigate("classes");
                    } else {
                        read(shown.fromLms());
                    }
                });
    }
}
