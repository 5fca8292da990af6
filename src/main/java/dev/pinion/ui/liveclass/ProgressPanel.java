package dev.pinion.ui.liveclass;

import static dev.pinion.ui.Elements.note;
import static dev.pinion.ui.Elements.styled;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import dev.pinion.catalog.StepRef;
import dev.pinion.ui.KeyedRows;
import dev.pinion.ui.dashboard.Formats;
import java.util.List;

/** How many have done each step of the lesson. */
final class ProgressPanel extends StepPanel {

    /** As many as can be read from the back of a room. */
    private static final int MAX_STEPS = 7;

    private final KeyedRows<StepCount, Component> rows = styled(new KeyedRows<>(this::view), "projected-steps");

    ProgressPanel(LiveClassServices services, long classId, StepRef stepRef, Audience audience) {
        super(services, classId, stepRef, audience);
        add(rows);
    }

    @Override
    void read() {
        List<StepCount> all = StepCount.of(services, classId, stepRef.revision());
        int first = Math.clamp(stepRef.number() - 3L, 0, Math.max(0, all.size() - MAX_STEPS));
        rows.show(all.stream().skip(first).limit(MAX_STEPS).toList());
    }

    private Component view(StepCount count) {
        var row = new Div(
                new Span(Formats.step(count.stepRef())),
                count.bar().labelled(count.done().size() + " done"));
        if (count.stepRef().equals(stepRef)) {
            row.getElement().setAttribute("aria-current", "step");
            if (audience.names() && !count.done().isEmpty()) {
                row.add(styled(note("Done: " + String.join(", ", count.done())), "bar-names"));
            }
        }
        return row;
    }
}
