package dev.pinion.ui.account;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import dev.pinion.account.Account;
import dev.pinion.account.Accounts;
import dev.pinion.account.Device;
import dev.pinion.account.SignIn;
import dev.pinion.account.throttle.Throttle;
import dev.pinion.progress.GuestWork;
import dev.pinion.progress.GuestWorks;
import dev.pinion.ui.AccountCookie;
import dev.pinion.ui.AccountPages;
import dev.pinion.ui.Buttons;
import dev.pinion.ui.CurrentUser;
import dev.pinion.ui.SiteLayout;
import dev.pinion.ui.WaitingGuests;
import jakarta.annotation.security.PermitAll;
import java.util.List;

/**
 * The work that guests have left in this browser. A member is asked whether it is theirs. A guest can start afresh, or
 * go back to what they left.
 */
@Route(value = AccountPages.GUEST_WORK, layout = SiteLayout.class)
@PageTitle("Guests’ work · Pinion")
@PermitAll
public final class GuestWorkView extends Div implements BeforeEnterObserver {
    private final WaitingGuests waiting;
    private final GuestWorks works;
    private final Accounts accounts;
    private final Throttle throttle;
    private final AccountCookie cookie;
    private final SignInFlow flow;

    GuestWorkView(
            WaitingGuests waiting,
            GuestWorks works,
            Accounts accounts,
            Throttle throttle,
            AccountCookie cookie,
            SignInFlow flow) {
        this.waiting = waiting;
        this.works = works;
        this.accounts = accounts;
        this.throttle = throttle;
        this.cookie = cookie;
        this.flow = flow;
    }

    @Override
    public void beforeEnter(BeforeEnterEvent event) {
        Account user = CurrentUser.get();
        show(user.guest() ? offerFreshStart(user) : askWhose(user, AccountPages.next(event.getLocation())));
    }

    private AccountForm askWhose(Account member, String next) {
        List<GuestWork> left = waiting.work();
        if (left.isEmpty()) {
            var none = new AccountForm(
                    "No guest’s work is here", "Whatever was done as a guest on this computer has found its owner.");
            none.submit("Continue", () -> SignInFlow.load(next));
            return none;
        }
        var form = new AccountForm(
                "Is this your work?",
                "It was done on this computer without signing in. If it is somebody else’s, it stays here for them.");
        flow.sayWhoIsSignedIn(form, member);
        left.forEach(work -> form.add(new GuestWorkSummary(work, Buttons.button("Yes, add it to my account", () -> {
            accounts.merge(work.guest(), member);
            if (flow.hasWorkToAskAbout(member)) {
                show(askWhose(member, next));
            } else {
                SignInFlow.load(next);
            }
        }))));
        form.add(Buttons.button(left.size() == 1 ? "No, it is not mine" : "No, none of it is mine", () -> {
            left.forEach(work -> works.decline(member, work.guest()));
            SignInFlow.load(next);
        }));
        return form;
    }

    private AccountForm offerFreshStart(Account guest) {
        var form = new AccountForm(
                "Start afresh",
                "Begin as a new guest, with nothing done. Work that is on this computer stays here for whoever did it.");
        form.submit("Start afresh", () -> {
            throttle.admitGuest(CurrentUser.caller());
            becomeGuest(accounts.createGuest());
        });
        waiting.work()
                .forEach(work -> form.add(new GuestWorkSummary(
                        work,
                        Buttons.button(
                                work.guest().equals(guest) ? "This is mine: keep going" : "This is mine: go back to it",
                                () -> becomeGuest(work.guest())))));
        return form;
    }

    private void becomeGuest(Account guest) {
        cookie.issue(new SignIn(guest, Device.SHARED));
        SignInFlow.load("/");
    }

    private void show(AccountForm form) {
        removeAll();
        add(form);
    }
}
