package dev.pinion.ui.gateway;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Map;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;

/** One card on a page of its own. It is built as a tree, so all that goes into it stays text. */
final class PlainPage {
    private static final MediaType HTML = new MediaType(MediaType.TEXT_HTML, UTF_8);

    private final Document document = Jsoup.parse("""
            <!doctype html>
            <html lang="en">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <link rel="stylesheet" href="/widgets/gateway.css">
            <link rel="icon" href="/widgets/mark.svg">
            <script type="module" src="/widgets/gateway.js"></script>""");

    private final Element card = document.body().appendElement("main").addClass("site-card");

    PlainPage(String title) {
        document.title(title + " · Pinion");
        card.appendElement("h1").text(title);
    }

    static ResponseEntity<String> redirect(String address) {
        return ResponseEntity.status(HttpStatus.SEE_OTHER)
                .header(HttpHeaders.LOCATION, address)
                .build();
    }

    static Element button(Element form, String label) {
        return form.appendElement("button").text(label);
    }

    PlainPage say(String text) {
        card.appendElement("p").text(text);
        return this;
    }

    /** Pinion's other pages refuse to be framed, so it opens over the whole window. */
    PlainPage link(String label, String address) {
        card.appendElement("a")
                .addClass("gateway-onward")
                .attr("href", address)
                .attr("target", "_top")
                .text(label);
        return this;
    }

    /** Has {@code gateway.ts} do something once the page has loaded. */
    PlainPage onLoad(String action) {
        card.attr("data-on-load", action);
        return this;
    }

    Element form(String action, Map<String, String> hidden) {
        Element form = card.appendElement("form").attr("method", "post").attr("action", action);
        hidden.forEach((name, value) -> form.appendElement("input")
                .attr("type", "hidden")
                .attr("name", name)
                .val(value));
        return form;
    }

    ResponseEntity<String> answer(HttpStatus status) {
        return ResponseEntity.status(status).contentType(HTML).body(document.outerHtml());
    }
}
