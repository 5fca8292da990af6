package dev.pinion.ui.dashboard;

import static dev.pinion.ui.Elements.note;
import static dev.pinion.ui.Elements.styled;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H3;
import com.vaadin.flow.component.html.Section;
import com.vaadin.flow.component.html.Span;
import dev.pinion.account.Account;
import dev.pinion.account.PasswordSlip;
import dev.pinion.classroom.People;
import dev.pinion.ui.AccountPages;
import dev.pinion.ui.Buttons;
import dev.pinion.ui.CurrentUser;
import dev.pinion.ui.Dialogs;
import dev.pinion.ui.Elements;
import java.util.List;
import java.util.function.Consumer;

/** One-time passwords, laid out to be printed and cut apart. */
final class PasswordSlips extends Div {
    PasswordSlips(List<PasswordSlip> slips, Runnable done) {
        Button print = Buttons.primary("Print", () -> UI.getCurrent().getPage().executeJs("setTimeout(print)"));
        print.focus();
        Section advice = Panels.panel(
                Elements.count(slips.size(), "sign-in slip"),
                note("Print or copy them now: the passwords are not shown again. Each works once, to choose another."),
                Elements.actions(print, Buttons.button("Done", done)));
        Div sheet = styled(new Div(), "slips");
        add(styled(advice, "slips-advice"), sheet);
        AccountPages.withSiteAddress(this, site -> slips.forEach(slip -> sheet.add(slip(slip, site))));
    }

    static Button resetButton(People people, Account account, String name, Consumer<PasswordSlip> show) {
        return Buttons.rowButton(
                "Reset password",
                name,
                () -> Dialogs.confirm(
                        "Reset the password of " + name + "?",
                        "They are signed out everywhere, and you get a one-time password to give them.",
                        "Reset",
                        () -> show.accept(people.resetPassword(CurrentUser.get(), account.id()))));
    }

    private static Component slip(PasswordSlip slip, String site) {
        return styled(
                new Div(
                        new H3(slip.account().displayName()),
                        new Span("Go to"),
                        new Span(site + AccountPages.SIGN_IN),
                        new Span("Username"),
                        styled(new Span(slip.account().username()), "slip-username"),
                        new Span("Password"),
                        styled(new Span(slip.password()), "slip-password"),
                        note("You will then choose a password of your own.")),
                "slip");
    }
}
