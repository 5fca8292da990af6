package dev.pinion.ui.dashboard;

import static dev.pinion.ui.Elements.note;
import static dev.pinion.ui.Elements.styled;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.Section;
import com.vaadin.flow.component.html.Span;

/** The boxes that a dashboard is laid out in. */
public final class Panels {
    private Panels() {}

    public static Section panel(String title, Component... content) {
        Section panel = styled(new Section(new H2(title)), "dash-panel");
        panel.add(content);
        return panel;
    }

    /** A large figure above its meaning. */
    static Div total(String figure, String meaning) {
        return new Div(styled(new Span(figure), "report-total"), note(meaning));
    }
}
