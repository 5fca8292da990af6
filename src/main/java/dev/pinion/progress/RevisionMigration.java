package dev.pinion.progress;

import dev.pinion.catalog.PendingRevision;
import dev.pinion.catalog.Revision;
import dev.pinion.refusal.RefusedException;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;

/**
 * Carries everybody's work on a lesson over to its next revision. Only someone who may edit the lesson can come by a
 * {@link PendingRevision} for it, so that is the permission.
 */
@Service
public class RevisionMigration {
    private final JdbcClient jdbc;
    private final RenameStore renames;
    private final MovedQuestions questions;

    RevisionMigration(JdbcClient jdbc) {
        this.jdbc = jdbc;
        this.renames = new RenameStore(jdbc);
        this.questions = new MovedQuestions(jdbc);
    }

    /** Call it in the transaction that publishes the candidate. */
    public void carry(PendingRevision candidate, ProgressMoves moves) {
        Revision revision = proved(candidate);
        String lessonId = revision.lesson().id();
        if (!moves.renames().isEmpty() || !moves.questions().isEmpty()) {
            lockStudentsOf(lessonId);
        }
        // Tasks go first, as they are named by their step's old id.
        renames.apply(
                lessonId,
                moves.renames().stream()
                        .filter(rename -> rename.from().task().isPresent())
                        .toList());
        renames.apply(
                lessonId,
                moves.renames().stream()
                        .filter(rename -> rename.from().task().isEmpty())
                        .toList());
        renames.makeCurrent(revision);
        questions.move(moves.from(), revision, moves.questions());
    }

    /** As {@link #carry}, for a change that no teacher chose: whoever had finished the lesson still has. */
    public void carryThroughRelease(PendingRevision candidate, ProgressMoves moves) {
        new StandingKeeper(jdbc).keepThrough(moves.from(), proved(candidate), () -> carry(candidate, moves));
    }

    /**
     * As {@link ProgressTransaction} locks them, so that no change under way is stored under an id that has just been left.
     * One at a time, because H2 would run a subquery again for each row while others save, and hold up their commits.
     */
    private void lockStudentsOf(String lessonId) {
        List<Long> students = jdbc.sql(
                        "select distinct account_id from visit where lesson_id = ? and account_id is not null order by account_id")
                .param(lessonId)
                .query((row, number) -> row.getLong(1))
                .list();
        students.forEach(id -> jdbc.sql("select id from account where id = ? for update")
                .param(id)
                .query()
                .listOfRows());
    }

    static Revision proved(PendingRevision candidate) {
        return candidate.revision().orElseThrow(() -> new RefusedException("The lesson has errors."));
    }
}
