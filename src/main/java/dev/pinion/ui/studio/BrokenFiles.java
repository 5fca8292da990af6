package dev.pinion.ui.studio;

import static dev.pinion.ui.Elements.note;
import static dev.pinion.ui.Elements.styled;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.H3;
import com.vaadin.flow.component.html.ListItem;
import com.vaadin.flow.component.html.Section;
import com.vaadin.flow.component.html.UnorderedList;
import dev.pinion.catalog.BrokenFile;
import java.util.List;

/** The files of the lessons folder that have errors, for a teacher who cannot see the server's log. */
final class BrokenFiles extends Section {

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
            case AS_IT_IS -> "It no longer passes since Pinion was upgraded. Students still get it, so mend it soon.";
            case GOOD_REVISION -> "Students still get its last good revision.";
            case UNPROVED_REVISION ->
                "Students still get the revision that they had before, which may have errors too.";
        };
        return new ListItem(
                new Div(new H3(file.path()), note(meanwhile), new ErrorLines(file.errors(), "pinion check")));
    }
}
