package dev.pinion.report;

import dev.pinion.lesson.Lesson;
import dev.pinion.lesson.Step;
import dev.pinion.progress.GradingRules;
import dev.pinion.report.score.LessonScore;
import dev.pinion.report.score.ScoreSheet;
import dev.pinion.report.score.StoredStep;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Adds a class's work on one lesson up into that lesson's columns of the {@link Gradebook}. */
final class LessonMarks {
    static final List<String> PROGRESS_HEADINGS =
            List.of("complete (%)", "steps done", "steps assisted", "steps excused", "steps in all", "active minutes");

    static final List<String> SCORE_HEADINGS =
            List.of("score (%)", "score by due date (%)", "score after due date (%)");

    private static final class Tally {
        final BitSet added = new BitSet();
        int done;
        int assisted;
        int excused;
        int extra;
        long activeMillis;
    }

    private final Lesson lesson;
    private final List<String> stepIds;
    private final ScoreSheet scores;
    private final Map<Long, Tally> students = new HashMap<>();
    private boolean blank = true;

    LessonMarks(Lesson lesson, GradingRules rules) {
        this.lesson = lesson;
        stepIds = lesson.steps().stream().map(Step::id).toList();
        scores = new ScoreSheet(lesson, rules);
    }

    Lesson lesson() {
        return lesson;
    }

    /** Whether nobody has a mark in it. */
    boolean blank() {
        return blank;
    }

    /** @param done by the task's id */
    void add(StepActivity activity, Map<String, StoredStep.Done> done) {
        int step = stepIds.indexOf(activity.stepId);
        Tally tally = students.computeIfAbsent(activity.student, id -> new Tally());
        // A reset while the class is being read can give a step a second visit.
        if (step < 0 || tally.added.get(step)) {
            return;
        }
        tally.added.set(step);
        GridCell.Status status = activity.cell(lesson.steps().get(step)).status();
        switch (status) {
            case DONE -> tally.done++;
            case ASSISTED -> tally.assisted++;
            case EXCUSED -> tally.excused++;
            case EXTRA -> tally.extra++;
            case NOT_STARTED, WORKING, STUCK -> {}
        }
        tally.activeMillis += activity.active.toMillis();
        blank &= status == GridCell.Status.NOT_STARTED;
        scores.add(
                activity.student,
                activity.stepId,
                new StoredStep(Optional.ofNullable(activity.completedAt), activity.waived(), done));
    }

    /** One for each of the {@link #PROGRESS_HEADINGS}. */
    List<Number> progress(long student) {
        Tally tally = students.getOrDefault(student, new Tally());
        int inAll = stepIds.size() - tally.extra;
        int asked = inAll - tally.excused;
        long percent = asked == 0 ? 100 : Math.round(100.0 * (tally.done + tally.assisted) / asked);
        return List.of(
                percent, tally.done, tally.assisted, tally.excused, inAll, Math.round(tally.activeMillis / 60_000.0));
    }

    /** One for each of the {@link #SCORE_HEADINGS}. */
    List<Number> score(long student) {
        LessonScore score = scores.score(student);
        return List.of(score.percent(), score.percentByDue(), score.percentAfterDue());
    }
}
