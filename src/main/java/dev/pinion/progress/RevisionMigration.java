package dev.pinion.progress;

import dev.pinion.catalog.PendingRevision;
import dev.pinion.catalog.Revision;
import dev.pinion.refusal.RefusedException;
import java.util.Comparator;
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

    RevisionMigration(JdbcClient jdbc) {
        this.jdbc = jdbc;
        this.renames = new RenameStore(jdbc);
    }

    /** Call it in the transaction that publishes the candidate, with renames whose targets have no progress. */
    public void carry(PendingRevision candidate, List<IdRename> wanted) {
        Revision revision = proved(candidate);
        String lessonId = revision.lesson().id();
        if (!wanted.isEmpty()) {
            // As ProgressTransaction locks them, so that no change under way is stored under an id that has just been
            // left.
            jdbc.sql("""
                    select id from account where id in (select account_id from visit where lesson_id = ?)
                    order by id for update""").param(lessonId).query(Long.class).list();
        }
        // Tasks go first, as they are named by their step's old id.
        wanted.stream()
                .sorted(Comparator.comparing(rename -> rename.from().task().isEmpty()))
                .forEach(rename -> renames.apply(lessonId, rename));
        renames.makeCurrent(revision);
    }

    static Revision proved(PendingRevision candidate) {
        return candidate.revision().orElseThrow(() -> new RefusedException("The lesson has errors."));
    }
}
