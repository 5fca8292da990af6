package dev.pinion.ui.dashboard;

import static dev.pinion.ui.Elements.note;
import static dev.pinion.ui.Elements.styled;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import dev.pinion.progress.SetAsideWork;
import dev.pinion.ui.BrowserTime;
import dev.pinion.ui.Buttons;
import dev.pinion.ui.Elements;
import java.util.List;
import java.util.function.Consumer;

/** The work that resets have set aside at one step of one student, each with the way to bring it back. */
final class SetAsidePanel extends Div {
    private final Consumer<SetAsideWork> undo;
    private List<SetAsideWork> shown = List.of();

    SetAsidePanel(Consumer<SetAsideWork> undo) {
        this.undo = undo;
        setVisible(false);
    }

    void show(List<SetAsideWork> setAside) {
        if (setAside.equals(shown)) {
            return;
        }
        shown = setAside;
        setVisible(!setAside.isEmpty());
        removeAll();
        var rows = styled(new Div(), "work-set-aside");
        setAside.forEach(work -> rows.add(
                new Paragraph(describe(work)),
                Buttons.button(work.byUndo() ? "Bring back" : "Undo reset", () -> undo.accept(work))));
        add(Panels.panel("Work set aside", rows, note("Bringing work back sets aside anything that was done since.")));
    }

    private static String describe(SetAsideWork work) {
        return "%s%s on %s, with %s done%s and %s."
                .formatted(
                        work.byUndo() ? "Done after a reset that was undone" : "Reset",
                        work.resetBy().map(name -> " by " + name).orElse(""),
                        BrowserTime.format(work.resetAt()),
                        Elements.count(work.tasksDone(), "task"),
                        work.attempts() > 0 ? ", " + Elements.count(work.attempts(), "attempt") : "",
                        Elements.count(work.answers(), "answer"));
    }
}
