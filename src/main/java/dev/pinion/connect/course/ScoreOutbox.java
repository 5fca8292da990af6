package dev.pinion.connect.course;

import dev.pinion.connect.RemoteFailure;
import dev.pinion.connect.SqlTimes;
import dev.pinion.connect.lti.LmsConnections;
import dev.pinion.progress.ProgressEvents;
import dev.pinion.report.score.LessonScore;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.context.event.EventListener;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * The {@code lms_score} table. A row is marked in the transaction that changes the student's progress, and stays marked
 * until the LMS has a score that was worked out after that. So no crash loses one, and only the latest is ever sent.
 */
@Component
class ScoreOutbox {
    /** Well over the time limits of all the calls for one score. After a crash, that score waits this long. */
    private static final Duration LEASE = Duration.ofMinutes(1);

    /** Moodle refuses a score that is not a whole second later than the last. */
    private static final Duration SPACING = Duration.ofSeconds(2);

    private static final Duration FIRST_RETRY = Duration.ofSeconds(5);
    private static final Duration LONGEST_RETRY = Duration.ofMinutes(5);
    private static final Duration FIRST_RETRY_OF_REFUSAL = Duration.ofMinutes(1);
    private static final Duration LONGEST_RETRY_OF_REFUSAL = Duration.ofHours(6);
    private static final int BATCH = 100;

    /** The last score of a student who has left may never be taken, and no page shows it. This is hours of tries. */
    private static final int TRIES_AFTER_LEAVING = 30;

    private static final String MARK = "update lms_score set pending = true, changes = changes + 1";
    private static final String ROW = " where link_id = :link and account_id = :account";
    private static final String DUE = "pending and next_try_at <= :now and leased_until <= :now";
    private static final String OF_CONNECTION = """
            link_id in (select id from lms_link join lms_class on lms_class.class_id = lms_link.class_id
                        where connection_id = :connection)""";

    record Key(long linkId, long accountId) {}

    /** What the LMS was last told. */
    record Sent(int percent, boolean finished, Instant at) {}

    record Row(
            Key key,
            boolean pending,
            long changes,
            Instant nextTry,
            Instant stampedAt,
            boolean inDoubt,
            Optional<Sent> sent,
            boolean submitted,
            int failures,
            Optional<String> failure) {
        /** Whether the LMS is known to have this score, or needs none. */
        boolean upToDateWith(LessonScore score) {
            return !inDoubt
                    && sent.map(last -> last.percent() == score.percent() && last.finished() == score.finished())
                            .orElse(!score.begun());
        }

        /** Whether the score would replace a higher one, without a teacher having asked for it to be sent. */
        boolean wouldFallTo(LessonScore score) {
            return !inDoubt
                    && sent.filter(last -> last.percent() > score.percent()).isPresent();
        }
    }

    private final JdbcClient jdbc;
    private final Clock clock;

    ScoreOutbox(JdbcClient jdbc, Clock clock) {
        this.jdbc = jdbc;
        this.clock = clock;
    }

    @EventListener
    void on(ProgressEvents.Changed changed) {
        boolean all = changed.change().equals(ProgressEvents.Change.ALL_LESSONS);
        jdbc.sql(MARK + " where account_id = ? and (? or (select lesson_id from lms_link where id = link_id) = ?)")
                .params(changed.student(), all, changed.change().lessonId())
                .update();
    }

    @EventListener
    void on(LmsConnections.Mended mended) {
        statement("update lms_score set next_try_at = :now where pending and " + OF_CONNECTION)
                .param("connection", mended.connectionId())
                .update();
    }

    /**
     * Gives each of the LMS's students in the class a row for each link, and takes away those of any who have left. A new
     * row waits a moment, for any change that could not yet see it. Call it once in a transaction, with the connection locked.
     */
    void cover(long classId) {
        jdbc.sql("""
                        delete from lms_score where link_id in (select id from lms_link where class_id = :class)
                        and account_id not in (select account_id from lms_member where class_id = :class and not teacher)
                        and (not pending or failures >= :tries)""")
                .param("class", classId)
                .param("tries", TRIES_AFTER_LEAVING)
                .update();
        jdbc.sql("""
                        insert into lms_score (link_id, account_id, next_try_at, leased_until, stamped_at)
                        select lms_link.id, lms_member.account_id, :soon, :never, :never
                        from lms_link join lms_member on lms_member.class_id = lms_link.class_id
                        where lms_link.class_id = :class and not teacher and not exists (
                            select 1 from lms_score where link_id = lms_link.id and account_id = lms_member.account_id)""")
                .param("class", classId)
                .param("soon", SqlTimes.stored(clock.instant().plus(SPACING)))
                .param("never", SqlTimes.stored(Instant.EPOCH))
                .update();
    }

    /** A student's launch shows that the LMS is up, and their assignment open. */
    void hurry(long classId, long accountId) {
        statement("""
                        update lms_score set next_try_at = :now where account_id = :account and failure is not null
                        and link_id in (select id from lms_link where class_id = :class)""").param("account", accountId).param("class", classId).update();
    }

    void forgetSent(long linkId) {
        jdbc.sql(MARK + ", sent_percent = null, sent_at = null, in_doubt = false where link_id = ?")
                .param(linkId)
                .update();
    }

    void markSubmitted(Row row) {
        statement("update lms_score set submitted = true" + ROW, row.key()).update();
    }

    void markLink(long linkId) {
        jdbc.sql(MARK + " where link_id = ?").param(linkId).update();
    }

    /** At once, and also what the LMS has had already. */
    void sendAgain(long linkId) {
        statement(
                        MARK
                                + ", in_doubt = (in_doubt or sent_percent is not null), next_try_at = :now, failures = 0, failure = null where link_id = :link")
                .param("link", linkId)
                .update();
    }

    /** Those that have waited longest for a try come first, so that one which always fails holds up no other. */
    List<Key> due(long connectionId) {
        return statement("select link_id, account_id from lms_score where %s and %s order by leased_until limit %d"
                        .formatted(DUE, OF_CONNECTION, BATCH))
                .param("connection", connectionId)
                .query((row, index) -> new Key(row.getLong(1), row.getLong(2)))
                .list();
    }

    /** Empty if another node has it. */
    Optional<Row> claim(Key key) {
        int taken = statement("update lms_score set leased_until = :until" + ROW + " and " + DUE, key)
                .param("until", SqlTimes.stored(clock.instant().plus(LEASE)))
                .update();
        return taken == 0
                ? Optional.empty()
                : statement("select * from lms_score" + ROW, key)
                        .query(ScoreOutbox::read)
                        .optional();
    }

    /** Comes before the call, since one that times out may still arrive. Returns the score's timestamp. */
    Instant stamp(Row row) {
        Instant stamp = Collections.max(List.of(clock.instant(), row.stampedAt().plusSeconds(1)))
                .truncatedTo(ChronoUnit.MILLIS);
        statement("update lms_score set stamped_at = :stamp, in_doubt = true" + ROW, row.key())
                .param("stamp", SqlTimes.stored(stamp))
                .update();
        return stamp;
    }

    void sent(Row row, LessonScore score) {
        statement("""
                        update lms_score set sent_percent = :percent, sent_finished = :finished, sent_at = :now,
                            submitted = (submitted or :finished), in_doubt = false""" + ROW, row.key())
                .param("percent", score.percent())
                .param("finished", score.finished())
                .update();
    }

    /** The row stays marked if it was marked again since it was claimed. */
    void settle(Row row, boolean wasSent) {
        statement("""
                        update lms_score set pending = (changes <> :changes), leased_until = :now, next_try_at = :next,
                            failures = 0, failure = null""" + ROW, row.key())
                .param("changes", row.changes())
                .param("next", SqlTimes.stored(clock.instant().plus(wasSent ? SPACING : Duration.ZERO)))
                .update();
    }

    /** It is tried again for ever, at longer and longer intervals. */
    void fail(Row row, RemoteFailure failure, long connectionId) {
        boolean refused = failure.kind() == RemoteFailure.Kind.REFUSED;
        Duration wait = Collections.min(List.of(
                (refused ? FIRST_RETRY_OF_REFUSAL : FIRST_RETRY).multipliedBy(1L << Math.min(row.failures(), 20)),
                refused ? LONGEST_RETRY_OF_REFUSAL : LONGEST_RETRY));
        String failed = "update lms_score set next_try_at = :next, failures = failures + 1, failure = :failure";
        Map<String, Object> why =
                Map.of("next", SqlTimes.stored(clock.instant().plus(wait)), "failure", failure.getMessage());
        statement(failed + ", leased_until = :now" + ROW, row.key()).params(why).update();
        if (failure.kind() == RemoteFailure.Kind.UNAVAILABLE) {
            statement(failed + " where " + DUE + " and " + OF_CONNECTION)
                    .params(why)
                    .param("connection", connectionId)
                    .update();
        }
    }

    List<Row> ofLink(long linkId) {
        return jdbc.sql("select * from lms_score where link_id = ?")
                .param(linkId)
                .query(ScoreOutbox::read)
                .list();
    }

    private JdbcClient.StatementSpec statement(String sql) {
        return jdbc.sql(sql).param("now", SqlTimes.stored(clock.instant()));
    }

    private JdbcClient.StatementSpec statement(String sql, Key key) {
        return statement(sql).param("link", key.linkId()).param("account", key.accountId());
    }

    private static Row read(ResultSet row, int index) throws SQLException {
        int percent = row.getInt("sent_percent");
        boolean finished = row.getBoolean("sent_finished");
        return new Row(
                new Key(row.getLong("link_id"), row.getLong("account_id")),
                row.getBoolean("pending"),
                row.getLong("changes"),
                SqlTimes.read(row, "next_try_at").orElseThrow(),
                SqlTimes.read(row, "stamped_at").orElseThrow(),
                row.getBoolean("in_doubt"),
                SqlTimes.read(row, "sent_at").map(at -> new Sent(percent, finished, at)),
                row.getBoolean("submitted"),
                row.getInt("failures"),
                Optional.ofNullable(row.getString("failure")));
    }
}
