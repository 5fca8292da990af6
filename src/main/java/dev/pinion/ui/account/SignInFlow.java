package dev.pinion.ui.account;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.router.Location;
import dev.pinion.account.Account;
import dev.pinion.account.Device;
import dev.pinion.account.SignIn;
import dev.pinion.ui.AccountCookie;
import dev.pinion.ui.AccountPages;
import dev.pinion.ui.Cookies;
import dev.pinion.ui.CurrentUser;
import dev.pinion.ui.WaitingGuests;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** What the pages that change a browser's account have in common. */
@Component
class SignInFlow {
    private final AccountCookie cookie;
    private final WaitingGuests waiting;

    SignInFlow(AccountCookie cookie, WaitingGuests waiting) {
        this.cookie = cookie;
        this.waiting = waiting;
    }

    /** Stands in for a form while somebody is signed in, who need not be the person at the keyboard. */
    Optional<AccountForm> alreadySignedIn(Location here) {
        return CurrentUser.member().map(member -> {
            var form = new AccountForm("Already signed in", "");
            sayWhoIsSignedIn(form, member);
            form.submit("Continue as " + member.displayName(), () -> load(AccountPages.next(here)));
            return form;
        });
    }

    void sayWhoIsSignedIn(AccountForm form, Account member) {
        form.sayWhose("You are signed in as", member, () -> {
            cookie.clear();
            UI.getCurrent().getPage().reload();
        });
    }

    /** Gives the browser to a member. If a guest has left work there, they are asked about it on the way to the next page. */
    void signIn(Location here, Account member, Device device) {
        boolean ask = hasWorkToAskAbout(member);
        cookie.issue(new SignIn(member, device));
        load(ask ? "/" + AccountPages.link(AccountPages.GUEST_WORK, here) : AccountPages.next(here));
    }

    boolean hasWorkToAskAbout(Account member) {
        return waiting.mayBelongTo(Cookies.current(), member);
    }

    /** Loads a page afresh, so that it is built for the account that the cookie has now. */
    static void load(String address) {
        UI.getCurrent().getPage().executeJs("location.replace($0)", address);
    }
}
