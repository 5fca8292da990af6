package dev.pinion.ui.studio;

import static dev.pinion.ui.Elements.note;
import static dev.pinion.ui.Elements.styled;

import com.vaadin.flow.component.Text;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.H3;
import com.vaadin.flow.component.html.ListItem;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Section;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.html.UnorderedList;
import dev.pinion.catalog.BrokenFile;
import dev.pinion.source.Diagnostic;
import java.util.List;

/** The files of the lessons folder that have errors, for a teacher who cannot see the server's log. */
final class BrokenFiles extends Section {
    private static final int MAX_ERRORS = 5;

    BrokenFiles(List<BrokenFile> files) {
        add(
                new H2("Files with errors"),
                styled(
                        new UnorderedList(files.stream().map(BrokenFiles::row).toArray(ListItem[]::new)),
                        "studio-list studio-broken"));
        setVisible(!files.isEmpty());
    }

    private static ListItem row(BrokenFile file) {
        String meanwhile = switch (file.served()) {
            case NOTHING -> "Students do not get it.";
            case GOOD_REVISION -> "Students still get its last good revision.";
            case UNPROVED_REVISION ->
                "Students still get the revision that they had before, which may have errors too.";
        };
        var row = new Div(new H3(file.path()), note(meanwhile));
        file.errors().stream().limit(MAX_ERRORS).map(BrokenFiles::line).forEach(row::add);
        if (file.errors().size() > MAX_ERRORS) {
            row.add(note("And %d more, which “pinion check” lists."
                    .formatted(file.errors().size() - MAX_ERRORS)));
        }
        return new ListItem(row);
    }

    private static Paragraph line(Diagnostic error) {
        var place = new Span("Line " + error.position().line());
        return styled(new Paragraph(place, new Text(" " + error.message())), "studio-error");
    }
}
