package dev.pinion.ui.learn;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.HtmlContainer;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Span;
import dev.pinion.progress.StepState;
import java.util.Locale;

/** The small pieces that the student's pages share. Their look is in learn/common.css. */
final class Markup {
    private Markup() {}

    static <T extends Component> T styled(T component, String classNames) {
        component.addClassNames(classNames);
        return component;
    }

    /** The page's heading. Arriving by a link or by Back moves to it, as loading a new document would. */
    static H1 title(Component content) {
        H1 title = styled(new H1(content), "learn-title");
        title.getElement().setAttribute("tabindex", "-1").executeJs("""
                scrollTo(0, 0);
                if (navigator.userActivation?.hasBeenActive ?? true) this.focus({ preventScroll: true })""");
        return title;
    }

    static H1 title(String text) {
        return title(new Span(text));
    }

    static Paragraph eyebrow(String text) {
        return styled(new Paragraph(text), "learn-eyebrow");
    }

    static Paragraph note(String text) {
        return styled(new Paragraph(text), "learn-note");
    }

    static Component strong(String text) {
        var strong = new HtmlContainer("strong");
        strong.setText(text);
        return strong;
    }

    static NativeButton button(String text, Runnable action) {
        return styled(new NativeButton(text, click -> action.run()), "learn-button");
    }

    /** The page's one clear next action. */
    static Anchor onward(String text, String address) {
        return styled(new Anchor(address, text), "learn-button onward");
    }

    static Div actions(Component... actions) {
        return styled(new Div(actions), "learn-actions");
    }

    static Div notice(String title, String explanation, Component... actions) {
        return styled(new Div(title(title), new Paragraph(explanation), actions(actions)), "learn-notice");
    }

    /** A tick or a padlock. It is hidden from screen readers, so words beside it must say the same. */
    static Span mark(StepState state) {
        Span mark = styled(new Span(), "learn-mark");
        mark.getElement()
                .setAttribute("data-state", state.name().toLowerCase(Locale.ROOT))
                .setAttribute("aria-hidden", "true");
        return mark;
    }

    /** As {@link #mark(StepState)}, with the step's number while it is open. */
    static Span mark(StepState state, int number) {
        Span mark = mark(state);
        mark.setText(state == StepState.OPEN ? Integer.toString(number) : state == StepState.EXCUSED ? "–" : "");
        return mark;
    }

    /** A screen reader says whatever comes into it. */
    static <T extends Component> T announced(T component) {
        component.getElement().setAttribute("role", "status");
        return component;
    }

    /** For what takes the place of a control, so that the keyboard's position is not lost with it. */
    static void focus(Component component) {
        component.getElement().setAttribute("tabindex", "-1").callJsFunction("focus");
    }

    /** "1 step", "2 steps" */
    static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }
}
