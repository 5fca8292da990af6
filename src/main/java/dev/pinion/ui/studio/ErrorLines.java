package dev.pinion.ui.studio;

import static dev.pinion.ui.Elements.note;
import static dev.pinion.ui.Elements.styled;

import com.vaadin.flow.component.Text;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Span;
import dev.pinion.source.Diagnostic;
import java.util.List;

/** The first few errors of a lesson, each with its line. */
final class ErrorLines extends Div {
    private static final int MAX_ERRORS = 5;

    /** @param lister what lists them all */
    ErrorLines(List<Diagnostic> errors, String lister) {
        errors.stream().limit(MAX_ERRORS).map(ErrorLines::line).forEach(this::add);
        if (errors.size() > MAX_ERRORS) {
            add(note("And %d more, which “%s” lists.".formatted(errors.size() - MAX_ERRORS, lister)));
        }
    }

    private static Paragraph line(Diagnostic error) {
        var place = new Span("Line " + error.position().line());
        return styled(new Paragraph(place, new Text(" " + error.message())), "studio-error");
    }
}
