package dev.pinion.ui.learn;

import static dev.pinion.ui.Elements.actions;
import static dev.pinion.ui.Elements.styled;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Span;
import dev.pinion.ui.Buttons;

/** The headings, buttons and notices of the student's pages. Their look is in learn/common.css. */
final class LessonStyle {
    private LessonStyle() {}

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

    /** A double click acts once: by its second click, the button may stand for the next hint or goal. */
    static NativeButton button(String text, Runnable action) {
        return styled(new NativeButton(text, Buttons.onSingleClick(action)), "learn-button");
    }

    /** The page's one clear next action. */
    static Anchor onward(String text, String address) {
        return styled(new Anchor(address, text), "learn-button onward");
    }

    static Div notice(String title, String explanation, Component... actions) {
        return styled(new Div(title(title), new Paragraph(explanation), actions(actions)), "learn-notice");
    }
}
