package dev.pinion.ui;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Key;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.confirmdialog.ConfirmDialog;
import com.vaadin.flow.component.dialog.Dialog;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import dev.pinion.refusal.RefusedException;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** Dialogs that ask before they act. */
public final class Dialogs {
    private Dialogs() {}

    public static void confirm(String question, String consequence, String verb, Runnable action) {
        var dialog = new ConfirmDialog(question, consequence, verb, confirmed -> {
            // The second click of a double click can land while the dialog fades.
            confirmed.unregisterListener();
            Toasts.showingRefusal(action);
        });
        dialog.setCancelable(true);
        dialog.open();
    }

    /** A dialog that stays open, with what was typed, if its action is refused. */
    public static void ask(String title, String verb, Runnable action, Component... entries) {
        open(
                title,
                verb,
                () -> {
                    action.run();
                    return true;
                },
                List.of(entries),
                entries);
    }

    /**
     * The same for a longer form. A toast would cover its buttons, so a refusal is shown under the entries.
     *
     * @param submitting the entries in which Enter acts
     */
    public static void fillIn(
            String title, String verb, Runnable action, List<Component> submitting, Component... entries) {
        Paragraph refusal = Elements.styled(new Paragraph(), "field-error");
        refusal.getElement().setAttribute("role", "alert");
        BooleanSupplier accepted = () -> {
            try {
                action.run();
                return true;
            } catch (RefusedException refused) {
                refusal.setText(refused.getMessage());
                refusal.scrollIntoView();
                return false;
            }
        };
        open(
                title,
                verb,
                accepted,
                submitting,
                Stream.concat(Stream.of(entries), Stream.of(refusal)).toArray(Component[]::new));
    }

    private static void open(
            String title, String verb, BooleanSupplier accepted, List<Component> submitting, Component... entries) {
        var dialog = new Dialog(Elements.styled(new Div(entries), "dash-form"));
        dialog.setHeaderTitle(title);
        Button submit = Buttons.primary(verb, () -> {
            // A double click must not act twice.
            if (dialog.isOpened() && accepted.getAsBoolean()) {
                dialog.close();
            }
        });
        if (submitting.isEmpty()) {
            // It holds a longer text, which a stray click must not throw away.
            dialog.setCloseOnOutsideClick(false);
        } else {
            submit.addClickShortcut(Key.ENTER)
                    .listenOn(submitting.toArray(Component[]::new))
                    .resetFocusOnActiveElement();
        }
        dialog.addOpenedChangeListener(change -> {
            if (!change.isOpened()) {
                Toasts.clearProblem();
            }
        });
        dialog.getFooter().add(Buttons.button("Cancel", dialog::close), submit);
        dialog.open();
    }
}
