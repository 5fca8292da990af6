package dev.pinion.progress;

/** The stored evidence for one task that one student earned. */
public sealed interface Pass {
    Subject task();

    /** The {@code recording} is as {@link dev.pinion.run.Recording#encode} gives it. */
    record ByRun(Subject task, String recording) implements Pass {}

    record ByAnswer(Subject task, long seed, String response) implements Pass {}
}
