package dev.pinion.ui.learn;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Tag;
import com.vaadin.flow.component.dependency.StyleSheet;

/** What a student or a teacher wrote. It stays text, except that maths between dollar signs is typeset. */
@Tag("pinion-text")
@StyleSheet("widgets/writing.css")
// For KaTeX.
@StyleSheet("widgets/prose.css")
public final class TypedText extends Component {

    public TypedText(String text) {
        getElement().setProperty("text", text);
        addAttachListener(attach -> attach.getUI().getPage().addJsModule("/widgets/writing.js"));
    }
}
