package dev.pinion.ui;

import com.vaadin.flow.server.VaadinResponse;
import com.vaadin.flow.server.VaadinServletRequest;
import dev.pinion.account.Account;
import dev.pinion.account.SignIns;
import jakarta.servlet.http.Cookie;
import jakarta.servlet.http.HttpServletRequest;
import java.time.Duration;
import java.util.Optional;
import org.springframework.stereotype.Component;
import org.springframework.web.util.WebUtils;

/** The cookie that says whose browser this is. Nothing else does: the servlet session holds only open pages. */
@Component
public class AccountCookie {
    public static final String NAME = "pinion-account";
    private static final int UNTIL_THE_BROWSER_CLOSES = -1;
    private static final Duration AS_LONG_AS_BROWSERS_ALLOW = Duration.ofDays(400);

    private final SignIns signIns;

    AccountCookie(SignIns signIns) {
        this.signIns = signIns;
    }

    public Optional<Account> read(HttpServletRequest request) {
        return token(request).flatMap(signIns::find);
    }

    /** Gives the current browser this account. School computers are shared, so only a guest's cookie is kept. */
    public void issue(Account account) {
        revoke();
        int maxAge = account.guest() ? (int) AS_LONG_AS_BROWSERS_ALLOW.toSeconds() : UNTIL_THE_BROWSER_CLOSES;
        write(signIns.open(account), maxAge);
    }

    void clear() {
        revoke();
        write("", 0);
    }

    private void revoke() {
        token(VaadinServletRequest.getCurrent()).ifPresent(signIns::close);
    }

    private static Optional<String> token(HttpServletRequest request) {
        return Optional.ofNullable(WebUtils.getCookie(request, NAME)).map(Cookie::getValue);
    }

    private static void write(String token, int maxAge) {
        var cookie = new Cookie(NAME, token);
        cookie.setPath("/");
        cookie.setMaxAge(maxAge);
        cookie.setHttpOnly(true);
        cookie.setSecure(VaadinServletRequest.getCurrent().isSecure());
        cookie.setAttribute("SameSite", "Lax");
        VaadinResponse.getCurrent().addCookie(cookie);
    }
}
