package dev.pinion.ui.gateway;

import dev.pinion.account.Account;
import dev.pinion.account.Device;
import dev.pinion.account.Permissions;
import dev.pinion.account.Role;
import dev.pinion.account.SignIn;
import dev.pinion.refusal.RefusedException;
import dev.pinion.ui.AccountCookie;
import dev.pinion.ui.AccountPages;
import dev.pinion.ui.Cookies;
import dev.pinion.ui.WaitingGuests;
import java.util.function.Function;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Component;

/** Gives a browser to someone whom an LMS or a provider has identified. */
@Component
class OutsideSignIn {
    private final AccountCookie cookie;
    private final WaitingGuests waiting;
    private final Permissions permissions;

    OutsideSignIn(AccountCookie cookie, WaitingGuests waiting, Permissions permissions) {
        this.cookie = cookie;
        this.waiting = waiting;
        this.permissions = permissions;
    }

    /** Whoever was signed in there is signed out, and nothing of theirs is linked. */
    ResponseEntity<String> complete(Cookies browser, Account identified, Device device, String next) {
        return complete(browser, identified, device, next, PlainPage::redirect);
    }

    /** The same, where the caller makes the answer that leads on to an address. */
    ResponseEntity<String> complete(
            Cookies browser,
            Account identified,
            Device device,
            String next,
            Function<String, ResponseEntity<String>> onward) {
        Account account = permissions
                .current(identified)
                .orElseThrow(
                        () -> new RefusedException("This account is disabled. Ask your teacher or the site’s admin."));
        boolean hereAlready = cookie.holder(browser)
                .filter(holder -> holder.id() == account.id())
                .isPresent();
        // An LMS's own admins can act as anyone in it, and must not become Pinion's that way.
        if (account.role() == Role.ADMIN) {
            return hereAlready
                    ? onward.apply(next)
                    : new PlainPage("Sign in with your password")
                            .say("This is an admin’s account, which nothing outside Pinion can open.")
                            .link("Sign in", "/" + AccountPages.link(AccountPages.SIGN_IN, next))
                            .answer(HttpStatus.FORBIDDEN);
        }
        boolean ask = waiting.mayBelongTo(browser, account);
        if (hereAlready) {
            // A new cookie would close the simulations in their other tabs.
            cookie.prove(browser);
        } else {
            cookie.issue(browser, new SignIn(account, device));
        }
        return onward.apply(ask ? "/" + AccountPages.link(AccountPages.GUEST_WORK, next) : next);
    }
}
