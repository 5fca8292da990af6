package dev.pinion.ui.dashboard;

import static dev.pinion.ui.Elements.note;

import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.html.Code;
import com.vaadin.flow.component.html.Div;
import dev.pinion.ui.Buttons;

/** A value to be entered somewhere else, with a button that copies it. */
final class CopyField extends Div {
    CopyField(String label, String value) {
        Code text = new Code(value);
        Button copy = Buttons.rowButton("Copy", label, () -> {});
        // In the browser's own click, which the clipboard needs. Over plain HTTP there is none, so the text is selected
        // too.
        copy.getElement()
                .executeJs(
                        "this.onclick = () => { getSelection().selectAllChildren($0); navigator.clipboard?.writeText($0.textContent).catch(() => {}) }",
                        text.getElement());
        add(note(label), text, copy);
        addClassName("copy-field");
    }
}
