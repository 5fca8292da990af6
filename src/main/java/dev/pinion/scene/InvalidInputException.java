package dev.pinion.scene;

import dev.pinion.formula.FormulaException;
import java.util.OptionalInt;

/** An input that the scene does not allow. The message is fit to show a student. */
public final class InvalidInputException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public InvalidInputException(String message) {
        super(message);
    }

    public InvalidInputException(FormulaException cause) {
        super(cause.getMessage(), cause);
    }

    /** Where in a typed formula the mistake is. */
    public OptionalInt offset() {
        return getCause() instanceof FormulaException mistake ? OptionalInt.of(mistake.offset()) : OptionalInt.empty();
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
