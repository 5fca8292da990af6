package dev.pinion.ui;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Key;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.confirmdialog.ConfirmDialog;
import com.vaadin.flow.component.dialog.Dialog;
import com.vaadin.flow.component.html.Div;
import java.util.List;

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
        ask(title, verb, action, List.of(entries), entries);
    }

    /** The same, where Enter acts only in some of the entries. */
    public static void ask(
            String title, String verb, Runnable action, List<Component> submitting, Component... entries) {
        var dialog = new Dialog(Elements.styled(new Div(entries), "dash-form"));
        dialog.setHeaderTitle(title);
        Button submit = Buttons.primary(verb, () -> {
            // A double click must not act twice.
            if (dialog.isOpened()) {
                action.run();
                dialog.close();
            }
        });
        submit.addClickShortcut(Key.ENTER)
                .listenOn(submitting.toArray(Component[]::new))
                .resetFocusOnActiveElement();
        dialog.addOpenedChangeListener(change -> {
            if (!change.isOpened()) {
                Toasts.clearProblem();
            }
        });
        dialog.getFooter().add(Buttons.button("Cancel", dialog::close), submit);
        dialog.open();
    }
}
