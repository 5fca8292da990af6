package dev.pinion.ui.account;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.Location;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import com.vaadin.flow.server.auth.AnonymousAllowed;
import dev.pinion.account.Accounts;
import dev.pinion.account.Device;
import dev.pinion.account.throttle.Throttle;
import dev.pinion.ui.AccountPages;
import dev.pinion.ui.CurrentUser;
import dev.pinion.ui.SiteLayout;
import java.util.function.Supplier;

/** Creates a student's account. */
@Route(value = AccountPages.SIGN_UP, layout = SiteLayout.class)
@PageTitle("Create an account · Pinion")
@AnonymousAllowed
public final class SignUpView extends Div implements BeforeEnterObserver {
    private final Throttle throttle;
    private final Accounts accounts;
    private final SignInFlow flow;
    private final ProviderButtons providers;

    SignUpView(Throttle throttle, Accounts accounts, SignInFlow flow, ProviderButtons providers) {
        this.providers = providers;
        this.throttle = throttle;
        this.accounts = accounts;
        this.flow = flow;
    }

    @Override
    public void beforeEnter(BeforeEnterEvent event) {
        Location here = event.getLocation();
        removeAll();
        add(flow.alreadySignedIn(here).orElseGet(() -> form(here)));
    }

    private AccountForm form(Location here) {
        var form = new AccountForm(
                "Create an account", "Your progress is saved as you go, so you can carry on from any computer.");
        var registration = form.askRegistration();
        Supplier<Device> device = form.askDevice();
        providers.offerOn(form, device, AccountPages.next(here));
        form.submit("Create account", () -> {
            throttle.admitSignUp(CurrentUser.caller());
            flow.signIn(here, accounts.signUp(registration.get()), device.get());
        });
        form.offer("Already have one?", AccountPages.link(AccountPages.SIGN_IN, here), "Sign in");
        return form;
    }
}
