package dev.pinion.storage;

import com.zaxxer.hikari.HikariDataSource;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import javax.sql.DataSource;
import org.h2.mvstore.MVStore;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Looks after the H2 file while a server has it open. H2 closes the file for good when a write fails or memory runs out,
 * and its connections go on looking valid. So each round also sees to it that such a file is opened again.
 */
public final class H2Upkeep implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(H2Upkeep.class);
    private static final Duration PERIOD = Duration.ofSeconds(1);

    private final DataSource unpooled;
    private final HikariDataSource pool;
    private final H2LastWrite lastWrite;
    private final H2Compaction compaction;
    private final ScheduledExecutorService thread = Executors.newSingleThreadScheduledExecutor(
            Thread.ofPlatform().name("h2-upkeep").daemon().factory());

    /** What the pool's connections are to. Null while the file cannot be opened. */
    private org.h2.engine.@Nullable Database engine;

    private long markedVersion;
    private long versionAfterRound;
    private boolean failing;

    /** Does nothing until {@link #round} is called. */
    H2Upkeep(H2File database, HikariDataSource pool, H2Compaction compaction) {
        this.pool = pool;
        this.compaction = compaction;
        unpooled = database.unpooled();
        lastWrite = new H2LastWrite(database);
    }

    /** Does a round every second until it is closed. */
    public static H2Upkeep start(H2File database, HikariDataSource pool) {
        var upkeep = new H2Upkeep(database, pool, new H2Compaction(H2Compaction.USUAL_AGE));
        var unused = upkeep.thread.scheduleWithFixedDelay(upkeep::round, 0, PERIOD.toMillis(), TimeUnit.MILLISECONDS);
        return upkeep;
    }

    @Override
    public void close() {
        thread.close();
    }

    /** Throws nothing, or there would be no next round. */
    void round() {
        try {
            lookAfter();
        } catch (Throwable outOfMemoryInTheHandler) {
            failing = true;
        }
    }

    private void lookAfter() {
        try {
            // The pool keeps the file open between rounds, so it has to be the first to ask.
            if (!pool.isRunning()) {
                pool.getConnection().close();
            }
            try (Connection connection = unpooled.getConnection()) {
                follow(H2Connection.engineOf(connection));
                tidy(H2Connection.engineOf(connection).getStore().getMvStore());
            }
            if (failing) {
                failing = false;
                LOG.info("The database is open again");
            }
        } catch (SQLException | IOException | RuntimeException failure) {
            abandonIfClosed(failure);
        }
    }

    /** Any connection can be the one that opens the file again. Those from before are then dead. */
    private void follow(org.h2.engine.Database current) {
        if (current != engine) {
            if (engine != null || failing) {
                pool.getHikariPoolMXBean().softEvictConnections();
            }
            engine = current;
        }
    }

    private void tidy(MVStore store) throws IOException, SQLException {
        if (store.isClosed()) {
            throw new IOException("it has been closed");
        }
        long version = store.getFileStore().lastChunkVersion();
        boolean idle = version == versionAfterRound;
        if (version != markedVersion) {
            lastWrite.advance(version);
            markedVersion = version;
        }
        compaction.step(store, idle);
        versionAfterRound = store.getFileStore().lastChunkVersion();
    }

    private void abandonIfClosed(Exception failure) {
        var current = engine;
        MVStore store = current == null ? null : current.getStore().getMvStore();
        if (!failing) {
            failing = true;
            Exception cause = Optional.ofNullable(store)
                    .<Exception>map(MVStore::getPanicException)
                    .orElse(failure);
            LOG.error("The database file cannot be used ({}). Trying again every second", FailureText.of(cause));
        }
        if (current != null
                && !current.isClosing()
                && current.getStore().getMvStore().isClosed()) {
            current.shutdownImmediately();
        }
        engine = null;
        if (pool.isRunning()) {
            pool.getHikariPoolMXBean().softEvictConnections();
        }
    }
}
