package dev.pinion.progress;

import dev.pinion.account.Account;
import dev.pinion.catalog.StepRef;
import dev.pinion.classroom.Classes;
import dev.pinion.lesson.Task;
import dev.pinion.refusal.RefusedException;
import dev.pinion.run.Recording;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;

/** Gives a stored attempt to the student who made it, to their teacher and to admins. */
@Service
public class AttemptLookup {
    private record Row(
            long id,
            long student,
            String step,
            String revision,
            String recording,
            boolean passed,
            boolean interrupted) {}

    private final JdbcClient jdbc;
    private final Classes classes;
    private final PastRevisions revisions;
    private final ProgressTransaction transaction;

    AttemptLookup(JdbcClient jdbc, Classes classes, PastRevisions revisions, ProgressTransaction transaction) {
        this.jdbc = jdbc;
        this.classes = classes;
        this.revisions = revisions;
        this.transaction = transaction;
    }

    /**
     * Empty alike for an attempt that is not there and for one that the actor may not see.
     *
     * @throws RefusedException if its revision can no longer be read
     */
    public Optional<StoredAttempt> find(Account actor, long attemptId) {
        return jdbc.sql("""
                        select account_id, step_id, revision, recording, passed, interrupted
                        from attempt join visit on visit.id = visit_id
                        where attempt.id = ? and account_id is not null""")
                .param(attemptId)
                .query((row, number) -> new Row(
                        attemptId,
                        row.getLong(1),
                        row.getString(2),
                        row.getString(3),
                        row.getString(4),
                        row.getBoolean(5),
                        row.getBoolean(6)))
                .optional()
                .flatMap(row -> classes.accessTo(actor, row.student()).map(access -> read(access.student(), row)));
    }

    private StoredAttempt read(Account student, Row row) {
        StepRef stepRef = revisions
                .step(row.revision(), row.step())
                .orElseThrow(() -> new RefusedException(
                        "This attempt was made on a version of the lesson that Pinion can no longer read."));
        StepProgress progress = transaction.read(student, stepRef);
        return new StoredAttempt(
                progress, Recording.decode(row.recording()), row.passed(), row.interrupted(), earned(row, progress));
    }

    private Set<String> earned(Row row, StepProgress progress) {
        Set<String> stored = jdbc.sql("""
                select task_id from attempt join completion on completion.visit_id = attempt.visit_id
                where attempt.id = ? and completion.run = attempt.run""")
                .param(row.id())
                .query((found, number) -> found.getString(1))
                .set();
        return progress.stepRef().step().tasks().stream()
                .map(Task::id)
                .filter(task -> stored.contains(progress.storedId(task)))
                .collect(Collectors.toSet());
    }
}
