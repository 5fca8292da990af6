package dev.pinion.report.score;

import dev.pinion.lesson.Step;
import dev.pinion.progress.StepStatus;
import dev.pinion.progress.TaskCredit;
import dev.pinion.report.visit.Row;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * What a score needs of one student's step.
 *
 * @param waived it is excused, or extra
 * @param done by the task's id
 */
public record StoredStep(Optional<Instant> completedAt, boolean waived, Map<String, Done> done) {
    static final StoredStep UNOPENED = new StoredStep(Optional.empty(), false, Map.of());

    /**
     * How one task was done.
     *
     * @param assistedAt when it was given away, even if it was earned later
     */
    public record Done(Optional<Instant> earnedAt, Optional<Instant> assistedAt) {
        /** For {@link dev.pinion.report.visit.VisitDetails}. The task's id is the second column. */
        public static final String QUERY =
                "select visit_id, task_id, credit, completed_at, assisted_at from completion where %s";

        /** From a row of {@link #QUERY}. */
        public static Done read(Row row) {
            return TaskCredit.valueOf(row.getString(3)) == TaskCredit.EARNED
                    ? new Done(row.optionalInstant(4), row.optionalInstant(5))
                    : new Done(Optional.empty(), row.optionalInstant(4));
        }

        public TaskCredit credit() {
            return earnedAt.isPresent() ? TaskCredit.EARNED : TaskCredit.ASSISTED;
        }

        boolean earnedBy(Instant moment) {
            return earnedAt.isPresent() && !earnedAt.get().isAfter(moment);
        }

        boolean doneBy(Instant moment) {
            return earnedBy(moment)
                    || (assistedAt.isPresent() && !assistedAt.get().isAfter(moment));
        }

        /** In percent, as it stood at that moment. */
        int worth(Instant moment, int assistedPercent) {
            return earnedBy(moment) ? 100 : doneBy(moment) ? assistedPercent : 0;
        }

        Done orEarned(Done later) {
            return new Done(earnedAt.or(later::earnedAt), assistedAt);
        }
    }

    boolean complete(Step step) {
        if (completedAt.isPresent() || waived) {
            return true;
        }
        var credits = new HashMap<String, TaskCredit>();
        done.forEach((task, how) -> credits.put(task, how.credit()));
        return StepStatus.of(step, credits, false, false).complete();
    }
}
