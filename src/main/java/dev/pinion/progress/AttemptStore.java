package dev.pinion.progress;

import java.time.OffsetDateTime;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** The {@code attempt} table, and the counts in {@code visit} that outlast its rows. */
@Repository
class AttemptStore {
    static final int LATEST_KEPT = 20;

    /** A run as it is stored. */
    record Row(UUID run, String revision, String recording, boolean passed) {}

    private final JdbcClient jdbc;

    AttemptStore(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /** Stores a run, or brings it up to date if it was stored earlier on. A run that has passed stays passed. */
    void save(long visit, Row attempt, OffsetDateTime now) {
        Optional<Boolean> stored = jdbc.sql("select passed from attempt where visit_id = ? and run = ?")
                .params(visit, attempt.run())
                .query(Boolean.class)
                .optional();
        boolean passedBefore = stored.orElse(false);
        if (stored.isPresent()) {
            jdbc.sql("update attempt set recording = ?, passed = ?, recorded_at = ? where visit_id = ? and run = ?")
                    .params(attempt.recording(), passedBefore || attempt.passed(), now, visit, attempt.run())
                    .update();
        } else {
            jdbc.sql("""
                    insert into attempt (visit_id, run, revision, recording, passed, recorded_at)
                    values (?, ?, ?, ?, ?, ?)""")
                    .params(visit, attempt.run(), attempt.revision(), attempt.recording(), attempt.passed(), now)
                    .update();
        }
        jdbc.sql("update visit set attempts = attempts + ?, passes = passes + ? where id = ?")
                .params(stored.isPresent() ? 0 : 1, attempt.passed() && !passedBefore ? 1 : 0, visit)
                .update();
    }

    /** Keeps the latest attempts, and the one that first met each goal: the evidence for its tick mark. */
    void prune(long visit) {
        List<Long> older = jdbc.sql(
                        "select id from attempt where visit_id = ? order by recorded_at desc, id desc offset ? rows")
                .params(visit, LATEST_KEPT)
                .query((row, number) -> row.getLong("id"))
                .list();
        for (long id : older) {
            jdbc.sql("""
                    delete from attempt
                    where id = ? and run not in (select run from completion where visit_id = ? and run is not null)""").params(id, visit).update();
        }
    }
}
