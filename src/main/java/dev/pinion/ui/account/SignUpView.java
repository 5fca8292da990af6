package dev.pinion.ui.account;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.Location;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import com.vaadin.flow.server.auth.AnonymousAllowed;
import dev.pinion.account.Accounts;
import dev.pinion.account.throttle.Throttle;
import dev.pinion.ui.AccountPages;
import dev.pinion.ui.CurrentUser;
import dev.pinion.ui.SiteLayout;

/** Creates a student's account. */
@Route(value = AccountPages.SIGN_UP, layout = SiteLayout.class)
@PageTitle("Create an account · Pinion")
@AnonymousAllowed
public final class SignUpView extends Div implements BeforeEnterObserver {
    private final Throttle throttle;
    private final Accounts accounts;
    private final SignInFlow flow;

    SignUpView(Throttle throttle, Accounts accounts, SignInFlow flow) {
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
                "Create an account",
                CurrentUser.find().isPresent()
                        ? "You keep everything you have done so far, and can carry on from any computer."
                        : "Your progress is saved as you go, so you can carry on from any computer.");
        var registration = form.askRegistration();
        form.submit("Create account", () -> {
            throttle.admitSignUp(CurrentUser.caller());
            flow.pass(here, visitor -> accounts.signUp(registration.get(), visitor));
        });
        form.offer("Already have one?", AccountPages.link(AccountPages.SIGN_IN, here), "Sign in");
        removeAll();
        add(form);
    }
}
