package dev.pinion.ui;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.notification.Notification;
import com.vaadin.flow.component.notification.NotificationVariant;
import dev.pinion.refusal.RefusedException;

/** A short message at the foot of the page. */
public final class Toasts {
    private static final int SHOWN_MS = 10_000;

    private Toasts() {}

    public static void news(String message) {
        show(message);
    }

    /** Runs the action. If a service refuses it, shows the reason in the service's own words. */
    public static void showingRefusal(Runnable action) {
        try {
            action.run();
        } catch (RefusedException refused) {
            refusal(refused.getMessage());
        }
    }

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
        var toast = new Notification();
        var content = new Div(new Span(message), new NativeButton("Dismiss", click -> toast.close()));
        content.addClassName("toast");
        toast.add(content);
        toast.setDuration(SHOWN_MS);
        toast.setPosition(Notification.Position.BOTTOM_CENTER);
        toast.open();
        return toast;
    }
}
