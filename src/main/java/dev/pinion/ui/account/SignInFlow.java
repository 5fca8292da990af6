package dev.pinion.ui.account;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.Location;
import com.vaadin.flow.server.VaadinServletRequest;
import dev.pinion.account.Account;
import dev.pinion.ui.AccountCookie;
import dev.pinion.ui.AccountPages;
import dev.pinion.ui.CurrentUser;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** What the pages that change a browser's account have in common. */
@Component
class SignInFlow {
    private final AccountCookie cookie;

    SignInFlow(AccountCookie cookie) {
        this.cookie = cookie;
    }

    /** Sends on someone who has signed in already, as after the Back button. Returns whether it did. */
    boolean skipIfSignedIn(BeforeEnterEvent event) {
        boolean signedIn =
                CurrentUser.find().filter(account -> !account.guest()).isPresent();
        if (signedIn) {
            event.forwardToUrl(AccountPages.next(event.getLocation()));
        }
        return signedIn;
    }

    /**
     * Gives the browser a new account, and loads the next page afresh as that account.
     *
     * @param change is given the account in the cookie, so that a guest's work is kept even after guests are turned off
     */
    void pass(Location here, Function<@Nullable Account, Account> change) {
        cookie.issue(change.apply(cookie.read(VaadinServletRequest.getCurrent()).orElse(null)));
        UI.getCurrent().getPage().executeJs("location.replace($0)", AccountPages.next(here));
    }
}
