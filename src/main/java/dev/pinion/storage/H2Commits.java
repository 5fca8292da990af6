package dev.pinion.storage;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.sql.SQLException;
import java.sql.SQLNonTransientConnectionException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import org.h2.mvstore.MVStore;

/**
 * Puts an open H2 database's commits on the disk, in groups. They are made in memory, and whoever comes first writes all
 * that are there as one chunk, while the next group gathers.
 *
 * <p>H2 takes a chunk's tables one after another, so a statement that ran meanwhile would be in it by halves, and a crash
 * would keep it so. Statements therefore pause while the chunk is taken, though not while it is written.
 */
final class H2Commits {
    private static final LoadingCache<MVStore, H2Commits> OF_STORE =
            Caffeine.newBuilder().weakKeys().weakValues().build(H2Commits::new);

    private final MVStore store;
    private final ReentrantReadWriteLock changes = new ReentrantReadWriteLock();
    private final Lock writing = new ReentrantLock();
    private final AtomicLong requested = new AtomicLong();
    private volatile long written;

    private H2Commits(MVStore store) {
        this.store = store;
        // Zero waits for H2's own writer to stop. Below zero, a commit does not write either.
        store.setAutoCommitDelay(0);
        store.setAutoCommitDelay(-1);
    }

    static H2Commits of(MVStore store) {
        return OF_STORE.get(store);
    }

    /** To be held by whatever changes the database in memory. Many may hold it, but none may wait for long with it. */
    Lock changing() {
        return changes.readLock();
    }

    /** Call with {@link #changing} before a commit is made, and so before anyone can see it. */
    void announce() {
        requested.incrementAndGet();
    }

    /** Returns once every commit that has been announced is on the disk. */
    void awaitAnnounced() throws SQLException {
        long request = requested.get();
        if (written >= request) {
            return;
        }
        writing.lock();
        try {
            if (written < request) {
                written = writeChunk();
            }
        } finally {
            writing.unlock();
        }
    }

    /** Writes whatever has changed so far, committed or not. */
    void flush() throws SQLException {
        announce();
        awaitAnnounced();
    }

    /** For work on the file that takes chunks of its own. */
    void withChangesPaused(Runnable work) {
        writing.lock();
        changes.writeLock().lock();
        try {
            work.run();
        } finally {
            resumeChanges();
            writing.unlock();
        }
    }

    /** Returns the last request that it has met. */
    private long writeChunk() throws SQLException {
        changes.writeLock().lock();
        long upTo = requested.get();
        try {
            H2SyncedChannel.notifyingOfWrites(this::resumeChanges, store::commit);
        } catch (RuntimeException failure) {
            throw closed(failure);
        } finally {
            resumeChanges();
        }
        // A closed store commits nothing, and does not say so.
        if (store.isClosed()) {
            throw closed(store.getPanicException());
        }
        return upTo;
    }

    private void resumeChanges() {
        if (changes.isWriteLockedByCurrentThread()) {
            changes.writeLock().unlock();
        }
    }

    /** Its state makes the pool drop the connection. */
    private static SQLException closed(Throwable cause) {
        return new SQLNonTransientConnectionException("The database file cannot be written", "08006", cause);
    }
}
