package dev.pinion.formula;

import dev.pinion.source.Position;
import java.util.function.IntFunction;

/** A formula's text, and the way from a character in it to a place in its file. */
record Origin(String text, IntFunction<Position> locate) {
    FormulaException error(int offset, String message) {
        return new FormulaException(locate.apply(offset), message, offset, false);
    }

    /** For text that has two readings. */
    FormulaException ambiguity(int offset, String message) {
        return new FormulaException(locate.apply(offset), message, offset, true);
    }
}
