package dev.pinion.storage;

import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.SequencedSet;
import java.util.UUID;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.postgresql.PGConnection;
import org.postgresql.PGNotification;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/**
 * Carries short messages between the servers that share a PostgreSQL database. {@code NOTIFY} reaches only those who are
 * listening at that moment, so each message is also a row, which a server that lost its connection reads on its return.
 */
public final class ClusterBus implements AutoCloseable {
    /** It is called on the bus's one thread. */
    public interface Reader {
        /** Another server posted this. */
        void read(String subject, String body);

        /** Listening has begun or resumed. Messages from before the first time, or over an hour old, are never read. */
        void connected();
    }

    private static final Logger LOG = LoggerFactory.getLogger(ClusterBus.class);
    private static final Duration RETRY = Duration.ofSeconds(1);

    /** A connection that the network dropped in silence is found out by a query this often, which may take as long. */
    private static final Duration HEARTBEAT = Duration.ofSeconds(10);

    /** A message is dated when it is posted, which may be this long before its transaction commits. */
    private static final Duration SLACK = Duration.ofMinutes(1);

    /** Well over the messages of one {@link #SLACK}, all of which are fetched again after a lost connection. */
    private static final int REMEMBERED = 20_000;

    private final Postgres database;
    private final JdbcClient jdbc;
    private final UUID self = UUID.randomUUID();
    private final SequencedSet<Long> seen = new LinkedHashSet<>();
    private volatile @Nullable Thread listener;
    private @Nullable OffsetDateTime heardUntil;
    private boolean lost;

    /** Messages are posted through {@code jdbc}, and so in the caller's transaction. */
    public ClusterBus(Postgres database, JdbcClient jdbc) {
        this.database = database;
        this.jdbc = jdbc;
    }

    /** The message goes out if and when the transaction commits. What a reader posts is an echo, and is dropped. */
    public void post(String subject, String body) {
        if (!Thread.currentThread().equals(listener)) {
            jdbc.sql("""
                            with posted as (
                                insert into notice (sender, subject, body, posted_at)
                                values (?, ?, ?, clock_timestamp()) returning id)
                            select pg_notify('notice', cast(id as varchar)) from posted""").params(self, subject, body).query().listOfRows();
        }
    }

    /** Listens until the bus is closed, connecting again whenever it must. */
    public void listen(Reader reader) {
        // A virtual thread, because only there does an interrupt end a wait on a socket.
        Thread thread = Thread.ofVirtual().name("cluster-bus").unstarted(() -> keepListening(reader));
        listener = thread;
        thread.start();
    }

    @Override
    public void close() {
        Optional.ofNullable(listener).ifPresent(Thread::interrupt);
    }

    private void keepListening(Reader reader) {
        while (!Thread.currentThread().isInterrupted()) {
            try (Connection connection = database.unpooled().getConnection()) {
                listenOn(connection, reader);
            } catch (SQLException | RuntimeException | OutOfMemoryError failure) {
                if (!lost && !Thread.currentThread().isInterrupted()) {
                    LOG.warn("Lost touch with the other servers, and will keep trying: {}", FailureText.of(failure));
                }
                lost = true;
                LockSupport.parkNanos(RETRY.toNanos());
            }
        }
    }

    private void listenOn(Connection connection, Reader reader) throws SQLException {
        connection.setNetworkTimeout(Runnable::run, (int) HEARTBEAT.toMillis());
        JdbcClient own = JdbcClient.create(new SingleConnectionDataSource(connection, true));
        own.sql("listen notice").update();
        if (heardUntil != null) {
            readWhere(own, "posted_at > ?", heardUntil.minus(SLACK), reader);
            LOG.info("Back in touch with the other servers");
        }
        heartbeat(own);
        reader.connected();
        lost = false;
        long lastBeat = System.nanoTime();
        while (!Thread.currentThread().isInterrupted()) {
            PGNotification[] rung = connection.unwrap(PGConnection.class).getNotifications((int) HEARTBEAT.toMillis());
            if (rung != null && rung.length > 0) {
                long[] ids = Arrays.stream(rung)
                        .map(PGNotification::getParameter)
                        // Anyone who can connect can notify, with any text.
                        .filter(text -> text.matches("\\d{1,18}"))
                        .mapToLong(Long::parseLong)
                        .toArray();
                readWhere(own, "id = any (?)", ids, reader);
            }
            if (System.nanoTime() - lastBeat >= HEARTBEAT.toNanos()) {
                heartbeat(own);
                lastBeat = System.nanoTime();
            }
        }
    }

    private void heartbeat(JdbcClient own) {
        own.sql("delete from notice where posted_at < now() - interval '1 hour'")
                .update();
        heardUntil = own.sql("select now()").query(OffsetDateTime.class).single();
    }

    private void readWhere(JdbcClient own, String condition, Object value, Reader reader) {
        own.sql("select id, subject, body from notice where sender <> ? and " + condition + " order by id")
                .params(self, value)
                .query(row -> {
                    if (isNew(row.getLong("id"))) {
                        hand(row.getString("subject"), row.getString("body"), reader);
                    }
                });
    }

    private boolean isNew(long id) {
        if (seen.size() > REMEMBERED) {
            seen.removeFirst();
        }
        return seen.add(id);
    }

    private static void hand(String subject, String body, Reader reader) {
        try {
            reader.read(subject, body);
        } catch (RuntimeException failure) {
            LOG.warn("Could not act on a message about {}", subject, failure);
        }
    }
}
