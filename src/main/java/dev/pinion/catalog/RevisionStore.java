package dev.pinion.catalog;

import dev.pinion.physics.SceneWorld;
import dev.pinion.source.Diagnostic;
import dev.pinion.source.Diagnostics;
import dev.pinion.source.Position;
import java.time.Clock;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;
import org.springframework.transaction.support.TransactionOperations;

/** Keeps every revision that was ever served, because stored attempts and answers refer to them. */
@Repository
class RevisionStore {
    private final JdbcClient jdbc;
    private final TransactionOperations transactions;
    private final Clock clock;

    RevisionStore(JdbcClient jdbc, TransactionOperations transactions, Clock clock) {
        this.jdbc = jdbc;
        this.transactions = transactions;
        this.clock = clock;
    }

    /**
     * A revision that is stored already becomes its lesson's newest again, as when an edit is undone.
     *
     * @param alongside runs in the same transaction
     */
    void addAsNewest(Revision revision, LessonSnapshot snapshot, Runnable alongside) {
        transactions.executeWithoutResult(transaction -> {
            OffsetDateTime now = laterThanAny();
            int known = jdbc.sql("update revision set created_at = ? where hash = ?")
                    .params(now, revision.hash())
                    .update();
            if (known == 0) {
                jdbc.sql("insert into revision (hash, lesson_id, name, source, created_at) values (?, ?, ?, ?, ?)")
                        .params(revision.hash(), revision.lesson().id(), snapshot.name(), snapshot.source(), now)
                        .update();
                snapshot.images().forEach((path, content) -> addImage(revision, path, content));
            }
            alongside.run();
        });
    }

    /** As {@link #addAsNewest}, but of several servers that find the same file, only the first runs the edit. */
    void addFromFile(Revision revision, LessonSnapshot snapshot, Runnable edit) {
        transactions.executeWithoutResult(transaction -> {
            // The others wait for the first one's lock on the row, or fail to insert it.
            boolean first = !exists("select 1 from revision where hash = ?", revision.hash())
                    || jdbc.sql("""
                    update revision set created_at = ?
                    where hash = ? and created_at < (select max(created_at) from revision where lesson_id = ?)""")
                                    .params(
                                            laterThanAny(),
                                            revision.hash(),
                                            revision.lesson().id())
                                    .update()
                            > 0;
            addAsNewest(revision, snapshot, first ? edit : () -> {});
        });
    }

    /** A proof holds only for the version of the engine that it ran on. */
    boolean isProved(String revision) {
        return exists("select 1 from revision where hash = ? and proved_on_engine = ?", revision, SceneWorld.ENGINE);
    }

    void markProved(String revision) {
        jdbc.sql("update revision set proved_on_engine = ?, failed_on_engine = null where hash = ?")
                .params(SceneWorld.ENGINE, revision)
                .update();
    }

    /** Whether it has neither passed nor failed on this engine. */
    boolean awaitsProof(String revision) {
        return exists("""
                select 1 from revision
                where hash = ? and proved_on_engine is distinct from ? and failed_on_engine is distinct from ?""", revision, SceneWorld.ENGINE, SceneWorld.ENGINE);
    }

    /** Several servers may do this at once: each waits for the lock on the revision's row, and they find the same. */
    void markFailed(String revision, List<Diagnostic> errors) {
        transactions.executeWithoutResult(transaction -> {
            jdbc.sql("update revision set failed_on_engine = ? where hash = ?")
                    .params(SceneWorld.ENGINE, revision)
                    .update();
            jdbc.sql("delete from proof_error where revision = ?")
                    .param(revision)
                    .update();
            for (int number = 0; number < errors.size(); number++) {
                Diagnostic error = errors.get(number);
                jdbc.sql(
                                "insert into proof_error (revision, number, at_line, at_column, message) values (?, ?, ?, ?, ?)")
                        .params(
                                revision,
                                number,
                                error.position().line(),
                                error.position().column())
                        // A message may quote the lesson, and PostgreSQL's text cannot hold this character.
                        .param(error.message().replace('\0', ' '))
                        .update();
            }
        });
    }

    /** Empty unless it has failed on this engine. */
    List<Diagnostic> proofErrors(String revision) {
        return jdbc.sql("""
                select name, at_line, at_column, message from revision join proof_error on proof_error.revision = hash
                where hash = ? and failed_on_engine = ? order by number""")
                .params(revision, SceneWorld.ENGINE)
                .query((row, number) -> new Diagnostic(
                        Diagnostic.Severity.ERROR,
                        new Position(row.getString(1) + ".md", row.getInt(2), row.getInt(3)),
                        row.getString(4)))
                .list();
    }

    /** The newest that came from a file with this NAME, and not from the studio. */
    Optional<String> newestFromFile(String name) {
        return jdbc.sql("""
                        select hash from revision
                        where name = ? and not exists (select 1 from draft where draft.lesson_id = revision.lesson_id)
                        order by created_at desc limit 1""").param(name).query(String.class).optional();
    }

    Optional<String> newest(String lessonId) {
        return jdbc.sql("select hash from revision where lesson_id = ? order by created_at desc limit 1")
                .param(lessonId)
                .query(String.class)
                .optional();
    }

    Optional<byte[]> image(String revision, String path) {
        return jdbc.sql("""
                        select content from revision_image join image on image.hash = revision_image.image
                        where revision = ? and path = ?""")
                .params(revision, path)
                .query((row, number) -> row.getBytes(1))
                .optional();
    }

    /** Empty if this release can no longer read it. */
    Optional<Revision> read(String hash) {
        return snapshot(hash).flatMap(snapshot -> snapshot.read(new Diagnostics()));
    }

    Optional<LessonSnapshot> snapshot(String revision) {
        var images = new HashMap<String, byte[]>();
        jdbc.sql("""
                        select path, content from revision_image join image on image.hash = revision_image.image
                        where revision = ?""").param(revision).query(row -> {
            images.put(row.getString(1), row.getBytes(2));
        });
        return jdbc.sql("select name, source from revision where hash = ?")
                .param(revision)
                .query((row, number) -> new LessonSnapshot(row.getString(1), row.getBytes(2), images))
                .optional();
    }

    /** Returns the hash that it is stored under. */
    String addImage(byte[] content) {
        String hash = LessonSnapshot.sha256(content);
        if (!exists("select 1 from image where hash = ?", hash)) {
            jdbc.sql("insert into image (hash, content) values (?, ?)")
                    .params(hash, content)
                    .update();
        }
        return hash;
    }

    /** Now, unless the clock has been set back. */
    private OffsetDateTime laterThanAny() {
        OffsetDateTime now = clock.instant().atOffset(ZoneOffset.UTC);
        return jdbc.sql("select max(created_at) from revision")
                .query(OffsetDateTime.class)
                .optional()
                .map(latest -> latest.plus(Duration.ofMillis(1)))
                .filter(now::isBefore)
                .orElse(now);
    }

    private void addImage(Revision revision, String path, byte[] content) {
        jdbc.sql("insert into revision_image (revision, path, image) values (?, ?, ?)")
                .params(revision.hash(), path, addImage(content))
                .update();
    }

    private boolean exists(String query, Object... values) {
        return jdbc.sql(query).params(values).query(Integer.class).optional().isPresent();
    }
}
