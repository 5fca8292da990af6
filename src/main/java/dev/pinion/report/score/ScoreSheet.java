package dev.pinion.report.score;

import dev.pinion.lesson.Lesson;
import dev.pinion.lesson.Step;
import dev.pinion.progress.GradingRules;
import java.time.Instant;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Adds students' points on one lesson up into their scores. It takes their steps in any order, and keeps only sums. */
public final class ScoreSheet {
    /** The points that count at one moment. */
    private static final class Mean {
        private final Instant moment;
        private int points;
        private int worth;

        Mean(Instant moment) {
            this.moment = moment;
        }

        void add(Scoring.Point point, int assistedPercent) {
            if (point.countsAt(moment)) {
                points++;
                worth += point.done().worth(moment, assistedPercent);
            }
        }

        int percent() {
            return points == 0 ? 100 : (int) Math.round((double) worth / points);
        }
    }

    private final class Tally {
        private final BitSet added = new BitSet();
        private final Mean whole = new Mean(Instant.MAX);
        private final Mean byDue;
        private int earned;
        private int assisted;
        private @Nullable Instant lastDone;
        private boolean finished = true;

        Tally(long student) {
            byDue = new Mean(rules.dueFor(student).orElse(Instant.MAX));
        }

        /** A step counts once, even if a reset while the class was being read has given it a second visit. */
        void add(int step, StoredStep stored) {
            if (!added.get(step)) {
                added.set(step);
                finished &= stored.complete(steps.get(step));
                scoring.points(step, stored).forEach(this::add);
            }
        }

        private void add(Scoring.Point point) {
            whole.add(point, rules.assistedPercent());
            byDue.add(point, rules.assistedPercent());
            StoredStep.Done done = point.done();
            if (point.countsAt(Instant.MAX) && done.doneBy(Instant.MAX)) {
                Instant at = done.earnedAt().or(done::assistedAt).orElseThrow();
                lastDone = lastDone == null || at.isAfter(lastDone) ? at : lastDone;
                earned += done.earnedAt().isPresent() ? 1 : 0;
                assisted += done.earnedAt().isPresent() ? 0 : 1;
            }
        }

        LessonScore score() {
            for (int step = 0; step < steps.size(); step++) {
                add(step, StoredStep.UNOPENED);
            }
            return new LessonScore(
                    earned,
                    assisted,
                    whole.points,
                    whole.percent(),
                    byDue.percent(),
                    Optional.ofNullable(lastDone),
                    finished);
        }
    }

    private final List<Step> steps;
    private final List<String> stepIds;
    private final Scoring scoring;
    private final GradingRules rules;
    private final Map<Long, Tally> students = new HashMap<>();

    public ScoreSheet(Lesson lesson, GradingRules rules) {
        steps = lesson.steps();
        stepIds = steps.stream().map(Step::id).toList();
        scoring = new Scoring(lesson);
        this.rules = rules;
    }

    /** Work on a step that the lesson no longer has is left out. */
    public void add(long student, String stepId, StoredStep stored) {
        int step = stepIds.indexOf(stepId);
        if (step >= 0) {
            students.computeIfAbsent(student, Tally::new).add(step, stored);
        }
    }

    /** Call it once all work has been added: the student's other steps then count as unopened. */
    public LessonScore score(long student) {
        Tally tally = students.get(student);
        return (tally == null ? new Tally(student) : tally).score();
    }
}
