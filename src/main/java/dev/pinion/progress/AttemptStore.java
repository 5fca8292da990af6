package dev.pinion.progress;

import java.time.OffsetDateTime;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;

/** The {@code attempt} table, and the counts in {@code visit} that outlast its rows. */
class AttemptStore {
    static final int LATEST_KEPT = 20;

    record Row(UUID run, String revision, String recording, boolean passed) {}

    private final JdbcClient jdbc;

    AttemptStore(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /**
     * Stores an attempt, or brings it up to date. One that has passed stays passed.
     *
     * @return whether it is new
     */
    boolean save(long recordId, Row attempt, OffsetDateTime now) {
        Optional<Boolean> stored = jdbc.sql("select passed from attempt where visit_id = ? and run = ?")
                .params(recordId, attempt.run())
                .query(Boolean.class)
                .optional();
        boolean passedBefore = stored.orElse(false);
        if (stored.isPresent()) {
            jdbc.sql("update attempt set recording = ?, passed = ?, recorded_at = ? where visit_id = ? and run = ?")
                    .params(attempt.recording(), passedBefore || attempt.passed(), now, recordId, attempt.run())
                    .update();
        } else {
            jdbc.sql("""
                    insert into attempt (visit_id, run, revision, recording, passed, recorded_at)
                    values (?, ?, ?, ?, ?, ?)""")
                    .params(recordId, attempt.run(), attempt.revision(), attempt.recording(), attempt.passed(), now)
                    .update();
        }
        boolean firstPass = attempt.passed() && !passedBefore;
        if (stored.isEmpty() || firstPass) {
            jdbc.sql("update visit set attempts = attempts + ?, passes = passes + ? where id = ?")
                    .params(stored.isEmpty() ? 1 : 0, firstPass ? 1 : 0, recordId)
                    .update();
        }
        return stored.isEmpty();
    }

    /** Keeps the latest attempts, and the one that first met each goal: the evidence for its tick mark. */
    void prune(long recordId) {
        List<Long> older = jdbc.sql(
                        "select id from attempt where visit_id = ? order by recorded_at desc, id desc offset ? rows")
                .params(recordId, LATEST_KEPT)
                .query((row, number) -> row.getLong("id"))
                .list();
        for (long id : older) {
            jdbc.sql("""
                    delete from attempt
                    where id = ? and run not in (select run from completion where visit_id = ? and run is not null)""").params(id, recordId).update();
        }
    }
}
