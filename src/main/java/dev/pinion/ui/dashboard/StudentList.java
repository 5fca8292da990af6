package dev.pinion.ui.dashboard;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.textfield.TextField;
import dev.pinion.account.Account;
import dev.pinion.account.Person;
import dev.pinion.account.Role;
import dev.pinion.classroom.Namesakes;
import dev.pinion.ui.Elements;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;

/** A table of students with buttons for each. A long one has a search field. */
final class StudentList extends Div {
    private static final int MAX_SHOWN = 100;

    private final String label;
    private final BiFunction<Account, String, Component> buttons;
    private final TextField search = PersonSearch.field();
    private final Div results = new Div();
    private List<Person> students = List.of();
    private List<Person> onPage = List.of();

    /** @param buttons is given a student, and a name that nobody else on the page has */
    StudentList(String label, BiFunction<Account, String, Component> buttons) {
        this.label = label;
        this.buttons = buttons;
        search.addValueChangeListener(change -> fill());
        add(search, results);
    }

    /** An unchanged list is left alone, so that it keeps the keyboard's focus. */
    void show(List<Person> now, List<Person> nowOnPage) {
        setVisible(!now.isEmpty());
        if (!now.equals(students) || !nowOnPage.equals(onPage)) {
            onPage = nowOnPage;
            students = now;
            search.setVisible(now.size() > MAX_SHOWN || !search.isEmpty());
            fill();
        }
    }

    private void fill() {
        Function<Account, String> names = Namesakes.amongPeople(onPage);
        List<Person> found = students.stream()
                .filter(student -> student.matches(search.getValue()))
                .toList();
        var table = new Table(label, "Name", "Username", "Actions");
        found.stream().limit(MAX_SHOWN).forEach(student -> {
            Account account = student.account();
            Div username = PeopleView.username(student);
            if (account.role() != Role.STUDENT) {
                username.add(Elements.badge(PeopleView.label(account.role()), "plain"));
            }
            table.addRow(account.displayName(), username, buttons.apply(account, names.apply(account)));
        });
        results.removeAll();
        results.add(table, PersonSearch.leftOut(found.size(), MAX_SHOWN));
    }
}
