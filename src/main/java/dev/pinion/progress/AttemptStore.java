package dev.pinion.progress;

import dev.pinion.scene.DataPoint;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;

/** The {@code attempt} table, and the counts in {@code visit} that outlast its rows. */
class AttemptStore {
    static final int LATEST_KEPT = 20;
    static final int POINTS_KEPT = 50;

    record Row(UUID run, String revision, String recording, boolean passed, Optional<DataPoint> point) {}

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
        attempt.point()
                .ifPresent(
                        point -> jdbc.sql("update attempt set point_x = ?, point_y = ? where visit_id = ? and run = ?")
                                .params(point.x(), point.y(), recordId, attempt.run())
                                .update());
        boolean firstPass = attempt.passed() && !passedBefore;
        if (stored.isEmpty() || firstPass) {
            jdbc.sql("update visit set attempts = attempts + ?, passes = passes + ? where id = ?")
                    .params(stored.isEmpty() ? 1 : 0, firstPass ? 1 : 0, recordId)
                    .update();
        }
        return stored.isEmpty();
    }

    /**
     * Keeps the latest attempts, the latest that measured a point, and the one that first met each goal: the evidence for
     * its tick mark. One that a teacher has commented on or chosen for the projector stays too.
     */
    void prune(long recordId) {
        String latestFirst = "select id from attempt where visit_id = ? %s order by recorded_at desc, id desc %s";
        var older = new ArrayList<>(ids(latestFirst.formatted("", "offset ? rows"), recordId, LATEST_KEPT));
        if (!older.isEmpty()) {
            older.removeAll(ids(latestFirst.formatted("and point_x is not null", "limit ?"), recordId, POINTS_KEPT));
        }
        for (long id : older) {
            jdbc.sql("""
                    delete from attempt where id = :id
                      and run not in (select run from completion where visit_id = :visit and run is not null)
                      and not exists (select 1 from teacher_comment where attempt_id = :id)
                      and not exists (select 1 from projected_attempt where attempt_id = :id)""").param("id", id).param("visit", recordId).update();
        }
    }

    private List<Long> ids(String query, long recordId, int count) {
        return jdbc.sql(query)
                .params(recordId, count)
                .query((row, number) -> row.getLong(1))
                .list();
    }
}
