package dev.pinion.ui.account;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.Location;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import com.vaadin.flow.server.auth.AnonymousAllowed;
import dev.pinion.account.AdminSetup;
import dev.pinion.account.Device;
import dev.pinion.ui.AccountPages;
import dev.pinion.ui.SiteLayout;
import java.util.function.Supplier;

/** Where the one-time link leads: creates the first admin. */
@Route(value = AccountPages.SETUP + "/:token", layout = SiteLayout.class)
@PageTitle("Set up · Pinion")
@AnonymousAllowed
public final class SetupView extends Div implements BeforeEnterObserver {
    private final AdminSetup setup;
    private final SignInFlow flow;

    SetupView(AdminSetup setup, SignInFlow flow) {
        this.setup = setup;
        this.flow = flow;
    }

    @Override
    public void beforeEnter(BeforeEnterEvent event) {
        String token = event.getRouteParameters().get("token").orElseThrow();
        removeAll();
        add(setup.accepts(token) ? form(token, event.getLocation()) : spent());
    }

    private AccountForm form(String token, Location here) {
        var form = new AccountForm("Create the admin", "This account will run the site. The link works only once.");
        var registration = form.askRegistration();
        Supplier<Device> device = form.askDevice();
        form.submit(
                "Create admin", () -> flow.signIn(here, setup.createAdmin(token, registration.get()), device.get()));
        return form;
    }

    private static AccountForm spent() {
        var notice = new AccountForm(
                "This link no longer works",
                "It has been used, or the server has restarted. Until there is an admin, each start prints a new one.");
        notice.offer("Already set up?", AccountPages.SIGN_IN, "Sign in");
        return notice;
    }
}
