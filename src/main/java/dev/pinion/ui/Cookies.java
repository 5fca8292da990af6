package dev.pinion.ui;

import com.vaadin.flow.server.VaadinServletRequest;
import com.vaadin.flow.server.VaadinServletResponse;
import dev.pinion.account.Tokens;
import dev.pinion.connect.AuthRedirect;
import jakarta.servlet.http.Cookie;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Duration;
import java.util.Optional;
import org.springframework.web.util.WebUtils;

/** Reads and writes Pinion's own cookies, which no script may see, in one request and its response. */
public final class Cookies {
    static final int UNTIL_THE_BROWSER_CLOSES = -1;
    static final int AS_LONG_AS_BROWSERS_ALLOW = (int) Duration.ofDays(400).toSeconds();

    private final HttpServletRequest request;
    private final HttpServletResponse response;

    public Cookies(HttpServletRequest request, HttpServletResponse response) {
        this.request = request;
        this.response = response;
    }

    /** Those of the request that Vaadin is answering. */
    public static Cookies current() {
        return new Cookies(VaadinServletRequest.getCurrent(), VaadinServletResponse.getCurrent());
    }

    static Optional<String> read(HttpServletRequest request, String name) {
        return Optional.ofNullable(WebUtils.getCookie(request, name)).map(Cookie::getValue);
    }

    Optional<String> read(String name) {
        return read(request, name);
    }

    /** An empty value deletes the cookie. */
    void write(String name, String value, int maxAge) {
        response.addCookie(create(name, value, maxAge));
    }

    private Cookie create(String name, String value, int maxAge) {
        var cookie = new Cookie(name, value);
        cookie.setPath("/");
        cookie.setMaxAge(value.isEmpty() ? 0 : maxAge);
        cookie.setHttpOnly(true);
        cookie.setSecure(request.isSecure());
        cookie.setAttribute("SameSite", "Lax");
        return cookie;
    }

    /** Marks this browser as the one that set out. Each redirect has a cookie of its own, so two tabs do not collide. */
    public void remember(AuthRedirect redirect, Duration lifetime) {
        write(stateCookie(redirect.state()), redirect.browserSecret(), (int) lifetime.toSeconds());
    }

    /** The same in another site's frame. Most browsers that block third-party cookies keep a partitioned one. */
    public void rememberInFrame(AuthRedirect redirect, Duration lifetime) {
        Cookie cookie = create(stateCookie(redirect.state()), redirect.browserSecret(), (int) lifetime.toSeconds());
        cookie.setSecure(true);
        cookie.setAttribute("SameSite", "None");
        cookie.setAttribute("Partitioned", "");
        response.addCookie(cookie);
    }

    /** Returns what {@link #remember} left, or an empty string, and deletes it. */
    public String takeBrowserSecret(String state) {
        Optional<String> secret = read(stateCookie(state));
        secret.ifPresent(found -> write(stateCookie(state), "", 0));
        return secret.orElse("");
    }

    private static String stateCookie(String state) {
        return "pinion-state-" + Tokens.hash(state).substring(0, 12);
    }
}
