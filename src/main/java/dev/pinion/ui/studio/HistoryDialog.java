package dev.pinion.ui.studio;

import static dev.pinion.ui.studio.Pieces.differences;
import static dev.pinion.ui.studio.Pieces.note;
import static dev.pinion.ui.studio.Pieces.primary;
import static dev.pinion.ui.studio.Pieces.quiet;
import static dev.pinion.ui.studio.Pieces.stamp;
import static dev.pinion.ui.studio.Pieces.styled;
import static dev.pinion.ui.studio.Pieces.tell;

import com.vaadin.flow.component.dialog.Dialog;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.listbox.ListBox;
import com.vaadin.flow.data.renderer.ComponentRenderer;
import dev.pinion.catalog.PastText;
import java.util.List;

/** A draft's earlier texts, each compared with the present one. */
final class HistoryDialog extends Dialog {
    HistoryDialog(Manuscript manuscript, Runnable restored) {
        super("History");
        getFooter().add(quiet("Close", this::close));
        List<PastText> history = manuscript.history();
        if (history.isEmpty()) {
            add(note("Each text that you publish will be kept here."));
            return;
        }
        var comparison = new Div();
        var entries = new ListBox<PastText>();
        entries.setAriaLabel("Earlier texts");
        entries.setItems(history);
        entries.setRenderer(new ComponentRenderer<>(HistoryDialog::entry));
        entries.addValueChangeListener(change -> {
            comparison.removeAll();
            comparison.add(
                    note("What has changed since then: lines with − have gone, and lines with + are new."),
                    differences(manuscript.textOf(change.getValue()), manuscript.text()));
        });
        entries.setValue(history.getFirst());
        setWidth("64rem");
        add(styled(new Div(entries, comparison), "studio studio-history"));
        getFooter().add(primary("Restore this text", () -> {
            manuscript.restore(entries.getValue());
            restored.run();
            close();
            tell("Restored as the draft. Students see it once you publish.");
        }));
    }

    private static Div entry(PastText past) {
        return new Div(
                new Div(past.reason() == PastText.Reason.PUBLISHED ? "Published" : "Set aside"),
                styled(stamp(past.keptAt(), past.author()), "studio-note"));
    }
}
