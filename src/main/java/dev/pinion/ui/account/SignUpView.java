package dev.pinion.ui.account;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.Location;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import com.vaadin.flow.server.auth.AnonymousAllowed;
import dev.pinion.school.Accounts;
import dev.pinion.school.Throttle;
import dev.pinion.ui.AccountPages;
import dev.pinion.ui.CurrentUser;
import dev.pinion.ui.Shell;

/** Creates a student's account. */
@Route(value = AccountPages.SIGN_UP, layout = Shell.class)
@PageTitle("Create an account · Pinion")
@AnonymousAllowed
public final class SignUpView extends Div implements BeforeEnterObserver {
    private final Throttle throttle;
    private final Accounts accounts;
    private final Doorway doorway;

    SignUpView(Throttle throttle, Accounts accounts, Doorway doorway) {
        this.throttle = throttle;
        this.accounts = accounts;
        this.doorway = doorway;
    }

    @Override
    public void beforeEnter(BeforeEnterEvent event) {
        if (doorway.skipIfSignedIn(event)) {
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
            doorway.pass(here, visitor -> accounts.signUp(registration.get(), visitor));
        });
        form.offer("Already have one?", AccountPages.link(AccountPages.SIGN_IN, here), "Sign in");
        removeAll();
        add(form);
    }
}
