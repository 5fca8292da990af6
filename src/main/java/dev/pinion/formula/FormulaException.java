package dev.pinion.formula;

import dev.pinion.source.Position;
import dev.pinion.source.SourceException;

/** A mistake in a formula, with the character at which it shows. */
public final class FormulaException extends SourceException {
    private static final long serialVersionUID = 1L;

    private final int offset;

    FormulaException(Position position, String message, int offset) {
        super(position, message);
        this.offset = offset;
    }

    /** Counted from 0 in the formula's text. */
    public int offset() {
        return offset;
    }
}
