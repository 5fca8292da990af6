package dev.pinion.source;

/** Abandons the reading of one thing. {@link Diagnostics#attempt} records it, so that reading goes on with the next. */
public class SourceException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient Diagnostic diagnostic;

    public SourceException(Position position, String message) {
        super(message);
        this.diagnostic = new Diagnostic(Diagnostic.Severity.ERROR, position, message);
    }

    public Diagnostic diagnostic() {
        return diagnostic;
    }

    @Override
    public String getMessage() {
        return diagnostic.message();
    }
}
