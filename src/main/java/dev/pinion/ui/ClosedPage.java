package dev.pinion.ui;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.server.VaadinResponse;
import java.io.IOException;
import java.util.Locale;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.util.HtmlUtils;

/** Says why {@link PageLimits} has closed or refused a page. It is plain HTML, since a view would be one more page to keep. */
@RestController
public final class ClosedPage {
    public static final String PATH = "/page-closed";

    private static final String HTML = "text/html;charset=UTF-8";

    enum Reason {
        TABS(
                "This tab was closed",
                "You had more than " + PageLimits.MAX_FOR_EACH_ACCOUNT
                        + " tabs of Pinion open. What you have finished is saved."),
        FULL(
                "The server is full",
                "Too many pages are open just now. What you have finished is saved. People who are signed in come first, so sign in, or try again in a minute.");

        private final String title;
        private final String explanation;

        Reason(String title, String explanation) {
            this.title = title;
            this.explanation = explanation;
        }

        String page(String back) {
            return """
                    <!doctype html>
                    <html lang="en">
                    <meta name="viewport" content="width=device-width, initial-scale=1">
                    <title>%1$s · Pinion</title>
                    <link rel="stylesheet" href="/widgets/site.css">
                    <link rel="icon" href="/widgets/mark.svg">
                    <main class="site-card">
                    <h1>%1$s</h1>
                    <p>%2$s</p>
                    <p><a href="%3$s">Open the page again</a></p>
                    %4$s
                    </main>
                    """.formatted(
                            title,
                            explanation,
                            HtmlUtils.htmlEscape(back),
                            this == FULL ? "<p><a href=\"/sign-in\">Sign in</a></p>" : "");
        }
    }

    ClosedPage() {}

    static void show(UI page, Reason reason) {
        page.getPage()
                .executeJs(
                        "location.replace($0 + encodeURIComponent(location.pathname + location.search))",
                        PATH + "?why=" + reason.name().toLowerCase(Locale.ROOT) + "&next=");
    }

    /** In place of the page that was asked for, so that loading it again is the way to try again. */
    static void refuse(VaadinResponse response) throws IOException {
        response.setStatus(HttpStatus.SERVICE_UNAVAILABLE.value());
        response.setHeader(HttpHeaders.RETRY_AFTER, "60");
        response.setContentType(HTML);
        response.getWriter().write(Reason.FULL.page(""));
    }

    @GetMapping(path = PATH, produces = HTML)
    String page(@RequestParam(defaultValue = "") String why, @RequestParam(defaultValue = "/") String next) {
        return (why.equals("tabs") ? Reason.TABS : Reason.FULL).page(AccountPages.onThisSite(next));
    }
}
