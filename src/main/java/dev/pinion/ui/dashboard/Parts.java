package dev.pinion.ui.dashboard;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Key;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.button.ButtonVariant;
import com.vaadin.flow.component.confirmdialog.ConfirmDialog;
import com.vaadin.flow.component.datepicker.DatePicker;
import com.vaadin.flow.component.dialog.Dialog;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Section;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.notification.Notification;
import com.vaadin.flow.component.notification.NotificationVariant;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.data.value.ValueChangeMode;
import dev.pinion.progress.RefusedException;
import dev.pinion.school.AccountException;
import dev.pinion.school.NotAllowedException;
import dev.pinion.school.RosterException;
import java.util.function.Consumer;

/** The small pieces that the dashboard's pages share. Their look is in dashboard/common.css. */
final class Parts {
    private static final int REFUSAL_SHOWN_MS = 8000;

    private Parts() {}

    static <T extends Component> T styled(T component, String classNames) {
        component.addClassNames(classNames);
        return component;
    }

    static Section panel(String title, Component... content) {
        Section panel = styled(new Section(new H2(title)), "dash-panel");
        panel.add(content);
        return panel;
    }

    static Paragraph note(String text) {
        return styled(new Paragraph(text), "dash-note");
    }

    /** @param tone {@code plain}, {@code good}, {@code warn} or {@code bad} */
    static Span badge(String text, String tone) {
        return styled(new Span(text), "dash-badge " + tone);
    }

    /** A large figure above its meaning. */
    static Div total(String figure, String meaning) {
        return new Div(styled(new Span(figure), "report-total"), note(meaning));
    }

    /** The year comes first so that 01/02 cannot be read in two ways. */
    static DatePicker datePicker() {
        var picker = new DatePicker();
        picker.setI18n(new DatePicker.DatePickerI18n().setDateFormat("yyyy-MM-dd"));
        return picker;
    }

    static TextField personSearch() {
        TextField search = styled(new TextField(), "dash-search");
        search.setPlaceholder("Search by name or username");
        search.setAriaLabel("Search");
        search.setClearButtonVisible(true);
        search.setValueChangeMode(ValueChangeMode.LAZY);
        return search;
    }

    /** Says what a list of people leaves out, which is usually nothing. */
    static Paragraph leftOut(int found, int mostShown) {
        Paragraph note = note(
                found == 0
                        ? "Nobody matches. Try part of a name."
                        : "These are the first " + mostShown + " of " + found + ". Search for the rest.");
        note.setVisible(found == 0 || found > mostShown);
        return note;
    }

    static Div actions(Component... actions) {
        return styled(new Div(actions), "dash-actions");
    }

    static Button button(String text, Runnable action) {
        return new Button(text, click -> attempt(action));
    }

    static Button primary(String text, Runnable action) {
        Button button = button(text, action);
        button.addThemeVariants(ButtonVariant.LUMO_PRIMARY);
        return button;
    }

    /** A button in a table, which tells a screen reader whose row it is in. */
    static Button rowButton(String text, String subject, Runnable action) {
        Button button = button(text, action);
        button.addThemeVariants(ButtonVariant.LUMO_TERTIARY, ButtonVariant.LUMO_SMALL);
        button.setAriaLabel(text + ": " + subject);
        return button;
    }

    static void confirm(String question, String consequence, String verb, Runnable action) {
        var dialog = new ConfirmDialog(question, consequence, verb, confirmed -> attempt(action));
        dialog.setCancelable(true);
        dialog.open();
    }

    /** A dialog that stays open, with what was typed, if its action is refused. */
    static void ask(String title, String verb, Runnable action, Component... entries) {
        var dialog = new Dialog(styled(new Div(entries), "dash-form"));
        dialog.setHeaderTitle(title);
        Button submit = primary(verb, () -> {
            // A double click must not act twice.
            if (dialog.isOpened()) {
                action.run();
                dialog.close();
            }
        });
        submit.addClickShortcut(Key.ENTER).listenOn(entries).resetFocusOnActiveElement();
        dialog.getFooter().add(button("Cancel", dialog::close), submit);
        dialog.open();
    }

    /** Shows a service's refusal, in its own words. */
    static void attempt(Runnable action) {
        try {
            action.run();
        } catch (AccountException | NotAllowedException | RefusedException | RosterException refusal) {
            refuse(String.valueOf(refusal.getMessage()));
        }
    }

    static void refuse(String message) {
        Notification.show(message, REFUSAL_SHOWN_MS, Notification.Position.BOTTOM_CENTER)
                .addThemeVariants(NotificationVariant.LUMO_ERROR);
    }

    /** Asks the browser where the site is, because behind a proxy the server cannot know. It ends with a slash. */
    static void withSiteAddress(Component page, Consumer<String> use) {
        page.getElement().executeJs("return document.baseURI").then(String.class, use::accept);
    }

    /** "1 student", "2 students" */
    static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }
}
