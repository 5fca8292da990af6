package dev.pinion.ui.dashboard;

import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import dev.pinion.classroom.SchoolClass;
import dev.pinion.report.Gradebooks;
import java.util.List;
import java.util.Locale;

/** Downloads a class's gradebook. */
final class GradebookLinks extends Div {
    GradebookLinks(SchoolClass schoolClass) {
        addClassName("actions");
        add(new Span("Gradebook:"));
        for (String format : List.of("xlsx", "csv")) {
            var link = new Anchor(Gradebooks.address(schoolClass.id(), format), format.toUpperCase(Locale.ROOT));
            link.getElement().setAttribute("download", true);
            link.setRouterIgnore(true);
            add(link);
        }
    }
}
