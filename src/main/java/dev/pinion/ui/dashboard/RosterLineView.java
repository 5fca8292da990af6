package dev.pinion.ui.dashboard;

import static dev.pinion.ui.Elements.actions;
import static dev.pinion.ui.Elements.badge;
import static dev.pinion.ui.Elements.note;

import com.vaadin.flow.component.Text;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import dev.pinion.classroom.roster.Roster;
import dev.pinion.classroom.roster.RosterPlan.Action;
import dev.pinion.classroom.roster.RosterPlan.Alternative;
import dev.pinion.classroom.roster.RosterPlan.Line;
import dev.pinion.ui.Buttons;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One row of a roster's preview. */
final class RosterLineView {
    private final int row;
    private final Checkbox tick;
    private final Text username = new Text("");
    private final Div result = new Div();
    private final Div remarks = new Div();
    private final List<Button> buttons = new ArrayList<>();
    private final Consumer<Alternative> choose;
    private @Nullable Line shown;

    RosterLineView(Line line, Consumer<Boolean> ticked, Consumer<Alternative> choose) {
        this.choose = choose;
        row = line.row();
        tick = new Checkbox(line.name(), change -> {
            if (change.isFromClient()) {
                ticked.accept(change.getValue());
            }
        });
    }

    void addTo(Table table) {
        table.addRow(tick, username, new Text(Integer.toString(row)), result, remarks);
    }

    /** @param skipped null if the file's row is a student, even one whose username is taken */
    void show(Line line, Roster.@Nullable Skipped skipped) {
        tick.setValue(skipped == null);
        tick.setEnabled(skipped == null || skipped.tickable());
        if (line.equals(shown)) {
            return;
        }
        shown = line;
        username.setText(line.username());
        result.removeAll();
        result.add(result(line.action()));
        buttons.clear();
        line.alternatives().forEach(alternative -> buttons.add(button(line, alternative)));
        remarks.removeAll();
        remarks.add(note(line.note()));
        if (!buttons.isEmpty()) {
            remarks.add(actions(buttons.toArray(Button[]::new)));
        }
    }

    private Button button(Line line, Alternative alternative) {
        String text = alternative.equals(Alternative.NEW_STUDENT)
                ? "It is someone else"
                : "Use " + alternative.username() + " (" + alternative.whereabouts() + ")";
        return Buttons.rowButton(text, line.name() + ", row " + row, () -> {
            choose.accept(alternative);
            // This button has just been replaced, and the keyboard's place would go with it.
            buttons.stream().findFirst().ifPresent(Button::focus);
        });
    }

    private static Span result(Action action) {
        return switch (action) {
            case CREATE -> badge("New account", "good");
            case ENROL -> badge("Existing account", "good");
            case KEEP -> badge("In the class", "plain");
            case SKIP -> badge("Skipped", "warn");
        };
    }
}
