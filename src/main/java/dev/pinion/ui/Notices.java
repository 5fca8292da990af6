package dev.pinion.ui;

import com.vaadin.flow.component.notification.Notification;
import com.vaadin.flow.component.notification.NotificationVariant;

/** A message at the foot of the page, for when what was asked for did not happen. */
public final class Notices {
    private static final int SHOWN_MS = 8000;

    private Notices() {}

    /** It is not allowed, or not yet. */
    public static void refusal(String message) {
        Notification.show(message, SHOWN_MS, Notification.Position.BOTTOM_CENTER);
    }

    /** It should have worked. */
    public static void failure(String message) {
        Notification.show(message, SHOWN_MS, Notification.Position.BOTTOM_CENTER)
                .addThemeVariants(NotificationVariant.LUMO_ERROR);
    }
}
