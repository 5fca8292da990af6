package dev.pinion.ui.account;

import static java.util.Objects.requireNonNull;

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
import dev.pinion.account.Device;
import dev.pinion.account.OneTimePasswordException;
import dev.pinion.account.throttle.Throttle;
import dev.pinion.connect.Connections;
import dev.pinion.ui.AccountCookie;
import dev.pinion.ui.AccountPages;
import dev.pinion.ui.Buttons;
import dev.pinion.ui.CurrentUser;
import dev.pinion.ui.SiteLayout;
import java.util.function.Supplier;
import org.springframework.beans.factory.annotation.Value;

/** Signs in to an account that exists. */
@Route(value = AccountPages.SIGN_IN, layout = SiteLayout.class)
@PageTitle("Sign in · Pinion")
@AnonymousAllowed
public final class SignInView extends Div implements BeforeEnterObserver {
    private final Throttle throttle;
    private final Accounts accounts;
    private final SignInFlow flow;
    private final AccountCookie cookie;
    private final ProviderButtons providers;
    private final Connections connections;
    private final boolean guestsAllowed;

    SignInView(
            Throttle throttle,
            Accounts accounts,
            SignInFlow flow,
            AccountCookie cookie,
            ProviderButtons providers,
            Connections connections,
            @Value("${pinion.guests}") boolean guestsAllowed) {
        this.throttle = throttle;
        this.accounts = accounts;
        this.flow = flow;
        this.cookie = cookie;
        this.providers = providers;
        this.connections = connections;
        this.guestsAllowed = guestsAllowed;
    }

    @Override
    public void beforeEnter(BeforeEnterEvent event) {
        Location here = event.getLocation();
        show(flow.alreadySignedIn(here).orElseGet(() -> askForPassword(here)));
    }

    private AccountForm askForPassword(Location here) {
        boolean ended = cookie.ended();
        var form = new AccountForm(
                "Sign in", (ended ? "You have been signed out. " : "") + "Carry on where you left off.");
        var username = form.askUsername();
        var password = form.askCurrentPassword("Password");
        Supplier<Device> device = form.askDevice();
        providers.offerOn(form, device, AccountPages.next(here));
        form.submit("Sign in", () -> {
            try {
                Account member =
                        throttled(username.getValue(), () -> accounts.signIn(username.getValue(), password.getValue()));
                flow.signIn(here, member, device.get());
            } catch (OneTimePasswordException slip) {
                show(askForOwnPassword(here, slip.account(), password.getValue(), device.get()));
            }
        });
        connections
                .lmsNames()
                .ifPresent(lms -> form.add(
                        new Paragraph("Came from " + lms + "? Open the lesson there again. You need no password.")));
        form.add(new Paragraph("Forgotten your password? Your teacher or the site's admin can reset it."));
        form.offer("New here?", AccountPages.link(AccountPages.SIGN_UP, here), "Create an account");
        if (ended && guestsAllowed) {
            form.add(Buttons.quiet("Continue as a guest", () -> {
                cookie.clear();
                SignInFlow.load(AccountPages.next(here));
            }));
        }
        return form;
    }

    private AccountForm askForOwnPassword(Location here, Account account, String oneTime, Device device) {
        var form = new AccountForm(
                "Choose your password", "The one you were given works only once. From now on, sign in with this one.");
        form.sayWhose("This is the account of", account, () -> show(askForPassword(here)));
        var password = form.askNewPassword("New password");
        String username = requireNonNull(account.username());
        form.submit(
                "Save and sign in",
                () -> flow.signIn(
                        here,
                        throttled(username, () -> accounts.firstSignIn(username, oneTime, password.getValue())),
                        device));
        return form;
    }

    private Account throttled(String username, Supplier<Account> check) {
        return throttle.password(CurrentUser.caller(), username, check);
    }

    private void show(AccountForm form) {
        removeAll();
        add(form);
    }
}
