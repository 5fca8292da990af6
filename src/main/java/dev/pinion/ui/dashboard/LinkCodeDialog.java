package dev.pinion.ui.dashboard;

import static dev.pinion.ui.Elements.note;
import static dev.pinion.ui.Elements.styled;

import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.dialog.Dialog;
import com.vaadin.flow.component.html.Paragraph;
import dev.pinion.account.Account;
import dev.pinion.connect.link.LinkCodes;
import dev.pinion.ui.BrowserTime;
import dev.pinion.ui.Buttons;
import dev.pinion.ui.CurrentUser;

/** Shows a new link code for one student. */
final class LinkCodeDialog extends Dialog {
    private LinkCodeDialog(String name, LinkCodes.Issued issued) {
        setHeaderTitle("Link code for " + name);
        setWidth("28rem");
        add(
                styled(new Paragraph(issued.code()), "link-code"),
                new Paragraph(
                        "They sign in through the school, open Ways to sign in under their name, and enter this code."
                                + " That sign-in and this account then become one."),
                note("Give it to nobody else. It works once, until " + BrowserTime.format(issued.expiresAt())
                        + ", and is not shown again."));
        getFooter().add(Buttons.button("Done", this::close));
    }

    static Button button(LinkCodes codes, Account student, String name) {
        return Buttons.rowButton(
                "Link code", name, () -> new LinkCodeDialog(name, codes.issue(CurrentUser.get(), student.id())).open());
    }
}
