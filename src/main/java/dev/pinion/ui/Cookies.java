package dev.pinion.ui;

import com.vaadin.flow.server.VaadinResponse;
import com.vaadin.flow.server.VaadinServletRequest;
import jakarta.servlet.http.Cookie;
import jakarta.servlet.http.HttpServletRequest;
import java.time.Duration;
import java.util.Optional;
import org.springframework.web.util.WebUtils;

/** Reads and writes Pinion's own cookies, which no script may see. */
final class Cookies {
    static final int UNTIL_THE_BROWSER_CLOSES = -1;
    static final int AS_LONG_AS_BROWSERS_ALLOW = (int) Duration.ofDays(400).toSeconds();

    private Cookies() {}

    static Optional<String> read(HttpServletRequest request, String name) {
        return Optional.ofNullable(WebUtils.getCookie(request, name)).map(Cookie::getValue);
    }

    /** Adds it to the response that Vaadin is making. An empty value deletes the cookie. */
    static void write(String name, String value, int maxAge) {
        VaadinResponse.getCurrent().addCookie(create(VaadinServletRequest.getCurrent(), name, value, maxAge));
    }

    static Cookie create(HttpServletRequest request, String name, String value, int maxAge) {
        var cookie = new Cookie(name, value);
        cookie.setPath("/");
        cookie.setMaxAge(value.isEmpty() ? 0 : maxAge);
        cookie.setHttpOnly(true);
        cookie.setSecure(request.isSecure());
        cookie.setAttribute("SameSite", "Lax");
        return cookie;
    }
}
