package dev.pinion.report;

import dev.pinion.lesson.Task;
import dev.pinion.progress.Answer;
import dev.pinion.progress.LockedPrediction;
import dev.pinion.progress.TaskCredit;
import dev.pinion.scene.Setting;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/**
 * The evidence behind one cell of the grid.
 *
 * @param runs how many attempts there have been, of which only some are kept
 * @param attempts those that are kept, newest first
 * @param tasks every task of the step, in order; none until the student has opened it
 */
public record StudentWork(GridCell cell, int runs, List<Run> attempts, List<TaskWork> tasks) {
    /** What the student has placed from the kit with this id, on the numbers of this seed. */
    public record Build(long seed, String kit, Setting parts) {}

    /**
     * One attempt.
     *
     * @param formulas what was typed into each field by the end of the run, as "label = text"
     * @param inputs see {@link InputLog}
     */
    public record Run(
            long id,
            Instant at,
            Duration length,
            AttemptOutcome outcome,
            List<String> formulas,
            InputLog inputs,
            boolean olderEngine) {}

    /**
     * One task as the student has it.
     *
     * @param seed picks the numbers that this student had for it
     * @param afterHelp whether it was earned after "Show me" had been used
     * @param answers oldest first, with a choice written out
     */
    public record TaskWork(
            Task task,
            long seed,
            Optional<TaskCredit> credit,
            boolean afterHelp,
            int hints,
            List<Answer> answers,
            Optional<LockedPrediction> lockedPrediction) {}
}
