package dev.pinion.formula;

import dev.pinion.source.Position;
import dev.pinion.source.SourceException;

/** A mistake in a formula, with the character at which it shows. */
public final class FormulaException extends SourceException {
    private static final long serialVersionUID = 1L;

    private final int offset;
    private final boolean ambiguous;

    FormulaException(Position position, String message, int offset, boolean ambiguous) {
        super(position, message);
        this.offset = offset;
        this.ambiguous = ambiguous;
    }

    /** Counted from 0 in the formula's text. */
    public int offset() {
        return offset;
    }

    boolean ambiguous() {
        return ambiguous;
    }
}
