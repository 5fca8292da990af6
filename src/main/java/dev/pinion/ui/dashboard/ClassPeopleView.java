package dev.pinion.ui.dashboard;

import static dev.pinion.ui.Buttons.button;
import static dev.pinion.ui.Buttons.rowButton;
import static dev.pinion.ui.Dialogs.confirm;
import static dev.pinion.ui.Elements.actions;
import static dev.pinion.ui.Elements.count;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.Route;
import dev.pinion.account.Account;
import dev.pinion.account.PasswordSlip;
import dev.pinion.account.Person;
import dev.pinion.account.Role;
import dev.pinion.classroom.Classes;
import dev.pinion.classroom.JoinCodes;
import dev.pinion.classroom.People;
import dev.pinion.classroom.SchoolClass;
import dev.pinion.classroom.roster.Rosters;
import dev.pinion.ui.Buttons;
import dev.pinion.ui.CurrentUser;
import dev.pinion.ui.Elements;
import dev.pinion.ui.SiteLayout;
import jakarta.annotation.security.RolesAllowed;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Who is in a class, and the two ways in: the join code and a roster. The list grows as students join. */
@Route(value = ClassPage.ROUTE + "people", layout = SiteLayout.class)
@RolesAllowed({"TEACHER", "ADMIN"})
public final class ClassPeopleView extends ClassPage {
    private static final int MAX_SHOWN = 100;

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
        show(new Div(
                Elements.styled(new Div(new JoinPanel(codes, schoolClass), list), "dash-beside"),
                new RefreshTimer(read)));
    }

    private Component members(SchoolClass schoolClass, List<Person> members) {
        Div tools = actions(Buttons.primary("Import a roster", () -> showImport(schoolClass)));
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
                ? Elements.note("Nobody has joined yet. Show the code to your class, or import a roster.")
                : members.size() > MAX_SHOWN ? searchable(schoolClass, members) : table(schoolClass, members);
        return Panels.panel(count(members.size(), "student"), tools, list);
    }

    private Component searchable(SchoolClass schoolClass, List<Person> members) {
        TextField search = PersonSearch.field();
        var results = new Div();
        Runnable fill = () -> {
            List<Person> found = members.stream()
                    .filter(member -> member.matches(search.getValue()))
                    .toList();
            results.removeAll();
            results.add(
                    table(schoolClass, found.stream().limit(MAX_SHOWN).toList()),
                    PersonSearch.leftOut(found.size(), MAX_SHOWN));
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
                buttons.add(PasswordSlips.resetButton(people, account, slip -> showSlips(schoolClass, List.of(slip))));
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
                username.add(Elements.badge(PeopleView.label(account.role()), "plain"));
            }
            table.addRow(name, username, buttons);
        }
        return table;
    }

    private void showImport(SchoolClass schoolClass) {
        show(new RosterImport(rosters, schoolClass, slips -> showSlips(schoolClass, slips)));
    }

    private void showSlips(SchoolClass schoolClass, List<PasswordSlip> slips) {
        if (slips.isEmpty()) {
            showMembers(schoolClass);
        } else {
            show(new PasswordSlips(slips, () -> showMembers(schoolClass)));
        }
    }

    private void show(Component content) {
        body.removeAll();
        body.add(content);
    }
}
