package dev.pinion.lesson.markdown;

import dev.pinion.source.Diagnostics;
import dev.pinion.source.Position;

/** The warnings about one step's text, up to a number that a person could still read. */
final class StepTextWarnings {
    private static final int MAX_COUNT = 100;

    private final Diagnostics diagnostics;
    private int count;

    StepTextWarnings(Diagnostics diagnostics) {
        this.diagnostics = diagnostics;
    }

    void add(Position position, String message) {
        if (++count <= MAX_COUNT) {
            diagnostics.warning(
                    position, message + (count == MAX_COUNT ? "; later ones in this step are not listed" : ""));
        }
    }
}
