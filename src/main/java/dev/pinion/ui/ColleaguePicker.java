package dev.pinion.ui;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.select.Select;
import dev.pinion.account.Account;
import dev.pinion.refusal.RefusedException;
import java.util.List;
import java.util.function.Consumer;

/** A menu of staff, and a button that adds the chosen one to something. */
public final class ColleaguePicker extends Div {
    public ColleaguePicker(String label, List<Account> candidates, Consumer<Account> add) {
        var menu = new Select<Account>();
        menu.setAriaLabel(label);
        menu.setPlaceholder(label);
        menu.setItems(candidates);
        menu.setItemLabelGenerator(account -> account.displayName() + " (" + account.username() + ")");
        add(
                menu,
                Buttons.button(
                        "Add",
                        () -> add.accept(menu.getOptionalValue()
                                .orElseThrow(() -> new RefusedException("Choose someone from the menu first.")))));
        addClassNames("actions", "colleague-picker");
        setVisible(!candidates.isEmpty());
    }
}
