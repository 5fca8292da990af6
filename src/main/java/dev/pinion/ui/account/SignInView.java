package dev.pinion.ui.account;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.Location;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import com.vaadin.flow.server.auth.AnonymousAllowed;
import dev.pinion.account.Account;
import dev.pinion.account.Accounts;
import dev.pinion.account.OneTimePasswordException;
import dev.pinion.account.throttle.Throttle;
import dev.pinion.ui.AccountPages;
import dev.pinion.ui.CurrentUser;
import dev.pinion.ui.SiteLayout;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Signs in to an account that exists, bringing along what was done as a guest. */
@Route(value = AccountPages.SIGN_IN, layout = SiteLayout.class)
@PageTitle("Sign in · Pinion")
@AnonymousAllowed
public final class SignInView extends Div implements BeforeEnterObserver {
    private final Throttle throttle;
    private final Accounts accounts;
    private final SignInFlow flow;

    SignInView(Throttle throttle, Accounts accounts, SignInFlow flow) {
        this.throttle = throttle;
        this.accounts = accounts;
        this.flow = flow;
    }

    @Override
    public void beforeEnter(BeforeEnterEvent event) {
        if (flow.skipIfSignedIn(event)) {
            return;
        }
        Location here = event.getLocation();
        var form = new AccountForm(
                "Sign in",
                CurrentUser.find().isPresent()
                        ? "What you have done as a guest will be added to your account."
                        : "Carry on where you left off.");
        var username = form.askUsername();
        var password = form.askCurrentPassword("Password");
        form.submit("Sign in", () -> {
            try {
                signIn(
                        here,
                        username.getValue(),
                        visitor -> accounts.signIn(username.getValue(), password.getValue(), visitor));
            } catch (OneTimePasswordException e) {
                askForOwnPassword(here, username.getValue(), password.getValue());
            }
        });
        form.add(new Paragraph("Forgotten your password? Your teacher or the site's admin can reset it."));
        form.offer("New here?", AccountPages.link(AccountPages.SIGN_UP, here), "Create an account");
        removeAll();
        add(form);
    }

    private void askForOwnPassword(Location here, String username, String oneTime) {
        var form = new AccountForm(
                "Choose your password", "The one you were given works only once. From now on, sign in with this one.");
        var password = form.askNewPassword("New password");
        form.submit(
                "Save and sign in",
                () -> signIn(
                        here,
                        username,
                        visitor -> accounts.firstSignIn(username, oneTime, password.getValue(), visitor)));
        removeAll();
        add(form);
    }

    private void signIn(Location here, String username, Function<@Nullable Account, Account> check) {
        flow.pass(here, visitor -> throttle.password(CurrentUser.caller(), username, () -> check.apply(visitor)));
    }
}
