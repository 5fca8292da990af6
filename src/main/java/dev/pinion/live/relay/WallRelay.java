package dev.pinion.live.relay;

import dev.pinion.account.Account;
import dev.pinion.live.play.LiveRuns;
import dev.pinion.live.play.WallSnapshot;
import dev.pinion.storage.Postgres;
import jakarta.annotation.PostConstruct;
import jakarta.annotation.PreDestroy;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.autoconfigure.condition.ConditionalOnBean;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.TransactionException;
import org.springframework.transaction.support.TransactionOperations;

/**
 * Offers this node's runs to the walls that are open on others. Nodes share nothing but the database, so the tiles go
 * through it. A run that nobody watches writes nothing.
 */
@Component
@ConditionalOnBean(Postgres.class)
public class WallRelay {

    private static final Logger LOG = LoggerFactory.getLogger(WallRelay.class);
    private static final Duration INTERVAL = Duration.ofMillis(200);
    private static final Duration LOOK_FOR_WALLS = Duration.ofSeconds(1);

    private record Written(WallSnapshot snapshot, long at) {

        boolean stillServes(WallSnapshot now) {
            return System.nanoTime() - at < WallTables.RENEWAL.toNanos()
                    && snapshot.attempt().equals(now.attempt())
                    && snapshot.status() == now.status()
                    && snapshot.frame().equals(now.frame());
        }
    }

    private final ScheduledExecutorService thread = Executors.newSingleThreadScheduledExecutor(
            Thread.ofPlatform().name("wall-relay").daemon().factory());
    private final WallTables tables;
    private final TransactionOperations transactions;
    private final LiveRuns runs;
    private final Map<Long, WallSnapshot> taken = new ConcurrentHashMap<>();
    private final Map<Long, Written> written = new HashMap<>();
    private List<Account> watched = List.of();

    WallRelay(JdbcClient jdbc, TransactionOperations transactions, LiveRuns runs) {
        tables = new WallTables(jdbc);
        this.transactions = transactions;
        this.runs = runs;
    }

    /** The caller must have checked that it may see the class. */
    public RemoteRuns of(long classId) {
        return new RemoteRuns(tables, classId);
    }

    @PostConstruct
    void start() {
        every(LOOK_FOR_WALLS, this::lookForWalls);
        every(INTERVAL, this::offerRuns);
        every(Duration.ofMinutes(1), tables::deleteLapsed);
    }

    @PreDestroy
    void stop() {
        thread.shutdown();
    }

    void lookForWalls() {
        watched = tables.watchedElsewhere();
    }

    /** Writes the snapshots that the workers have taken since the last call, and asks for the next. */
    void offerRuns() {
        var present = new HashSet<Long>();
        for (Account student : watched) {
            runs.inUseBy(student).ifPresent(run -> {
                present.add(student.id());
                run.takeSnapshot(snapshot -> taken.put(student.id(), snapshot));
            });
        }
        taken.keySet().retainAll(present);
        List<Long> gone = written.keySet().stream()
                .filter(student -> !present.contains(student))
                .toList();
        var changed = new HashMap<>(taken);
        changed.entrySet()
                .removeIf(now -> Optional.ofNullable(written.get(now.getKey()))
                        .filter(old -> old.stillServes(now.getValue()))
                        .isPresent());
        if (!gone.isEmpty() || !changed.isEmpty()) {
            transactions.executeWithoutResult(transaction -> {
                gone.forEach(tables::removeTile);
                changed.forEach(this::write);
            });
            gone.forEach(written::remove);
            changed.forEach((student, snapshot) -> written.put(student, new Written(snapshot, System.nanoTime())));
        }
    }

    private void write(long student, WallSnapshot snapshot) {
        if (!tables.updateTile(student, snapshot)) {
            tables.addTile(student, snapshot);
        }
    }

    private void every(Duration interval, Runnable job) {
        Runnable guarded = () -> {
            try {
                job.run();
            } catch (DataAccessException | TransactionException unreachable) {
                // The health check reports that.
                LOG.debug("Could not reach the database", unreachable);
            } catch (RuntimeException | OutOfMemoryError failure) {
                LOG.error("Could not relay the live wall", failure);
            }
        };
        var unused =
                thread.scheduleWithFixedDelay(guarded, interval.toMillis(), interval.toMillis(), TimeUnit.MILLISECONDS);
    }
}
