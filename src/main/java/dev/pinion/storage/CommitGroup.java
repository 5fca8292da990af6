package dev.pinion.storage;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Lets the transactions that one thread makes in a row share one write to the H2 file. Each still commits or fails by
 * itself, but its commit returns before it is on the disk. So nobody may be told of it until {@link #run} has returned.
 */
public final class CommitGroup {
    private static final ThreadLocal<@Nullable CommitGroup> CURRENT = new ThreadLocal<>();

    private final Set<H2Commits> unwritten = new HashSet<>();
    private final List<Runnable> afterWrite = new ArrayList<>();

    private CommitGroup() {}

    /** @throws SQLException if the write fails, in which case none of the work's commits can be relied on */
    public static void run(Runnable work) throws SQLException {
        var group = new CommitGroup();
        CURRENT.set(group);
        try {
            work.run();
        } finally {
            CURRENT.remove();
        }
        for (H2Commits commits : group.unwritten) {
            commits.awaitAnnounced();
        }
        group.afterWrite.forEach(Runnable::run);
    }

    /** Runs the action once all that this thread has committed is on the disk. Outside a group, that is now. */
    public static void afterWrite(Runnable action) {
        CommitGroup group = CURRENT.get();
        if (group == null) {
            action.run();
        } else {
            group.afterWrite.add(action);
        }
    }

    /** Waits for the commits that have been announced, unless a group will. */
    static void awaitOrDefer(H2Commits commits) throws SQLException {
        CommitGroup group = CURRENT.get();
        if (group == null) {
            commits.awaitAnnounced();
        } else {
            group.unwritten.add(commits);
        }
    }
}
