package dev.pinion.ui.account;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.Location;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import com.vaadin.flow.server.auth.AnonymousAllowed;
import dev.pinion.account.Account;
import dev.pinion.account.Device;
import dev.pinion.account.throttle.Throttle;
import dev.pinion.classroom.JoinCodes;
import dev.pinion.classroom.SchoolClass;
import dev.pinion.refusal.RefusedException;
import dev.pinion.ui.AccountPages;
import dev.pinion.ui.CurrentUser;
import dev.pinion.ui.SiteLayout;
import java.util.Optional;
import java.util.function.Supplier;

/** Joins a class by its code. Someone without an account makes one in the same step. */
@Route(value = AccountPages.JOIN + "/:code?", layout = SiteLayout.class)
@PageTitle("Join a class · Pinion")
@AnonymousAllowed
public final class JoinView extends Div implements BeforeEnterObserver {
    private static final String UNKNOWN = "That code is mistyped or has expired. Ask your teacher for the current one.";

    private final Throttle throttle;
    private final JoinCodes codes;
    private final SignInFlow flow;
    private final ProviderButtons providers;

    JoinView(Throttle throttle, JoinCodes codes, SignInFlow flow, ProviderButtons providers) {
        this.providers = providers;
        this.throttle = throttle;
        this.codes = codes;
        this.flow = flow;
    }

    @Override
    public void beforeEnter(BeforeEnterEvent event) {
        show(event.getRouteParameters().get("code").orElse(""));
    }

    private void show(String code) {
        removeAll();
        add(code.isBlank() ? askForCode("", "") : lookUp(code));
    }

    private AccountForm lookUp(String code) {
        try {
            return throttle.joinCode(CurrentUser.caller(), () -> codes.find(code))
                    .map(found -> invitation(found, code))
                    .orElseGet(() -> askForCode(code, UNKNOWN));
        } catch (RefusedException tooMany) {
            return askForCode(code, String.valueOf(tooMany.getMessage()));
        }
    }

    private AccountForm askForCode(String typed, String refusal) {
        var form = new AccountForm("Join a class", "Enter the code that your teacher gave you.");
        CurrentUser.member().ifPresent(member -> flow.sayWhoIsSignedIn(form, member));
        var code = form.askCode();
        code.setValue(typed);
        form.submit("Continue", () -> show(code.getValue()));
        form.refuse(refusal);
        return form;
    }

    private AccountForm invitation(SchoolClass found, String code) {
        var form = new AccountForm(
                "Join " + found.name(),
                found.teacherNames() + " will see your progress and answers, and may watch your simulations.");
        Optional<Account> member = CurrentUser.member();
        if (member.isPresent()) {
            flow.sayWhoIsSignedIn(form, member.get());
            form.submit("Join class", () -> {
                codes.join(member.get(), code);
                UI.getCurrent().navigate("");
            });
            return form;
        }
        var registration = form.askRegistration();
        Supplier<Device> device = form.askDevice();
        form.submit("Create account and join", () -> {
            throttle.admitSignUp(CurrentUser.caller());
            flow.signIn(new Location(""), codes.signUpAndJoin(registration.get(), code), device.get());
        });
        var here = new Location(AccountPages.JOIN + "/" + code.replaceAll("[^A-Za-z0-9-]", ""));
        providers.offerOn(form, device, AccountPages.next(here));
        form.offer("Already have an account?", AccountPages.link(AccountPages.SIGN_IN, here), "Sign in");
        return form;
    }
}
