package dev.pinion.ui.studio;

import static dev.pinion.ui.Buttons.primary;
import static dev.pinion.ui.Buttons.quiet;
import static dev.pinion.ui.Elements.note;
import static dev.pinion.ui.Elements.styled;
import static dev.pinion.ui.studio.DraftLabels.differences;
import static dev.pinion.ui.studio.DraftLabels.stamp;

import com.vaadin.flow.component.dialog.Dialog;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.listbox.ListBox;
import com.vaadin.flow.data.renderer.ComponentRenderer;
import dev.pinion.catalog.DraftHistoryEntry;
import dev.pinion.ui.Toasts;
import java.util.List;

/** A draft's earlier texts, each compared with the present one. */
final class HistoryDialog extends Dialog {
    HistoryDialog(EditingSession session, Runnable restored) {
        super("History");
        getFooter().add(quiet("Close", this::close));
        List<DraftHistoryEntry> history = session.history();
        if (history.isEmpty()) {
            add(note("Each text that you publish, or that gives way to another, will be kept here."));
            return;
        }
        var comparison = new Div();
        var entries = new ListBox<DraftHistoryEntry>();
        entries.setAriaLabel("Earlier texts");
        entries.setItems(history);
        entries.setRenderer(new ComponentRenderer<>(HistoryDialog::entry));
        entries.addValueChangeListener(change -> {
            comparison.removeAll();
            comparison.add(
                    note("What has changed since then: lines with − have gone, and lines with + are new."),
                    differences(session.textOf(change.getValue()), session.text()));
        });
        entries.setValue(history.getFirst());
        setWidth("64rem");
        add(styled(new Div(entries, comparison), "studio studio-history"));
        getFooter().add(primary("Restore this text", () -> {
            session.restore(entries.getValue());
            restored.run();
            close();
            Toasts.news("Restored as the draft. Students see it once you publish.");
        }));
    }

    private static Div entry(DraftHistoryEntry past) {
        return new Div(
                new Div(
                        switch (past.reason()) {
                            case PUBLISHED -> "Published";
                            case SET_ASIDE -> "Set aside";
                            case UNSAVED -> "Typed, but not saved";
                        }),
                styled(stamp(past.keptAt(), past.author()), "note"));
    }
}
