package dev.pinion.ui;

import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.NotFoundException;
import com.vaadin.flow.server.ServiceInitEvent;
import com.vaadin.flow.server.VaadinRequest;
import com.vaadin.flow.server.VaadinServiceInitListener;
import com.vaadin.flow.server.auth.AccessAnnotationChecker;
import dev.pinion.account.Account;
import dev.pinion.account.Accounts;
import dev.pinion.account.Device;
import dev.pinion.account.SignIn;
import dev.pinion.account.SignedIn;
import dev.pinion.account.throttle.Throttle;
import dev.pinion.refusal.RefusedException;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;

/**
 * Decides who may enter a view, by its {@code @AnonymousAllowed}, {@code @PermitAll} or {@code @RolesAllowed}. A view
 * with none of them is closed.
 *
 * <p>It stands in for Vaadin's own access control so that it can make a visitor a guest on the way in. That happens
 * only once a page's script asks for a view, so a plain GET, as from a crawler or a monitor, adds no row.
 */
@Component
class ViewAccessGuard implements VaadinServiceInitListener {
    private final AccessAnnotationChecker annotations = new AccessAnnotationChecker();
    private final Accounts accounts;
    private final Throttle throttle;
    private final AccountCookie cookie;
    private final WaitingGuests waiting;
    private final boolean guestsAllowed;

    ViewAccessGuard(
            Accounts accounts,
            Throttle throttle,
            AccountCookie cookie,
            WaitingGuests waiting,
            @Value("${pinion.guests}") boolean guestsAllowed) {
        this.accounts = accounts;
        this.throttle = throttle;
        this.cookie = cookie;
        this.waiting = waiting;
        this.guestsAllowed = guestsAllowed;
    }

    @Override
    public void serviceInit(ServiceInitEvent event) {
        event.getSource().addUIInitListener(init -> init.getUI().addBeforeEnterListener(this::check));
    }

    private void check(BeforeEnterEvent event) {
        // Navigation pushed from the server has no request, and a new guest's cookie is not in this one yet.
        VaadinRequest request = VaadinRequest.getCurrent();
        if (request != null) {
            SignedIn.account(request.getUserPrincipal()).ifPresent(CurrentUser::set);
        }

        Class<?> view = event.getNavigationTarget();
        if (annotations.hasAccess(view, null, role -> false)) {
            return;
        }
        // Someone whose sign-in has ended would not notice that they were now working as a guest.
        if (CurrentUser.find().isEmpty() && guestsAllowed && request != null && !cookie.ended()) {
            admitGuest();
        }
        Account account = CurrentUser.find().orElse(null);
        if (account != null
                && annotations.hasAccess(
                        view, () -> Long.toString(account.id()), account.role().name()::equals)) {
            return;
        }
        if (account == null || account.guest()) {
            AccountPages.askToSignIn(event);
        } else {
            event.rerouteToError(NotFoundException.class);
        }
    }

    /** The guest who last had this browser has it back. */
    private void admitGuest() {
        try {
            throttle.admitGuest(CurrentUser.caller());
        } catch (RefusedException tooMany) {
            Toasts.refusal(tooMany.getMessage() + " You can sign in now.");
            return;
        }
        Account guest = waiting.last().orElseGet(accounts::createGuest);
        cookie.issue(new SignIn(guest, Device.SHARED));
        CurrentUser.set(guest);
    }
}
