package dev.pinion.report.score;

import dev.pinion.lesson.Step;
import dev.pinion.progress.StepStatus;
import dev.pinion.progress.TaskCredit;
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
record StoredStep(Optional<Instant> completedAt, boolean waived, Map<String, Done> done) {
    static final StoredStep UNOPENED = new StoredStep(Optional.empty(), false, Map.of());

    /** @param assistedAt when it was given away, even if it was earned later */
    record Done(Optional<Instant> earnedAt, Optional<Instant> assistedAt) {
        TaskCredit credit() {
            return earnedAt.isPresent() ? TaskCredit.EARNED : TaskCredit.ASSISTED;
        }

        boolean earnedBy(Instant moment) {
            return earnedAt.filter(at -> !at.isAfter(moment)).isPresent();
        }

        boolean doneBy(Instant moment) {
            return earnedBy(moment)
                    || assistedAt.filter(at -> !at.isAfter(moment)).isPresent();
        }

        /** In percent, as it stood at that moment. */
        int worth(Instant moment, int assistedPercent) {
            return earnedBy(moment) ? 100 : doneBy(moment) ? assistedPercent : 0;
        }

        Done orEarned(Done later) {
            return new Done(earnedAt.or(later::earnedAt), assistedAt);
        }
    }

    StepStatus status(Step step) {
        var credits = new HashMap<String, TaskCredit>();
        done.forEach((task, how) -> credits.put(task, how.credit()));
        return StepStatus.of(step, credits, completedAt.isPresent(), waived);
    }
}
