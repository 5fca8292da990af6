package dev.pinion.ui;

import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.button.ButtonVariant;

/** Buttons whose action may be refused. The reason is then shown in a toast. */
public final class Buttons {
    private Buttons() {}

    public static Button button(String text, Runnable action) {
        return new Button(text, click -> Toasts.showingRefusal(action));
    }

    public static Button primary(String text, Runnable action) {
        Button button = button(text, action);
        button.addThemeVariants(ButtonVariant.LUMO_PRIMARY);
        return button;
    }

    public static Button quiet(String text, Runnable action) {
        Button button = button(text, action);
        button.addThemeVariants(ButtonVariant.LUMO_TERTIARY);
        return button;
    }

    /** A button in a table, which tells a screen reader whose row it is in. */
    public static Button rowButton(String text, String subject, Runnable action) {
        Button button = button(text, action);
        button.addThemeVariants(ButtonVariant.LUMO_TERTIARY, ButtonVariant.LUMO_SMALL);
        button.setAriaLabel(text + ": " + subject);
        return button;
    }
}
