package dev.pinion.ui.learn;

import static dev.pinion.ui.Elements.styled;

import com.vaadin.flow.component.html.Span;
import dev.pinion.progress.StepStatus;
import java.util.Locale;

/** The tick, padlock or number that stands for a step. */
final class StepMark {
    private StepMark() {}

    /** A tick or a padlock. It is hidden from screen readers, so words beside it must say the same. */
    static Span mark(StepStatus state) {
        Span mark = styled(new Span(), "learn-mark");
        mark.getElement()
                .setAttribute("data-state", state.name().toLowerCase(Locale.ROOT))
                .setAttribute("aria-hidden", "true");
        if (state == StepStatus.EXTRA) {
            mark.setText("+");
        }
        return mark;
    }

    /** As {@link #mark(StepState)}, with the step's number while it is open. */
    static Span mark(StepStatus state, int number) {
        Span mark = mark(state);
        if (state == StepStatus.OPEN || state == StepStatus.EXCUSED) {
            mark.setText(state == StepStatus.OPEN ? Integer.toString(number) : "–");
        }
        return mark;
    }
}
