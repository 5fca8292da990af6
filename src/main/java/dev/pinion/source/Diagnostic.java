package dev.pinion.source;

import java.util.Locale;

/** A mistake or a doubt about a file, printed the way compilers print them. */
public record Diagnostic(Severity severity, Position position, String message) {
    public enum Severity {
        ERROR,
        WARNING
    }

    public boolean isError() {
        return severity == Severity.ERROR;
    }

    @Override
    public String toString() {
        return position + ": " + severity.name().toLowerCase(Locale.ROOT) + ": " + message;
    }
}
