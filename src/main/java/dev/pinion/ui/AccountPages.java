package dev.pinion.ui;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.Location;
import com.vaadin.flow.router.QueryParameters;
import com.vaadin.flow.server.VaadinService;
import dev.pinion.connect.PublicUrl;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** The addresses of the account pages, and the way back from them to the page that the visitor came from. */
public final class AccountPages {
    public static final String SIGN_IN = "sign-in";
    public static final String SIGN_UP = "sign-up";
    public static final String PASSWORD = "password";
    public static final String JOIN = "join";
    public static final String SETUP = "setup";
    public static final String GUEST_WORK = "guest-work";

    public static final String SIGN_INS = "account";

    /** The parameter that says where to go afterwards. */
    public static final String NEXT = "next";

    /** Parameters of {@link #SIGN_INS}: the account is new, or there is another to combine it with. */
    public static final String WELCOME = "welcome";

    public static final String COMBINE = "combine";

    private static final Set<String> DOORWAYS = Set.of(SIGN_IN, SIGN_UP, SETUP, GUEST_WORK, SIGN_INS);
    /** Browsers read {@code //host} and {@code /\host} as another site, and skip tabs and line breaks in between. */
    private static final Pattern ON_THIS_SITE = Pattern.compile("/(?!/)[^\\\\\\p{Cc}]*");

    private AccountPages() {}

    /** Without {@code --public-url} it asks the browser, because behind a proxy the server cannot know. It ends with a slash. */
    public static void withSiteAddress(Component page, Consumer<String> use) {
        Optional<String> configured = VaadinService.getCurrent()
                .getInstantiator()
                .getOrCreate(PublicUrl.class)
                .configured();
        page.getElement()
                .executeJs("return document.baseURI")
                .then(
                        String.class,
                        seen -> use.accept(
                                configured.map(origin -> origin + "/").orElse(seen)));
    }

    /** The address of an account page that leads back here when it is done. */
    public static String link(String page, Location here) {
        return link(page, next(here));
    }

    /** The address of an account page that leads on to a path when it is done. */
    public static String link(String page, String next) {
        return next.equals("/") ? page : page + "?" + NEXT + "=" + URLEncoder.encode(next, StandardCharsets.UTF_8);
    }

    /** Where a visitor who is here should be after signing in: always a path on this site. */
    public static String next(Location here) {
        String next = isDoorway(here)
                ? here.getQueryParameters().getSingleParameter(NEXT).orElse("/")
                : address(here);
        return onThisSite(next);
    }

    /** The address if it is a path on this site, and otherwise the first page. */
    static String onThisSite(String address) {
        return ON_THIS_SITE.matcher(address).matches() ? address : "/";
    }

    /** Whether the path, with or without its first slash, is of a page on which a visitor becomes a member. */
    static boolean leadsToSignIn(String path) {
        return path.matches("/?(%s)(/.*)?".formatted(String.join("|", SIGN_IN, SIGN_UP, JOIN, SETUP)));
    }

    /** Turns a navigation aside to the sign-in page, which will lead back. */
    public static void askToSignIn(BeforeEnterEvent event) {
        String next = next(event.getLocation());
        event.forwardTo(SIGN_IN, next.equals("/") ? QueryParameters.empty() : QueryParameters.of(NEXT, next));
    }

    private static String address(Location here) {
        String query = here.getQueryParameters().getQueryString();
        return "/" + here.getPath() + (query.isEmpty() ? "" : "?" + query);
    }

    static boolean isDoorway(Location here) {
        return DOORWAYS.contains(here.getFirstSegment());
    }
}
