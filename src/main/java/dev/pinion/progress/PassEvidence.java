package dev.pinion.progress;

/** The stored evidence for one task that one student earned. */
public sealed interface PassEvidence {

    /** The {@code recording} is as {@link dev.pinion.run.Recording#encode} gives it. */
    record ByRun(String recording) implements PassEvidence {}

    record ByAnswer(long seed, String response) implements PassEvidence {}
}
