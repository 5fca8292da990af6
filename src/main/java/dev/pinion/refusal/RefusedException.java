package dev.pinion.refusal;

import org.jspecify.annotations.Nullable;

/** A request was turned down and changed nothing. The message says why, in words fit to show whoever asked. */
public final class RefusedException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** Marks a refusal that some caller handles apart from the rest. Each feature has an enum of its own. */
    public interface Reason {}

    private final transient @Nullable Reason reason;

    public RefusedException(String message) {
        super(message);
        reason = null;
    }

    public RefusedException(String message, Throwable cause) {
        super(message, cause);
        reason = null;
    }

    public RefusedException(Reason reason, String message) {
        super(message);
        this.reason = reason;
    }

    public boolean is(Reason other) {
        return other.equals(reason);
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
