package dev.pinion.ui.dashboard;

import static dev.pinion.ui.dashboard.Parts.actions;
import static dev.pinion.ui.dashboard.Parts.button;
import static dev.pinion.ui.dashboard.Parts.confirm;
import static dev.pinion.ui.dashboard.Parts.count;
import static dev.pinion.ui.dashboard.Parts.rowButton;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.Route;
import dev.pinion.school.Account;
import dev.pinion.school.Classes;
import dev.pinion.school.JoinCodes;
import dev.pinion.school.People;
import dev.pinion.school.Person;
import dev.pinion.school.Role;
import dev.pinion.school.Rosters;
import dev.pinion.school.SchoolClass;
import dev.pinion.school.Slip;
import dev.pinion.ui.CurrentUser;
import dev.pinion.ui.Shell;
import jakarta.annotation.security.RolesAllowed;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Who is in a class, and the two ways in: the join code and a roster. The list grows as students join. */
@Route(value = ClassPage.ROUTE + "people", layout = Shell.class)
@RolesAllowed({"TEACHER", "ADMIN"})
public final class ClassPeopleView extends ClassPage {
    private static final int MOST_SHOWN = 100;

    private final JoinCodes codes;
    private final Rosters rosters;
    private final People people;
    private final Div body = new Div();
    private @Nullable List<Person> listed;

    ClassPeopleView(Classes classes, JoinCodes codes, Rosters rosters, People people) {
        super(classes);
        this.codes = codes;
        this.rosters = rosters;
        this.people = people;
    }

    @Override
    Component content(SchoolClass schoolClass, BeforeEnterEvent event) {
        showMembers(schoolClass);
        return body;
    }

    private void showMembers(SchoolClass schoolClass) {
        var list = new Div();
        Runnable read = () -> {
            List<Person> members = classes.members(CurrentUser.get(), schoolClass.id());
            if (!members.equals(listed)) {
                listed = members;
                list.removeAll();
                list.add(members(schoolClass, members));
            }
        };
        listed = null;
        read.run();
        show(new Div(Parts.styled(new Div(new JoinPanel(codes, schoolClass), list), "dash-beside"), new Pulse(read)));
    }

    private Component members(SchoolClass schoolClass, List<Person> members) {
        Div tools = actions(Parts.primary("Import a roster", () -> showImport(schoolClass)));
        long waiting = members.stream().filter(Person::awaitsSlip).count();
        if (waiting > 0) {
            tools.add(button(
                    "New slips",
                    () -> confirm(
                            "Make new slips for " + count(waiting, "student") + "?",
                            "These are the students who have not used theirs. Their old slips stop working.",
                            "Make slips",
                            () -> showSlips(schoolClass, rosters.reissueSlips(CurrentUser.get(), schoolClass.id())))));
        }
        Component list = members.isEmpty()
                ? Parts.note("Nobody has joined yet. Show the code to your class, or import a roster.")
                : members.size() > MOST_SHOWN ? searchable(schoolClass, members) : table(schoolClass, members);
        return Parts.panel(count(members.size(), "student"), tools, list);
    }

    private Component searchable(SchoolClass schoolClass, List<Person> members) {
        TextField search = Parts.personSearch();
        var results = new Div();
        Runnable fill = () -> {
            List<Person> found = members.stream()
                    .filter(member -> member.matches(search.getValue()))
                    .toList();
            results.removeAll();
            results.add(
                    table(schoolClass, found.stream().limit(MOST_SHOWN).toList()),
                    Parts.leftOut(found.size(), MOST_SHOWN));
        };
        search.addValueChangeListener(change -> fill.run());
        fill.run();
        return new Div(search, results);
    }

    private Table table(SchoolClass schoolClass, List<Person> members) {
        var table = new Table("Students", "Name", "Username", "Actions");
        for (Person member : members) {
            Account account = member.account();
            String name = account.displayName();
            Div buttons = actions();
            if (account.role() == Role.STUDENT) {
                buttons.add(Slips.resetButton(people, account, slip -> showSlips(schoolClass, List.of(slip))));
            }
            buttons.add(rowButton(
                    "Remove",
                    name,
                    () -> confirm(
                            "Remove " + name + " from the class?",
                            "They keep their account and their work, but you no longer see it.",
                            "Remove",
                            () -> {
                                classes.remove(CurrentUser.get(), schoolClass.id(), account.id());
                                showMembers(schoolClass);
                            })));
            Div username = PeopleView.username(member);
            if (account.role() != Role.STUDENT) {
                username.add(Parts.badge(PeopleView.label(account.role()), "plain"));
            }
            table.addRow(name, username, buttons);
        }
        return table;
    }

    private void showImport(SchoolClass schoolClass) {
        show(new RosterImport(rosters, schoolClass, slips -> showSlips(schoolClass, slips)));
    }

    private void showSlips(SchoolClass schoolClass, List<Slip> slips) {
        if (slips.isEmpty()) {
            showMembers(schoolClass);
        } else {
            show(new Slips(slips, () -> showMembers(schoolClass)));
        }
    }

    private void show(Component content) {
        body.removeAll();
        body.add(content);
    }
}
