package dev.pinion.ui.learn;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Tag;
import com.vaadin.flow.component.html.Span;
import dev.pinion.lesson.Prose;
import dev.pinion.scene.Variant;
import dev.pinion.ui.Elements;

/** A lesson's words, with their maths typeset and their code highlighted. Its page loads the element. */
@Tag("pinion-prose")
public final class ProseView extends Component {
    /** This is the only way by which HTML reaches a page, and {@link Prose} has been sanitised. */
    public ProseView(Prose prose, Variant variant) {
        getElement().setProperty("innerHTML", prose.html(variant));
    }

    ProseView(String tex) {
        getElement().appendChild(Elements.styled(new Span(tex), "math").getElement());
    }
}
