package dev.pinion.ui;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.contextmenu.SubMenu;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Nav;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.menubar.MenuBar;
import com.vaadin.flow.component.menubar.MenuBarVariant;
import com.vaadin.flow.router.Location;
import dev.pinion.account.Account;
import dev.pinion.connect.Connections;
import java.util.Optional;

/** The corner of the header that says who is here, and how to sign up, in or out. */
final class AccountMenu extends Nav {
    private final AccountCookie cookie;
    private final WaitingGuests waiting;
    private final Connections connections;

    AccountMenu(AccountCookie cookie, WaitingGuests waiting, Connections connections) {
        this.connections = connections;
        this.cookie = cookie;
        this.waiting = waiting;
        addClassName("site-account");
        setAriaLabel("Account");
    }

    void show(Location here) {
        removeAll();
        Optional<Account> account = CurrentUser.find();
        if (account.isPresent() && !account.get().guest()) {
            add(menu(account.get()));
        } else if (!AccountPages.isDoorway(here)) {
            if (account.isPresent()) {
                add(styled(new Span("Guest: sign up to keep your progress"), "site-guest"));
                add(new Anchor(AccountPages.GUEST_WORK, "Start afresh"));
            }
            var signUp = new Anchor(AccountPages.link(AccountPages.SIGN_UP, here), "Sign up");
            signUp.addClassName("site-sign-up");
            add(new Anchor(AccountPages.link(AccountPages.SIGN_IN, here), "Sign in"), signUp);
        }
    }

    private MenuBar menu(Account account) {
        var bar = new MenuBar();
        bar.addThemeVariants(MenuBarVariant.LUMO_TERTIARY, MenuBarVariant.LUMO_DROPDOWN_INDICATORS);
        SubMenu items = bar.addItem(styled(new Span(account.displayName()), "site-name"))
                .getSubMenu();
        items.addItem("Join a class", click -> UI.getCurrent().navigate(AccountPages.JOIN));
        if (waiting.any()) {
            items.addItem(
                    "Guests’ work on this computer", click -> UI.getCurrent().navigate(AccountPages.GUEST_WORK));
        }
        if (connections.any()) {
            items.addItem("Ways to sign in", click -> UI.getCurrent().navigate(AccountPages.SIGN_INS));
        }
        items.addItem("Change password", click -> UI.getCurrent().navigate(AccountPages.PASSWORD));
        items.addItem("Sign out", click -> {
            cookie.clear();
            UI.getCurrent().getSession().getUIs().forEach(OpenPages::dismiss);
        });
        return bar;
    }

    private static Span styled(Span span, String className) {
        span.addClassName(className);
        return span;
    }
}
