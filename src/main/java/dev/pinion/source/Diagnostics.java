package dev.pinion.source;

import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** Collects what is wrong with a file, so that an author hears of every mistake in one pass. */
public final class Diagnostics {
    /** A formula to be typeset. Only KaTeX, in a browser, can tell whether anything is wrong with it. */
    public record Tex(Position position, String source) {}

    private static final Comparator<Diagnostic> FILE_ORDER = Comparator.comparing(
            Diagnostic::position,
            Comparator.comparing(Position::file)
                    .thenComparingInt(Position::line)
                    .thenComparingInt(Position::column));

    // A set, because a scene that others extend is read once for each of them.
    private final Set<Diagnostic> found = new LinkedHashSet<>();
    private final Set<Tex> tex = new LinkedHashSet<>();
    private int errorsReported;

    public void error(Position position, String message) {
        add(new Diagnostic(Diagnostic.Severity.ERROR, position, message));
    }

    public void warning(Position position, String message) {
        add(new Diagnostic(Diagnostic.Severity.WARNING, position, message));
    }

    public void add(Diagnostic diagnostic) {
        found.add(diagnostic);
        if (diagnostic.isError()) {
            errorsReported++;
        }
    }

    /** Runs a piece of reading. If it throws a {@link SourceException}, records that and gives nothing. */
    public <T> Optional<T> attempt(Supplier<T> reading) {
        try {
            return Optional.of(reading.get());
        } catch (SourceException e) {
            add(e.diagnostic());
            return Optional.empty();
        }
    }

    /** As {@link #attempt}, for a check that has no result. */
    public void check(Runnable check) {
        try {
            check.run();
        } catch (SourceException e) {
            add(e.diagnostic());
        }
    }

    /** Throws the first finding, even a warning, as a {@link SourceException}. */
    public void requireNone() {
        all().stream().findFirst().ifPresent(found -> {
            throw new SourceException(found.position(), found.message());
        });
    }

    public boolean hasErrors() {
        return errorsReported > 0;
    }

    /** Counts repeats too, so a caller can compare two counts to learn whether its own part failed. */
    public int errorsReported() {
        return errorsReported;
    }

    public void noteTex(Position position, String source) {
        tex.add(new Tex(position, source));
    }

    public List<Tex> tex() {
        return List.copyOf(tex);
    }

    /** Everything found, in file order. */
    public List<Diagnostic> all() {
        return found.stream().sorted(FILE_ORDER).toList();
    }
}
