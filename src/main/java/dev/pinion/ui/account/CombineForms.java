package dev.pinion.ui.account;

import static dev.pinion.ui.Elements.note;
import static dev.pinion.ui.Elements.styled;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.ListItem;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.UnorderedList;
import com.vaadin.flow.component.textfield.PasswordField;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.server.VaadinServletRequest;
import dev.pinion.account.Account;
import dev.pinion.account.AccountRefusal;
import dev.pinion.account.Device;
import dev.pinion.account.Person;
import dev.pinion.account.ProvedAccount;
import dev.pinion.account.SignIn;
import dev.pinion.account.throttle.Throttle;
import dev.pinion.connect.link.AccountCombining;
import dev.pinion.connect.link.Combination;
import dev.pinion.refusal.RefusedException;
import dev.pinion.ui.AccountCookie;
import dev.pinion.ui.AccountPages;
import dev.pinion.ui.Buttons;
import dev.pinion.ui.CurrentUser;
import dev.pinion.ui.Elements;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.springframework.stereotype.Component;

/** The forms by which a member shows that another account is theirs too, and agrees to make the two one. */
@Component
class CombineForms {
    /**
     * What the forms need of their page.
     *
     * @param member refuses once the member's proof has grown old
     */
    record Host(Supplier<ProvedAccount> member, Consumer<AccountForm> show, Runnable back, String next) {}

    private final AccountCombining combining;
    private final Throttle throttle;
    private final AccountCookie cookie;

    CombineForms(AccountCombining combining, Throttle throttle, AccountCookie cookie) {
        this.combining = combining;
        this.throttle = throttle;
        this.cookie = cookie;
    }

    AccountForm askPassword(Host host) {
        var form = new AccountForm("Your other account", "Enter its username and password, or those on your slip.");
        TextField username = form.askUsername();
        PasswordField password = form.askCurrentPassword("Password");
        form.submit(
                "Continue",
                () -> host.show()
                        .accept(confirm(
                                host,
                                throttle.password(
                                        CurrentUser.caller(),
                                        username.getValue(),
                                        () -> combining.byPassword(
                                                host.member().get(), username.getValue(), password.getValue())))));
        form.add(Buttons.quiet("Back", host.back()));
        return form;
    }

    AccountForm askCode(Host host) {
        var form = new AccountForm("Your other account", "Enter the link code that your teacher made for you.");
        TextField code = form.askLinkCode();
        form.submit(
                "Continue",
                () -> host.show()
                        .accept(
                                confirm(
                                        host,
                                        throttle.joinCode(
                                                        CurrentUser.caller(),
                                                        () -> combining.byCode(
                                                                host.member().get(), code.getValue()))
                                                .orElseThrow(
                                                        () -> new RefusedException(
                                                                AccountRefusal.CODE,
                                                                "That code is mistyped, used or too old. Ask your teacher for another.")))));
        form.add(Buttons.quiet("Back", host.back()));
        return form;
    }

    Optional<AccountForm> afterProvider(Host host, String token) {
        return combining.byProvider(host.member().get(), token).map(combination -> confirm(host, combination));
    }

    private AccountForm confirm(Host host, Combination combination) {
        Account own = host.member().get().account();
        Person kept = combining.survivor(combination);
        var form = new AccountForm(
                "Are both of these you?",
                "They become one account, with the work and the classes of both. This cannot be undone.");
        form.add(styled(new UnorderedList(item(own), item(combination.other())), "ruled-list"));
        form.add(new Paragraph("It keeps the username " + kept.account().username()
                + (kept.hasOwnPassword()
                        ? " and its password."
                        : ", and you sign in through your school, with no password.")));
        form.submit("Yes, combine them", () -> {
            Device device = cookie.use(VaadinServletRequest.getCurrent())
                    .map(SignIn::device)
                    .orElse(Device.SHARED);
            cookie.issue(new SignIn(combining.combine(host.member().get(), combination), device));
            SignInFlow.load("/" + AccountPages.link(AccountPages.SIGN_INS, host.next()));
        });
        form.add(Buttons.quiet("No, leave them apart", host.back()));
        return form;
    }

    private static ListItem item(Account account) {
        return new ListItem(new Div(Elements.strong(account.displayName()), note(String.valueOf(account.username()))));
    }
}
