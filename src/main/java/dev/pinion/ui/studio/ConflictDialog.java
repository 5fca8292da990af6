package dev.pinion.ui.studio;

import static dev.pinion.ui.studio.Pieces.button;
import static dev.pinion.ui.studio.Pieces.differences;
import static dev.pinion.ui.studio.Pieces.note;
import static dev.pinion.ui.studio.Pieces.primary;
import static dev.pinion.ui.studio.Pieces.quiet;

import com.vaadin.flow.component.dialog.Dialog;
import dev.pinion.catalog.Draft;

/** Compares this page's text with one that was saved from another page. Whichever is not chosen goes into the history. */
final class ConflictDialog extends Dialog {
    ConflictDialog(Manuscript manuscript, Runnable settled) {
        super("Two texts of one draft");
        Draft theirs = manuscript.stored();
        setWidth("56rem");
        add(
                note(
                        "Lines with − are only in theirs, and lines with + only in yours. The text that you do not choose is kept in History."),
                differences(theirs.text(), manuscript.text()));
        getFooter()
                .add(
                        quiet("Cancel", this::close),
                        button("Take theirs", () -> settle(manuscript::giveWay, settled)),
                        primary("Keep mine", () -> settle(() -> manuscript.prevailOver(theirs), settled)));
    }

    /** Closes first: if yet another save has come, this comparison is out of date. */
    private void settle(Runnable choice, Runnable settled) {
        close();
        choice.run();
        settled.run();
    }
}
