package dev.pinion.ui;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.notification.Notification;
import com.vaadin.flow.component.notification.NotificationVariant;

/** A message at the foot of the page, for when what was asked for did not happen. */
public final class Notices {
    private static final int SHOWN_MS = 10_000;

    private Notices() {}

    /** It is not allowed, or not yet. */
    public static void refusal(String message) {
        show(message);
    }

    /** It should have worked. */
    static void failure(String message) {
        show(message).addThemeVariants(NotificationVariant.LUMO_ERROR);
    }

    /** On a phone it can cover the very button that is to be tried again, so it can be dismissed. */
    private static Notification show(String message) {
        var notice = new Notification();
        var content = new Div(new Span(message), new NativeButton("Dismiss", click -> notice.close()));
        content.addClassName("site-notice");
        notice.add(content);
        notice.setDuration(SHOWN_MS);
        notice.setPosition(Notification.Position.BOTTOM_CENTER);
        notice.open();
        return notice;
    }
}
