package dev.pinion.progress;

import dev.pinion.account.Account;
import dev.pinion.catalog.StepRef;
import dev.pinion.classroom.Classes;
import dev.pinion.refusal.RefusedException;
import dev.pinion.run.Recording;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;

/** Gives a stored attempt to the student who made it, to their teacher and to admins. */
@Service
public class AttemptLookup {
    private record Row(long student, String step, String revision, String recording, boolean passed) {}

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
                        select account_id, step_id, revision, recording, passed
                        from attempt join visit on visit.id = visit_id where attempt.id = ? and account_id is not null""")
                .param(attemptId)
                .query((row, number) -> new Row(
                        row.getLong(1), row.getString(2), row.getString(3), row.getString(4), row.getBoolean(5)))
                .optional()
                .flatMap(row -> classes.accessTo(actor, row.student()).map(access -> read(access.student(), row)));
    }

    private StoredAttempt read(Account student, Row row) {
        StepRef stepRef = revisions
                .step(row.revision(), row.step())
                .orElseThrow(() -> new RefusedException(
                        "This attempt was made on a version of the lesson that Pinion can no longer read."));
        return new StoredAttempt(transaction.read(student, stepRef), Recording.decode(row.recording()), row.passed());
    }
}
