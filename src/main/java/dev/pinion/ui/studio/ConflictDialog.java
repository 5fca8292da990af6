package dev.pinion.ui.studio;

import static dev.pinion.ui.Buttons.button;
import static dev.pinion.ui.Buttons.primary;
import static dev.pinion.ui.Buttons.quiet;
import static dev.pinion.ui.Elements.note;
import static dev.pinion.ui.studio.DraftLabels.differences;

import com.vaadin.flow.component.dialog.Dialog;
import dev.pinion.catalog.Draft;

/** Compares this page's text with one that was saved from another page. Whichever is not chosen goes into the history. */
final class ConflictDialog extends Dialog {
    ConflictDialog(EditingSession session, Runnable settled) {
        super("Two texts of one draft");
        Draft theirs = session.stored();
        setWidth("56rem");
        add(
                note(
                        "Lines with − are only in theirs, and lines with + only in yours. The text that you do not choose is kept in History."),
                differences(theirs.text(), session.text()));
        getFooter()
                .add(
                        quiet("Cancel", this::close),
                        button("Take theirs", () -> settle(session::giveWay, settled)),
                        primary("Keep mine", () -> settle(() -> session.prevailOver(theirs), settled)));
    }

    /** Closes first: if yet another save has come, this comparison is out of date. */
    private void settle(Runnable choice, Runnable settled) {
        close();
        choice.run();
        settled.run();
    }
}
