package dev.pinion.ui.dashboard;

import static dev.pinion.ui.Elements.note;
import static dev.pinion.ui.Elements.styled;

import com.vaadin.flow.component.dialog.Dialog;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.ListItem;
import com.vaadin.flow.component.html.UnorderedList;
import dev.pinion.account.Account;
import dev.pinion.connect.link.WaysIn;
import dev.pinion.ui.Buttons;
import dev.pinion.ui.CurrentUser;
import dev.pinion.ui.Dialogs;
import dev.pinion.ui.Elements;
import java.util.List;

/** Shows an admin which outside sign-ins open an account, and removes one that is somebody else's. */
final class SignInsDialog extends Dialog {
    SignInsDialog(WaysIn waysIn, Account account, String name) {
        setHeaderTitle("Sign-ins of " + name);
        setWidth("28rem");
        List<WaysIn.Linked> all =
                waysIn.ofPerson(CurrentUser.get(), account.id()).linked();
        UnorderedList list = styled(new UnorderedList(), "ruled-list");
        for (WaysIn.Linked linked : all) {
            String where = linked.connection().name();
            list.add(new ListItem(
                    new Div(Elements.strong(where), note(linked.name())),
                    Buttons.rowButton(
                            "Unlink",
                            where,
                            () -> Dialogs.confirm(
                                    "Unlink " + where + " from " + name + "?",
                                    "They are signed out everywhere. Whoever comes from there next gets a new, empty account.",
                                    "Unlink",
                                    () -> {
                                        waysIn.revoke(
                                                CurrentUser.get(),
                                                account.id(),
                                                linked.connection().id());
                                        close();
                                    }))));
        }
        add(
                note(
                        all.isEmpty()
                                ? "No LMS or provider opens this account."
                                : "These open the account, whatever its password."),
                list);
        getFooter().add(Buttons.button("Done", this::close));
    }
}
