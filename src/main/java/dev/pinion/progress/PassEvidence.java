package dev.pinion.progress;

/** The stored evidence for one task that one student earned. */
public sealed interface PassEvidence {
    ProgressKey task();

    /** The {@code recording} is as {@link dev.pinion.run.Recording#encode} gives it. */
    record ByRun(ProgressKey task, String recording) implements PassEvidence {}

    record ByAnswer(ProgressKey task, long seed, String response) implements PassEvidence {}
}
