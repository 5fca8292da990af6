package dev.pinion.progress;

import dev.pinion.account.Role;
import dev.pinion.catalog.Revision;
import dev.pinion.lesson.Step;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * Sees that a release which changes a built-in lesson sets nobody back: a complete step stays complete, an open one
 * stays open, and a finished lesson stays finished. It compares where each student stands before and after, so it
 * need not know what has changed.
 */
final class StandingKeeper {
    private record Standing(long student, List<StepRecord> records, LessonProgress progress) {
        Optional<StepRecord> recordAt(String stepId) {
            return records.stream()
                    .filter(found -> found.stepId().equals(stepId))
                    .findAny();
        }

        /** New records get this time, since the release is no act of the student's. */
        OffsetDateTime lastActive() {
            return utc(records.stream()
                    .map(StepRecord::activeAt)
                    .max(Comparator.naturalOrder())
                    .orElseThrow());
        }
    }

    private final JdbcClient jdbc;
    private final StepRecordStore records;
    private final RenameStore renames;

    StandingKeeper(JdbcClient jdbc) {
        this.jdbc = jdbc;
        records = new StepRecordStore(jdbc);
        renames = new RenameStore(jdbc);
    }

    /** @param move takes the stored work from the one revision's ids to the other's */
    void keepThrough(Revision from, Revision to, Runnable move) {
        Map<Long, Standing> before = standings(from);
        before.values().forEach(this::markWhatIsDone);
        move.run();
        RenamedIds movedIds = renames.ids(from);
        for (Standing now : standings(to).values()) {
            markWhatIsDone(now);
            Standing earlier = before.get(now.student());
            if (earlier == null) {
                continue;
            }
            if (earlier.progress().finished()) {
                keepFinished(now);
            } else {
                keepOpen(earlier.progress(), movedIds, now);
            }
        }
    }

    /** A step that is done only because an edit took a task away has no mark, so a new task would undo it. */
    private void markWhatIsDone(Standing standing) {
        for (Step step : standing.progress().lesson().steps()) {
            StepStatus status = standing.progress().status(step);
            standing.recordAt(step.id())
                    .filter(found -> !found.completed() && status.complete() && !status.waived())
                    .ifPresent(found -> records.markCompleted(found.id(), utc(found.activeAt())));
        }
    }

    private void keepFinished(Standing now) {
        for (Step step : now.progress().lesson().steps()) {
            if (!now.progress().status(step).complete()) {
                records.markExtra(now.recordAt(step.id())
                        .orElseGet(() -> unlock(now, step))
                        .id());
            }
        }
    }

    /** A step that was open, but never opened, has no record to keep it so. */
    private void keepOpen(LessonProgress earlier, RenamedIds movedIds, Standing now) {
        earlier.lesson().steps().stream()
                .filter(old -> earlier.status(old) != StepStatus.LOCKED)
                .flatMap(old -> now.progress().lesson().step(movedIds.step(old)).stream())
                .filter(step -> now.progress().status(step) == StepStatus.LOCKED)
                .forEach(step -> unlock(now, step));
    }

    private StepRecord unlock(Standing now, Step step) {
        return records.start(
                now.student(), now.progress().lesson().id(), step.id(), StudentProgress.drawSeed(), now.lastActive());
    }

    /** The work must be stored under this revision's ids. */
    private Map<Long, Standing> standings(Revision revision) {
        String lessonId = revision.lesson().id();
        Map<Long, Map<String, Map<String, TaskCredit>>> credits = creditsAtUnmarkedSteps(lessonId);
        var standings = new HashMap<Long, Standing>();
        records.inLesson(lessonId).forEach((student, own) -> {
            var progress = new LessonProgress(
                    Role.STUDENT,
                    revision.lesson(),
                    RenamedIds.SAME,
                    own,
                    credits.getOrDefault(student, Map.of()),
                    Pacing.NONE);
            standings.put(student, new Standing(student, own, progress));
        });
        return standings;
    }

    /** By student, step and task. A step with the mark is complete whatever its credits are. */
    private Map<Long, Map<String, Map<String, TaskCredit>>> creditsAtUnmarkedSteps(String lessonId) {
        var credits = new HashMap<Long, Map<String, Map<String, TaskCredit>>>();
        jdbc.sql("""
                select account_id, step_id, task_id, credit from visit join completion on visit_id = visit.id
                where lesson_id = ? and account_id is not null and visit.completed_at is null""").param(lessonId).query(row -> {
            credits.computeIfAbsent(row.getLong(1), student -> new HashMap<>())
                    .computeIfAbsent(row.getString(2), step -> new HashMap<>())
                    .put(row.getString(3), TaskCredit.valueOf(row.getString(4)));
        });
        return credits;
    }

    private static OffsetDateTime utc(Instant instant) {
        return instant.atOffset(ZoneOffset.UTC);
    }
}
