package dev.pinion.storage;

import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.h2.engine.SessionLocal;
import org.h2.jdbc.JdbcConnection;
import org.h2.mvstore.MVStore;
import org.h2.mvstore.RandomAccessStore;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Keeps the H2 file in proportion to its rows. Each commit writes a new chunk of the file, and one live page pins a
 * whole chunk. H2's own thread would gather those pages, but {@code WRITE_DELAY=0} turns it off, and no SQL does the
 * same to an open database. So this reaches into the store, and needs a look whenever H2 is upgraded.
 */
public final class H2Upkeep implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(H2Upkeep.class);
    private static final Duration PERIOD = Duration.ofSeconds(1);

    /**
     * How long a dead chunk is left alone, in case a power cut finds its successor not yet on the disk. H2 waits 45
     * seconds for the system to write it. Here each round forces it out, so a few rounds are enough.
     */
    private static final Duration RETENTION = PERIOD.multipliedBy(3);

    /** Below this share of live data, in the chunks or in the file, tidying is worth its writes. */
    private static final int FILL_PERCENT = 60;

    /** Commits wait while this much is rewritten. */
    private static final int BYTES_PER_ROUND = 2 << 20;

    /** A smaller file is so much bookkeeping that tidying it would never end. */
    private static final int SMALLEST_TIDIED = 2 << 20;

    private final Connection connection;
    private final ScheduledExecutorService thread = Executors.newSingleThreadScheduledExecutor(
            Thread.ofPlatform().name("h2-upkeep").daemon().factory());
    private final Duration retention;
    private long syncedVersion;

    /** Does nothing until {@link #round} is called. */
    H2Upkeep(H2File database, Duration retention) throws SQLException {
        connection = database.unpooled().getConnection();
        this.retention = retention;
    }

    /** Tidies the file every second until it is closed. */
    public static H2Upkeep start(H2File database) throws SQLException {
        var upkeep = new H2Upkeep(database, RETENTION);
        var unused = upkeep.thread.scheduleWithFixedDelay(upkeep::round, 0, PERIOD.toMillis(), TimeUnit.MILLISECONDS);
        return upkeep;
    }

    @Override
    public void close() throws SQLException {
        thread.close();
        connection.close();
    }

    void round() {
        try {
            var session = (SessionLocal) connection.unwrap(JdbcConnection.class).getSession();
            tidy(session.getDatabase().getStore().getMvStore());
        } catch (SQLException | RuntimeException failure) {
            LOG.warn("Could not tidy the database file: {}", failure.toString());
        }
    }

    private void tidy(MVStore store) {
        long version = store.getCurrentVersion();
        if (version != syncedVersion) {
            store.sync();
            syncedVersion = version;
        }
        store.setRetentionTime((int) retention.toMillis());
        var file = (RandomAccessStore) store.getFileStore();
        if (file.size() < SMALLEST_TIDIED) {
            return;
        }
        if (file.getChunksFillRate() < FILL_PERCENT) {
            store.executeFilestoreOperation(file::dropUnusedChunks);
            store.compact(FILL_PERCENT, BYTES_PER_ROUND);
            store.commit();
        }
        if (file.getFillRate() < FILL_PERCENT) {
            file.compactMoveChunks(FILL_PERCENT, BYTES_PER_ROUND, store);
        }
    }
}
