package dev.pinion.storage;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Lets transactions that follow each other share one write to the H2 file. Each still commits or fails by itself, but its
 * commit returns before it is on the disk. So nobody may be told of it until {@link #finish} has returned.
 */
public final class DeferredCommits {
    private static final ThreadLocal<@Nullable DeferredCommits> CURRENT = new ThreadLocal<>();

    private final Set<H2Commits> unwritten = new HashSet<>();
    private final List<Runnable> afterWrite = new ArrayList<>();

    private DeferredCommits() {}

    /** Runs the work, and returns what it has committed. */
    public static DeferredCommits of(Runnable work) {
        var deferred = new DeferredCommits();
        CURRENT.set(deferred);
        try {
            work.run();
        } finally {
            CURRENT.remove();
        }
        return deferred;
    }

    /** False if there is no write to share, as on PostgreSQL. */
    public boolean needWriting() {
        return !unwritten.isEmpty();
    }

    /**
     * Writes them, with all other commits so far, unless that has been done. Any thread may call it.
     *
     * @throws SQLException if the write fails, in which case they cannot be relied on
     */
    public void finish() throws SQLException {
        for (H2Commits commits : unwritten) {
            commits.awaitAnnounced();
        }
        afterWrite.forEach(Runnable::run);
    }

    /** Runs the action once all that this thread has committed is on the disk. Unless that is deferred, it is now. */
    public static void afterWrite(Runnable action) {
        DeferredCommits deferred = CURRENT.get();
        if (deferred == null) {
            action.run();
        } else {
            deferred.afterWrite.add(action);
        }
    }

    /** Waits for the commits that have been announced, unless that is deferred. */
    static void awaitOrDefer(H2Commits commits) throws SQLException {
        DeferredCommits deferred = CURRENT.get();
        if (deferred == null) {
            commits.awaitAnnounced();
        } else {
            deferred.unwritten.add(commits);
        }
    }
}
