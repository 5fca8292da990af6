package dev.pinion.ui.account;

import static java.util.Objects.requireNonNull;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import com.vaadin.flow.server.VaadinServletRequest;
import com.vaadin.flow.server.auth.AnonymousAllowed;
import dev.pinion.account.Account;
import dev.pinion.account.Accounts;
import dev.pinion.account.SignIn;
import dev.pinion.account.throttle.Throttle;
import dev.pinion.connect.link.WaysIn;
import dev.pinion.refusal.RefusedException;
import dev.pinion.ui.AccountCookie;
import dev.pinion.ui.AccountPages;
import dev.pinion.ui.CurrentUser;
import dev.pinion.ui.SiteLayout;

/** Changes one's own password. It turns visitors away itself, because the guard would make them guests. */
@Route(value = AccountPages.PASSWORD, layout = SiteLayout.class)
@PageTitle("Change password · Pinion")
@AnonymousAllowed
public final class PasswordView extends Div implements BeforeEnterObserver {
    private final Throttle throttle;
    private final Accounts accounts;
    private final AccountCookie cookie;
    private final SignInFlow flow;
    private final WaysIn waysIn;

    PasswordView(Throttle throttle, Accounts accounts, AccountCookie cookie, SignInFlow flow, WaysIn waysIn) {
        this.waysIn = waysIn;
        this.throttle = throttle;
        this.accounts = accounts;
        this.cookie = cookie;
        this.flow = flow;
    }

    @Override
    public void beforeEnter(BeforeEnterEvent event) {
        CurrentUser.member().ifPresentOrElse(account -> show(form(account)), () -> AccountPages.askToSignIn(event));
    }

    private AccountForm form(Account account) {
        if (!waysIn.of(account).password()) {
            var none = new AccountForm(
                    "You have no password", "You sign in through your school, so there is none to change here.");
            none.offer("A teacher or an admin can give you one.", AccountPages.SIGN_INS, "See your ways to sign in");
            return none;
        }
        var form = new AccountForm("Change password", "");
        flow.sayWhoIsSignedIn(form, account);
        var current = form.askCurrentPassword("Current password");
        var replacement = form.askNewPassword("New password");
        form.submit("Change password", () -> {
            SignIn signIn = cookie.use(VaadinServletRequest.getCurrent())
                    .orElseThrow(() -> new RefusedException("You have been signed out. Reload the page."));
            cookie.issue(throttle.password(CurrentUser.caller(), requireNonNull(account.username()), () -> {
                accounts.changePassword(account, current.getValue(), replacement.getValue());
                return signIn;
            }));
            var done = new AccountForm("Password changed", "You have been signed out of every other browser.");
            done.offer("That is all.", ".", "Go to the lessons");
            show(done);
        });
        return form;
    }

    private void show(AccountForm form) {
        removeAll();
        add(form);
    }
}
