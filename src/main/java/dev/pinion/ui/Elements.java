package dev.pinion.ui;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.HtmlContainer;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Span;

/** The small pieces that every page is built from. Their look is in site/elements.css. */
public final class Elements {
    private Elements() {}

    public static <T extends Component> T styled(T component, String classNames) {
        component.addClassNames(classNames);
        return component;
    }

    public static Paragraph note(String text) {
        return styled(new Paragraph(text), "note");
    }

    public static Component strong(String text) {
        var strong = new HtmlContainer("strong");
        strong.setText(text);
        return strong;
    }

    public static Div actions(Component... actions) {
        return styled(new Div(actions), "actions");
    }

    /** A small coloured label. The tone is {@code plain}, {@code good}, {@code warn} or {@code bad} */
    public static Span badge(String text, String tone) {
        return styled(new Span(text), "badge " + tone);
    }

    /** A screen reader says whatever comes into it. */
    public static <T extends Component> T announced(T component) {
        component.getElement().setAttribute("role", "status");
        return component;
    }

    /** For what takes the place of a control, so that the keyboard's position is not lost with it. */
    public static void focus(Component component) {
        component.getElement().setAttribute("tabindex", "-1").callJsFunction("focus");
    }

    /** "1 step", "2 steps" */
    public static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }
}
