package dev.pinion.ui;

import com.vaadin.flow.component.ClickEvent;
import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.ComponentEventListener;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.button.ButtonVariant;

/** Buttons that act once for a double click. If the action is refused, the reason is shown in a toast. */
public final class Buttons {
    private Buttons() {}

    public static Button button(String text, Runnable action) {
        return new Button(text, onSingleClick(() -> Toasts.showingRefusal(action)));
    }

    /**
     * Ignores all but the first click of a double or triple click. The browser counts them by time and place, so this
     * holds even if the first click has put another button under the pointer.
     */
    public static <T extends Component> ComponentEventListener<ClickEvent<T>> onSingleClick(Runnable action) {
        return click -> {
            if (click.getClickCount() < 2) {
                action.run();
            }
        };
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
