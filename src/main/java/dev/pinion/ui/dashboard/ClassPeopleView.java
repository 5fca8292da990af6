package dev.pinion.ui.dashboard;

import static dev.pinion.ui.Buttons.button;
import static dev.pinion.ui.Buttons.rowButton;
import static dev.pinion.ui.Dialogs.confirm;
import static dev.pinion.ui.Elements.actions;
import static dev.pinion.ui.Elements.count;
import static dev.pinion.ui.Elements.note;
import static dev.pinion.ui.Elements.styled;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.NativeDetails;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Section;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.Route;
import dev.pinion.account.Account;
import dev.pinion.account.PasswordSlip;
import dev.pinion.account.Person;
import dev.pinion.account.Role;
import dev.pinion.classroom.Classes;
import dev.pinion.classroom.CoTeachers;
import dev.pinion.classroom.JoinCodes;
import dev.pinion.classroom.People;
import dev.pinion.classroom.SchoolClass;
import dev.pinion.classroom.roster.Rosters;
import dev.pinion.connect.Connections;
import dev.pinion.connect.course.LinkedClasses;
import dev.pinion.connect.link.LinkCodes;
import dev.pinion.ui.Buttons;
import dev.pinion.ui.CurrentUser;
import dev.pinion.ui.SiteLayout;
import jakarta.annotation.security.RolesAllowed;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Who is in a class, and the ways in: the join code, a roster, or an earlier roster's accounts. The list grows as students join. */
@Route(value = ClassPage.ROUTE + "people", layout = SiteLayout.class)
@RolesAllowed({"INSTRUCTOR", "TEACHER", "ADMIN"})
public final class ClassPeopleView extends ClassPage {
    private final JoinCodes codes;
    private final Rosters rosters;
    private final People people;
    private final CoTeachers coTeachers;
    private final LinkedClasses linked;
    private final LinkCodes linkCodes;
    private final Connections connections;
    private final Div body = new Div();

    ClassPeopleView(
            Classes classes,
            JoinCodes codes,
            Rosters rosters,
            People people,
            CoTeachers coTeachers,
            LinkedClasses linked,
            LinkCodes linkCodes,
            Connections connections) {
        super(classes);
        this.linked = linked;
        this.linkCodes = linkCodes;
        this.connections = connections;
        this.codes = codes;
        this.rosters = rosters;
        this.people = people;
        this.coTeachers = coTeachers;
    }

    @Override
    protected Component content(SchoolClass schoolClass, BeforeEnterEvent event) {
        showMembers(schoolClass);
        return body;
    }

    private void showMembers(SchoolClass schoolClass) {
        show(new Members(schoolClass));
    }

    private final class Members extends Div {
        private final SchoolClass schoolClass;
        private final H2 heading = new H2();
        private final Button newSlips = button("New slips", this::confirmSlips);
        private final Paragraph nobody =
                note("Nobody has joined yet. Show the code to your class, or import a roster.");
        private final StudentList enrolled = new StudentList("Students", this::memberButtons);
        private final StudentList unenrolled = new StudentList("Students without a class", this::unenrolledButtons);
        private final NativeDetails others = styled(new NativeDetails(), "dash-panel unenrolled");
        private final TeachersPanel teachers;
        private final CoursePanel course;
        private final boolean connected = connections.any();
        private Set<Long> fromLms = Set.of();
        private long awaitingSlips;

        Members(SchoolClass schoolClass) {
            this.schoolClass = schoolClass;
            Div tools = actions(Buttons.primary("Import a roster", () -> showImport(schoolClass)), newSlips);
            others.setContent(unenrolled);
            var lists = new Div(styled(new Section(heading, tools, nobody, enrolled), "dash-panel"), others);
            teachers = new TeachersPanel(classes, coTeachers, schoolClass.id());
            course = new CoursePanel(linked, schoolClass.id());
            Div side = styled(new Div(course, new JoinPanel(codes, schoolClass), teachers), "dash-stack");
            add(styled(new Div(side, lists), "dash-beside"), new RefreshTimer(this::read));
            read();
        }

        private void read() {
            List<Person> members = classes.members(CurrentUser.get(), schoolClass.id());
            fromLms = course.read();
            List<Person> made = people.unenrolled(CurrentUser.get());
            List<Person> all = Stream.concat(members.stream(), made.stream()).toList();
            awaitingSlips = members.stream().filter(Person::awaitsSlip).count();
            heading.setText(count(members.size(), "student"));
            newSlips.setVisible(awaitingSlips > 0);
            nobody.setVisible(members.isEmpty());
            enrolled.show(members, all);
            others.setVisible(!made.isEmpty());
            others.setSummaryText(count(made.size(), "student") + " from your rosters, in none of your classes");
            unenrolled.show(made, all);
            teachers.read(fromLms);
        }

        private void confirmSlips() {
            confirm(
                    "Make new slips for " + count(awaitingSlips, "student") + "?",
                    "These are the students who have not used theirs. Their old slips stop working.",
                    "Make slips",
                    () -> showSlips(schoolClass, rosters.reissueSlips(CurrentUser.get(), schoolClass.id())));
        }

        private Component memberButtons(Account account, String name) {
            Button remove = rowButton(
                    "Remove",
                    name,
                    () -> confirm(
                            "Remove " + name + " from the class?",
                            "They keep their account and their work, but you no longer see it.",
                            "Remove",
                            () -> {
                                classes.remove(CurrentUser.get(), schoolClass.id(), account.id());
                                read();
                            }));
            Div buttons = actions();
            if (account.role() == Role.STUDENT
                    && (CurrentUser.get().role().appointed() || !fromLms.contains(account.id()))) {
                buttons.add(reset(account, name));
                if (connected) {
                    buttons.add(LinkCodeDialog.button(linkCodes, account, name));
                }
            }
            if (!fromLms.contains(account.id())) {
                buttons.add(remove);
            }
            return buttons;
        }

        private Component unenrolledButtons(Account account, String name) {
            return actions(reset(account, name), rowButton("Add to this class", name, () -> {
                people.addToClass(CurrentUser.get(), schoolClass.id(), account.id());
                read();
            }));
        }

        private Button reset(Account account, String name) {
            return PasswordSlips.resetButton(people, account, name, slip -> showSlips(schoolClass, List.of(slip)));
        }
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
