package dev.pinion.ui.account;

import static dev.pinion.ui.Elements.styled;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Key;
import com.vaadin.flow.component.Text;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.button.ButtonVariant;
import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.textfield.Autocapitalize;
import com.vaadin.flow.component.textfield.Autocomplete;
import com.vaadin.flow.component.textfield.PasswordField;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.component.textfield.TextFieldBase;
import dev.pinion.account.Account;
import dev.pinion.account.AccountRefusal;
import dev.pinion.account.Device;
import dev.pinion.account.Registration;
import dev.pinion.refusal.RefusedException;
import dev.pinion.ui.Buttons;
import dev.pinion.ui.Elements;
import dev.pinion.ui.Toasts;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.Supplier;

/** A card of entries with one button. Each {@code ask} adds an entry, and a refusal appears at the one to blame. */
final class AccountForm extends Div {
    private final Map<AccountRefusal, TextFieldBase<?, String>> entries = new EnumMap<>(AccountRefusal.class);
    private final Paragraph refusal = new Paragraph();

    AccountForm(String title, String introduction) {
        addClassName("site-card");
        refusal.addClassName("site-refusal");
        refusal.getElement().setAttribute("role", "alert");
        add(new H1(title), new Paragraph(introduction), refusal);
    }

    TextField askUsername() {
        var username = new TextField("Username");
        username.setAutocapitalize(Autocapitalize.NONE);
        username.getElement().setAttribute("spellcheck", "false");
        return ask(AccountRefusal.USERNAME, username, Autocomplete.USERNAME);
    }

    TextField askCode() {
        var code = new TextField("Join code");
        code.setAutocapitalize(Autocapitalize.CHARACTERS);
        return ask(AccountRefusal.CODE, code, Autocomplete.OFF);
    }

    TextField askLinkCode() {
        var code = new TextField("Link code");
        code.setAutocapitalize(Autocapitalize.NONE);
        code.getElement().setAttribute("spellcheck", "false");
        return ask(AccountRefusal.CODE, code, Autocomplete.OFF);
    }

    PasswordField askCurrentPassword(String label) {
        return ask(AccountRefusal.CURRENT_PASSWORD, new PasswordField(label), Autocomplete.CURRENT_PASSWORD);
    }

    PasswordField askNewPassword(String label) {
        var password = new PasswordField(label);
        password.setHelperText("At least 8 characters. A few words work well.");
        return ask(AccountRefusal.PASSWORD, password, Autocomplete.NEW_PASSWORD);
    }

    Supplier<Registration> askRegistration() {
        TextField name = ask(AccountRefusal.DISPLAY_NAME, new TextField("Your name"), Autocomplete.NAME);
        TextField username = askUsername();
        username.setHelperText("You sign in with this. No email is needed.");
        PasswordField password = askNewPassword("Password");
        return () -> new Registration(username.getValue(), name.getValue(), password.getValue());
    }

    Supplier<Device> askDevice() {
        var own = new Checkbox("This is my own device");
        own.setHelperText("On any other, you are signed out after two hours without use.");
        add(own);
        return () -> own.getValue() ? Device.OWN : Device.SHARED;
    }

    /** Names the account that the form is about, for a computer at which the last person may not have finished. */
    void sayWhose(String introduction, Account account, Runnable notYou) {
        var name = new Paragraph(
                new Text(introduction + " "),
                Elements.strong(account.displayName()),
                new Text(" (" + account.username() + ")."));
        add(styled(new Div(name, Buttons.button("Not you?", notYou)), "site-whose"));
    }

    /** Adds the button, which Enter in any entry also presses. */
    void submit(String label, Runnable action) {
        var button = new Button(label);
        button.addThemeVariants(ButtonVariant.LUMO_PRIMARY);
        button.setDisableOnClick(true);
        button.addClickListener(click -> attempt(action, button));
        // An entry sends its text when it loses focus.
        if (!entries.isEmpty()) {
            button.addClickShortcut(Key.ENTER)
                    .listenOn(entries.values().toArray(Component[]::new))
                    .resetFocusOnActiveElement();
        }
        add(button);
    }

    void addAboveEntries(Component choice) {
        addComponentAtIndex(indexOf(refusal) + 1, choice);
    }

    void refuse(String message) {
        refusal.setText(message);
    }

    void offer(String question, String address, String linkText) {
        add(new Paragraph(new Text(question + " "), new Anchor(address, linkText)));
    }

    private <T extends TextFieldBase<?, String>> T ask(AccountRefusal field, T entry, Autocomplete purpose) {
        entry.setAutocomplete(purpose);
        entry.setManualValidation(true);
        entry.setAutofocus(entries.isEmpty());
        entries.put(field, entry);
        add(entry);
        return entry;
    }

    /** Success leaves the page, so the button stays disabled: a double click cannot act twice. */
    private void attempt(Runnable action, Button button) {
        Toasts.clearProblem();
        refusal.setText("");
        entries.values().forEach(entry -> entry.setInvalid(false));
        try {
            action.run();
        } catch (RefusedException e) {
            button.setEnabled(true);
            show(e);
        } catch (RuntimeException e) {
            button.setEnabled(true);
            throw e;
        }
    }

    private void show(RefusedException problem) {
        TextFieldBase<?, String> entry = entries.entrySet().stream()
                .filter(candidate -> problem.is(candidate.getKey()))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse(null);
        if (entry == null) {
            refusal.setText(problem.getMessage());
        } else {
            entry.setErrorMessage(problem.getMessage());
            entry.setInvalid(true);
            entry.focus();
        }
    }
}
