package dev.pinion.ui.studio;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.HtmlComponent;
import com.vaadin.flow.component.Text;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.button.ButtonVariant;
import com.vaadin.flow.component.confirmdialog.ConfirmDialog;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.notification.Notification;
import com.vaadin.flow.component.notification.NotificationVariant;
import dev.pinion.catalog.Draft;
import dev.pinion.catalog.DraftException;
import java.time.Instant;
import java.util.Locale;

/** The small things that the studio's pages share. Their look is in studio/pages.css. */
final class Pieces {
    private static final int NOTICE_MILLIS = 8000;

    private Pieces() {}

    static <T extends Component> T styled(T component, String classNames) {
        component.addClassNames(classNames);
        return component;
    }

    static Paragraph note(String text) {
        return styled(new Paragraph(text), "studio-note");
    }

    /** If the action is refused, the reason is shown. */
    static Button button(String text, Runnable action) {
        return new Button(text, click -> attempt(action));
    }

    static Button primary(String text, Runnable action) {
        Button button = button(text, action);
        button.addThemeVariants(ButtonVariant.LUMO_PRIMARY);
        return button;
    }

    static Button quiet(String text, Runnable action) {
        Button button = button(text, action);
        button.addThemeVariants(ButtonVariant.LUMO_TERTIARY);
        return button;
    }

    static void attempt(Runnable action) {
        try {
            action.run();
        } catch (DraftException refused) {
            tell(String.valueOf(refused.getMessage())).addThemeVariants(NotificationVariant.LUMO_ERROR);
        }
    }

    static Notification tell(String news) {
        return Notification.show(news, NOTICE_MILLIS, Notification.Position.BOTTOM_CENTER);
    }

    static void confirm(String question, String consequence, String verb, Runnable action) {
        new ConfirmDialog(question, consequence, verb, yes -> attempt(action), "Cancel", no -> {}).open();
    }

    static Span badge(Draft.Status status) {
        var badge = new Span(
                switch (status) {
                    case UNPUBLISHED -> "Not published";
                    case PUBLISHED -> "Published";
                    case CHANGED -> "Changed since publishing";
                });
        badge.getElement().setAttribute("data-status", status.name().toLowerCase(Locale.ROOT));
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
