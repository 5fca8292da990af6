package dev.pinion.ui.dashboard;

import static dev.pinion.ui.Elements.count;
import static dev.pinion.ui.Elements.note;
import static dev.pinion.ui.Elements.styled;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.dependency.StyleSheet;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.ListItem;
import com.vaadin.flow.component.html.UnorderedList;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import dev.pinion.account.Account;
import dev.pinion.classroom.Classes;
import dev.pinion.classroom.Namesakes;
import dev.pinion.classroom.SchoolClass;
import dev.pinion.progress.Assignments;
import dev.pinion.report.ClassGrids;
import dev.pinion.ui.Buttons;
import dev.pinion.ui.CurrentUser;
import dev.pinion.ui.Dialogs;
import dev.pinion.ui.Elements;
import dev.pinion.ui.SiteLayout;
import jakarta.annotation.security.RolesAllowed;
import java.util.List;
import java.util.function.Function;

/** A teacher's classes, or for an admin everyone's. */
@Route(value = "classes", layout = SiteLayout.class)
@PageTitle("Classes · Pinion")
@RolesAllowed({"INSTRUCTOR", "TEACHER", "ADMIN"})
@StyleSheet("widgets/dashboard.css")
public final class ClassesView extends Div implements BeforeEnterObserver {
    private final Classes classes;
    private final Assignments assignments;
    private final ClassGrids grids;

    ClassesView(Classes classes, Assignments assignments, ClassGrids grids) {
        this.classes = classes;
        this.assignments = assignments;
        this.grids = grids;
        addClassName("dash");
    }

    @Override
    public void beforeEnter(BeforeEnterEvent event) {
        removeAll();
        boolean mayCreate = CurrentUser.get().role().appointed();
        Button create = Buttons.primary("New class", this::askForName);
        create.setVisible(mayCreate);
        add(styled(new Div(new H1("Classes"), create), "dash-head"));
        List<SchoolClass> managed = classes.managedBy(CurrentUser.get());
        if (managed.isEmpty()) {
            add(Panels.panel(
                    "No classes yet",
                    note(
                            mayCreate
                                    ? "Make one with New class. Students then join with a code, or you import a roster."
                                    : "Open a Pinion link in a course of your LMS, and its class appears here.")));
            return;
        }
        UnorderedList cards = styled(new UnorderedList(), "dash-cards");
        Function<SchoolClass, String> names = Namesakes.amongClasses(managed);
        managed.forEach(schoolClass -> cards.add(card(schoolClass, names.apply(schoolClass))));
        add(cards);
    }

    private ListItem card(SchoolClass schoolClass, String name) {
        Account actor = CurrentUser.get();
        var card = new ListItem(
                new H2(new Anchor(ClassPage.address(schoolClass), name)),
                note(count(classes.size(actor, schoolClass.id()), "student") + " · "
                        + count(assignments.inClass(actor, schoolClass.id()).size(), "lesson") + " assigned"));
        if (schoolClass.teachers().stream().anyMatch(teacher -> teacher.id() != actor.id())) {
            card.add(note("Taught by " + schoolClass.teacherNames()));
        }
        if (schoolClass.taughtBy(actor)) {
            long stuck = HelpList.students(grids.needingHelp(actor, schoolClass.id()));
            if (stuck > 0) {
                card.add(Elements.actions(Elements.badge(count(stuck, "student") + " stuck", "bad")));
            }
        }
        return styled(card, "dash-panel");
    }

    private void askForName() {
        var name = new TextField("Class name");
        name.setAutofocus(true);
        Dialogs.ask(
                "New class",
                "Create class",
                () -> {
                    SchoolClass created = classes.create(CurrentUser.get(), name.getValue());
                    UI.getCurrent().navigate(ClassPage.address(created, "people"));
                },
                name);
    }
}
