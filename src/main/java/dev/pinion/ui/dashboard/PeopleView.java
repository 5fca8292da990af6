package dev.pinion.ui.dashboard;

import static dev.pinion.ui.Buttons.rowButton;
import static dev.pinion.ui.Dialogs.confirm;
import static dev.pinion.ui.Elements.styled;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.button.ButtonVariant;
import com.vaadin.flow.component.dependency.StyleSheet;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.select.Select;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import dev.pinion.account.Account;
import dev.pinion.account.PasswordSlip;
import dev.pinion.account.Person;
import dev.pinion.account.Role;
import dev.pinion.classroom.Namesakes;
import dev.pinion.classroom.People;
import dev.pinion.connect.Connections;
import dev.pinion.connect.link.WaysIn;
import dev.pinion.storage.DailyBackups;
import dev.pinion.ui.Buttons;
import dev.pinion.ui.CurrentUser;
import dev.pinion.ui.Dialogs;
import dev.pinion.ui.Elements;
import dev.pinion.ui.SiteLayout;
import dev.pinion.ui.Toasts;
import dev.pinion.workflow.PersonalData;
import jakarta.annotation.security.RolesAllowed;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Every account, for an admin. */
@Route(value = "people", layout = SiteLayout.class)
@PageTitle("People · Pinion")
@RolesAllowed("ADMIN")
@StyleSheet("widgets/dashboard.css")
public final class PeopleView extends Div implements BeforeEnterObserver {
    private static final int MAX_SHOWN = 50;

    private final People people;
    private final WaysIn waysIn;
    private final boolean connected;
    private final Optional<DailyBackups> backups;
    private final TextField search = PersonSearch.field();
    private final Div list = new Div();

    PeopleView(People people, WaysIn waysIn, Connections connections, Optional<DailyBackups> backups) {
        this.backups = backups;
        this.people = people;
        this.waysIn = waysIn;
        connected = connections.any();
        addClassName("dash");
        search.addValueChangeListener(change -> fill());
    }

    @Override
    public void beforeEnter(BeforeEnterEvent event) {
        showList();
    }

    static Div username(Person person) {
        Div cell = Elements.actions(new Span(person.account().username()));
        if (person.disabled()) {
            cell.add(Elements.badge("Disabled", "bad"));
        } else if (person.oneTimePassword()) {
            cell.add(Elements.badge("Slip not used", "plain"));
        } else if (!person.hasPassword()) {
            cell.add(Elements.badge("School sign-in", "plain"));
        }
        return cell;
    }

    static String label(Role role) {
        return switch (role) {
            case STUDENT -> "Student";
            case INSTRUCTOR -> "Instructor";
            case TEACHER -> "Teacher";
            case ADMIN -> "Admin";
        };
    }

    private void showList() {
        removeAll();
        add(
                styled(new Div(new H1("People"), Buttons.primary("New teacher", this::askForTeacher)), "dash-head"),
                styled(new Div(search, list), "dash-panel"));
        fill();
    }

    private void showSlip(PasswordSlip slip) {
        removeAll();
        add(styled(new Div(new H1("People")), "dash-head"), new PasswordSlips(List.of(slip), this::showList));
    }

    /** Staff come first, because a school has few of them and they are the ones looked for. */
    private void fill() {
        List<Person> all = people.all(CurrentUser.get());
        Function<Account, String> names = Namesakes.amongPeople(all);
        List<Person> found = all.stream()
                .filter(person -> person.matches(search.getValue()))
                .sorted(Comparator.comparing(person -> person.account().role(), Comparator.reverseOrder()))
                .toList();
        var table = new Table("Accounts", "Name", "Username", "Role", "Actions");
        found.stream().limit(MAX_SHOWN).forEach(person -> {
            Account account = person.account();
            String name = names.apply(account);
            table.addRow(account.displayName(), username(person), role(account, name), actions(person, name));
        });
        list.removeAll();
        table.setVisible(!found.isEmpty());
        list.add(table, PersonSearch.leftOut(found.size(), MAX_SHOWN));
    }

    private Component role(Account account, String name) {
        var select = new Select<Role>();
        select.setItems(Role.values());
        select.setItemLabelGenerator(PeopleView::label);
        select.setValue(account.role());
        select.setAriaLabel("Role: " + name);
        select.addValueChangeListener(change -> {
            if (change.isFromClient()) {
                select.setValue(account.role());
                confirm(
                        "Change the role of " + name + " to " + label(change.getValue()) + "?",
                        "They are signed out everywhere, and have the new role when they sign in.",
                        "Change role",
                        thenFill(() -> people.changeRole(CurrentUser.get(), account.id(), change.getValue())
                                .forEach(slip -> {
                                    showSlip(slip);
                                    Toasts.news("A teacher could sign in as " + name
                                            + ", so this slip replaces all their ways in.");
                                })));
            }
        });
        return select;
    }

    private Component actions(Person person, String name) {
        Account account = person.account();
        Runnable toggle = thenFill(() -> people.setDisabled(CurrentUser.get(), account.id(), !person.disabled()));
        Button access = person.disabled()
                ? rowButton("Enable", name, toggle)
                : rowButton(
                        "Disable",
                        name,
                        () -> confirm(
                                "Disable " + name + "?",
                                "They are signed out at once. Their work is kept.",
                                "Disable",
                                toggle));
        var export = new Anchor(PersonalData.address(account.id()), "Export");
        export.setRouterIgnore(true);
        export.setAriaLabel("Export: " + name);
        Button erase = rowButton(
                "Erase",
                name,
                () -> confirm(
                        "Erase " + name + " for good?",
                        "Their account and all their work are deleted. This cannot be undone. Classes that only they teach go to you. "
                                + BackupPanel.whatOutlastsErasing(backups),
                        "Erase",
                        thenFill(() -> people.erase(CurrentUser.get(), account.id()))));
        erase.addThemeVariants(ButtonVariant.LUMO_ERROR);
        Div actions = Elements.actions(access, export, erase);
        if (connected) {
            actions.addComponentAsFirst(
                    rowButton("Sign-ins", name, () -> new SignInsDialog(waysIn, account, name).open()));
        }
        if (account.id() != CurrentUser.get().id()) {
            actions.addComponentAsFirst(PasswordSlips.resetButton(people, account, name, this::showSlip));
        }
        return actions;
    }

    /** An admin who has just given up the role has no list to see. */
    private Runnable thenFill(Runnable change) {
        return () -> {
            change.run();
            Toasts.showingRefusal(this::fill);
        };
    }

    private void askForTeacher() {
        var name = new TextField("Name");
        name.setAutofocus(true);
        var username = new TextField("Username");
        username.setHelperText("You get a one-time password to give them.");
        Dialogs.ask(
                "New teacher",
                "Create teacher",
                () -> showSlip(people.create(CurrentUser.get(), username.getValue(), name.getValue(), Role.TEACHER)),
                name,
                username);
    }
}
