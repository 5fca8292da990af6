package dev.pinion.ui.studio;

import static dev.pinion.ui.Elements.styled;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.HtmlComponent;
import com.vaadin.flow.component.Text;
import com.vaadin.flow.component.html.Span;
import dev.pinion.catalog.Draft;
import java.time.Instant;
import java.util.Locale;

/** How the studio shows a draft's status, when it was saved, and how two of its texts differ. */
final class DraftLabels {
    private DraftLabels() {}

    static Span statusBadge(Draft.Status status) {
        var badge = new Span(
                switch (status) {
                    case UNPUBLISHED -> "Not published";
                    case PUBLISHED -> "Published";
                    case CHANGED -> "Changed since publishing";
                });
        badge.getElement().setAttribute("data-status", status.name().toLowerCase(Locale.ROOT));
        return styled(badge, "studio-badge");
    }

    /** In place of the status, while what is published fails its proof. */
    static Span failingBadge() {
        var badge = new Span("No longer passes");
        badge.getElement().setAttribute("data-status", "failing");
        return styled(badge, "studio-badge");
    }

    /** When and by whom. Only the browser knows the reader's time zone and language. */
    static Span stamp(Instant instant, String author) {
        var time = new HtmlComponent("time");
        time.getElement()
                .setAttribute("datetime", instant.toString())
                .executeJs(
                        "this.textContent = new Date(this.dateTime).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' })");
        return new Span(time, new Text(author.isEmpty() ? "" : " by " + author));
    }

    /** Two texts as one, with what was removed and added marked. */
    static Component differences(String before, String after) {
        var differences = new HtmlComponent("pinion-diff");
        differences.getElement().setAttribute("before", before).setAttribute("after", after);
        return differences;
    }
}
