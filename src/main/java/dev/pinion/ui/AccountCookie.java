package dev.pinion.ui;

import com.vaadin.flow.server.VaadinServletRequest;
import dev.pinion.account.Account;
import dev.pinion.account.ProvedAccount;
import dev.pinion.account.SignIn;
import dev.pinion.account.SignIns;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** The cookie that says who is using this browser. Nothing else does: the servlet session holds only open pages. */
@Component
public class AccountCookie {
    public static final String NAME = "pinion-account";

    private final SignIns signIns;
    private final WaitingGuests waiting;

    AccountCookie(SignIns signIns, WaitingGuests waiting) {
        this.signIns = signIns;
        this.waiting = waiting;
    }

    public static Optional<String> token(HttpServletRequest request) {
        return Cookies.read(request, NAME);
    }

    public Optional<Account> read(HttpServletRequest request) {
        return token(request).flatMap(signIns::find);
    }

    /** As {@link #read}, for a request that a person made, which keeps the sign-in from ending. */
    public Optional<SignIn> use(HttpServletRequest request) {
        return token(request).flatMap(signIns::use);
    }

    /** As {@link #use}, and a cookie that outlives the browser is sent again, so that it lasts as long as its sign-in. */
    public Optional<SignIn> renew(HttpServletRequest request, HttpServletResponse response) {
        Optional<SignIn> signIn = use(request);
        signIn.filter(SignIn::outlivesBrowser)
                .flatMap(kept -> token(request))
                .ifPresent(
                        token -> new Cookies(request, response).write(NAME, token, Cookies.AS_LONG_AS_BROWSERS_ALLOW));
        return signIn;
    }

    /** Whether the current browser was signed in, and has been signed out by the server. */
    public boolean ended() {
        return token().filter(token -> signIns.find(token).isEmpty()).isPresent();
    }

    /** Gives the current browser to this account. A guest who had it until now waits there with their work. */
    public void issue(SignIn signIn) {
        issue(Cookies.current(), signIn);
    }

    public void issue(Cookies browser, SignIn signIn) {
        browser.read(NAME).ifPresent(token -> {
            if (signIns.find(token).filter(Account::guest).isPresent()) {
                waiting.add(browser, token);
            } else {
                signIns.close(token);
            }
        });
        browser.write(
                NAME,
                signIns.open(signIn),
                signIn.outlivesBrowser() ? Cookies.AS_LONG_AS_BROWSERS_ALLOW : Cookies.UNTIL_THE_BROWSER_CLOSES);
    }

    public Optional<Account> holder(Cookies browser) {
        return browser.read(NAME).flatMap(signIns::find);
    }

    /** Call it when whoever holds the browser's sign-in has shown again who they are. */
    public void prove(Cookies browser) {
        browser.read(NAME).ifPresent(signIns::prove);
    }

    /** The current browser's member, if they have only just shown who they are. */
    public Optional<ProvedAccount> proved() {
        return token().flatMap(signIns::proved);
    }

    /** Signs a member out. Whoever opens a lesson next is a guest; one who is here already has no other way back, and stays. */
    public void clear() {
        if (token().flatMap(signIns::find).filter(Account::guest).isPresent()) {
            return;
        }
        token().ifPresent(signIns::close);
        Cookies.current().write(NAME, "", 0);
    }

    private static Optional<String> token() {
        return Optional.ofNullable(VaadinServletRequest.getCurrent()).flatMap(AccountCookie::token);
    }
}
