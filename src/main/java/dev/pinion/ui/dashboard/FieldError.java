package dev.pinion.ui.dashboard;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.HasValidation;
import com.vaadin.flow.component.html.Paragraph;
import dev.pinion.refusal.RefusedException;

/** Why the text typed in a field was refused. It stands apart from the field, which is too narrow for a sentence. */
final class FieldError extends Paragraph {
    private final HasValidation field;

    <T extends Component & HasValidation> FieldError(T field) {
        this.field = field;
        addClassName("field-error");
        getElement().setAttribute("role", "alert");
        field.setManualValidation(true);
        // Typing the old value again is no change, and would never be heard of.
        field.getElement().addEventListener("input", typed -> clear()).setFilter("element.invalid");
    }

    void show(RefusedException refusal) {
        setText(refusal.getMessage());
        field.setInvalid(true);
    }

    void clear() {
        setText("");
        field.setInvalid(false);
    }
}
