package dev.pinion.progress;

import dev.pinion.scene.DataPoint;
import java.sql.Types;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;

/** The {@code attempt} table, and the counts in {@code visit} that outlast its rows. */
class AttemptStore {
    static final int LATEST_KEPT = 20;

    record Row(
            UUID run,
            String revision,
            String recording,
            boolean passed,
            boolean interrupted,
            Optional<DataPoint> point) {}

    /** How it stood before it was saved. */
    record Earlier(boolean stored, boolean passed, boolean counted) {}

    private final JdbcClient jdbc;

    AttemptStore(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /** Stores an attempt, or brings it up to date. One that has passed stays passed, and one that has counted as a try counts once. */
    Earlier save(long recordId, Row attempt, OffsetDateTime now) {
        Earlier earlier = jdbc.sql("select passed, interrupted from attempt where visit_id = ? and run = ?")
                .params(recordId, attempt.run())
                .query((row, number) -> new Earlier(true, row.getBoolean(1), !row.getBoolean(2)))
                .optional()
                .orElse(new Earlier(false, false, false));
        String write = earlier.stored() ? """
                update attempt set recording = :recording, passed = :passed, interrupted = :interrupted, recorded_at = :now,
                    point_x = coalesce(point_x, :x), point_y = coalesce(point_y, :y)
                where visit_id = :visit and run = :run""" : """
                insert into attempt (visit_id, run, revision, recording, passed, interrupted, recorded_at, point_x, point_y)
                values (:visit, :run, :revision, :recording, :passed, :interrupted, :now, :x, :y)""";
        jdbc.sql(write)
                .param("visit", recordId)
                .param("run", attempt.run())
                .param("revision", attempt.revision())
                .param("recording", attempt.recording())
                .param("passed", earlier.passed() || attempt.passed())
                .param("interrupted", !earlier.counted() && attempt.interrupted())
                .param("now", now)
                .param("x", attempt.point().map(DataPoint::x).orElse(null), Types.DOUBLE)
                .param("y", attempt.point().map(DataPoint::y).orElse(null), Types.DOUBLE)
                .update();
        boolean firstPass = attempt.passed() && !earlier.passed();
        boolean undecided = !earlier.counted() && !earlier.passed();
        int interruptions = (undecided && attempt.interrupted() && !attempt.passed() ? 1 : 0)
                - (undecided && earlier.stored() ? 1 : 0);
        if (!earlier.stored() || firstPass || interruptions != 0) {
            jdbc.sql(
                            "update visit set attempts = attempts + ?, passes = passes + ?, interruptions = interruptions + ? where id = ?")
                    .params(earlier.stored() ? 0 : 1, firstPass ? 1 : 0, interruptions, recordId)
                    .update();
        }
        return earlier;
    }

    /**
     * Keeps the latest attempts, the latest that measured a point, and the one that first met each goal: the evidence for
     * its tick mark. One that a teacher has commented on or chosen for the projector stays too.
     */
    void prune(long recordId) {
        // Counting needs only the index, and most steps never have so many.
        if (jdbc.sql("select count(*) from attempt where visit_id = ?")
                        .param(recordId)
                        .query(Integer.class)
                        .single()
                <= LATEST_KEPT) {
            return;
        }
        String latestFirst = "select id from attempt where visit_id = ? %s order by recorded_at desc, id desc %s";
        var older = new ArrayList<>(ids(latestFirst.formatted("", "offset ? rows"), recordId, LATEST_KEPT));
        older.removeAll(
                ids(latestFirst.formatted("and point_x is not null", "limit ?"), recordId, MeasuredPoint.MAX_KEPT));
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
