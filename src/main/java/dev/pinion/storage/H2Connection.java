package dev.pinion.storage;

import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Set;
import java.util.regex.Pattern;
import org.h2.api.ErrorCode;
import org.h2.engine.SessionLocal;
import org.h2.jdbc.JdbcConnection;
import org.h2.mvstore.MVStore;
import org.jspecify.annotations.Nullable;
import org.springframework.core.NestedExceptionUtils;

/** Makes one connection's changes through {@link H2Commits}, so that a commit which has returned is on the disk. */
final class H2Connection implements InterceptedDataSource.Interceptor {
    /** A statement that waits for a row holds up every commit. So H2 gives up at once, and it is tried again from here. */
    static final String SETTINGS = "LOCK_TIMEOUT=5";

    /** A student's save must outwait a rename of their step, however large the school. */
    private static final Duration WAIT_FOR_ROW = Duration.ofMinutes(5);

    /** Well below the amount at which H2 writes a chunk by itself, without pausing other statements. */
    private static final int MAX_UNWRITTEN_BYTES = 4 << 20;

    private static final Pattern LOCKS_ROWS = Pattern.compile("(?i)for\\s+update");
    private static final Set<String> ENDS_TRANSACTION = Set.of("commit", "rollback", "close");

    private final Connection connection;
    private final SessionLocal session;
    private final MVStore store;
    private final H2Commits commits;

    H2Connection(Connection connection) throws SQLException {
        this.connection = connection;
        session = sessionOf(connection);
        store = session.getDatabase().getStore().getMvStore();
        commits = H2Commits.of(store);
    }

    static org.h2.engine.Database engineOf(Connection connection) throws SQLException {
        return sessionOf(connection).getDatabase();
    }

    private static SessionLocal sessionOf(Connection connection) throws SQLException {
        return (SessionLocal) connection.unwrap(JdbcConnection.class).getSession();
    }

    @Override
    public @Nullable Object intercept(InterceptedDataSource.Call call) throws Throwable {
        boolean statement = call.method.equals("executeQuery")
                ? LOCKS_ROWS.matcher(call.sql).find()
                : call.method.startsWith("execute");
        if (!statement && !(call.onConnection && ENDS_TRANSACTION.contains(call.method))) {
            return call.proceed();
        }
        boolean commit = call.method.equals("commit");
        boolean commitsChanges = commit ? session.hasPendingTransaction() : statement && connection.getAutoCommit();
        Object result = commit && !commitsChanges ? call.proceed() : changeWhenRowsAreFree(call, commitsChanges);
        if (connection.isClosed()) {
            return result;
        }
        if (store.getUnsavedMemory() > MAX_UNWRITTEN_BYTES) {
            commits.flush();
        } else if (commit || commitsChanges) {
            // Also for a transaction that has only read, since it may have seen a commit that is still being written.
            DeferredCommits.awaitOrDefer(commits);
        }
        return result;
    }

    private @Nullable Object changeWhenRowsAreFree(InterceptedDataSource.Call call, boolean commitsChanges)
            throws Throwable {
        long deadline = System.nanoTime() + WAIT_FOR_ROW.toNanos();
        while (true) {
            try {
                return change(call, commitsChanges);
            } catch (SQLException failure) {
                // H2 has rolled back that statement alone. A batch may be partly done.
                if (failure.getErrorCode() != ErrorCode.LOCK_TIMEOUT_1
                        || call.method.endsWith("Batch")
                        || System.nanoTime() - deadline > 0) {
                    throw failure;
                }
            }
        }
    }

    private @Nullable Object change(InterceptedDataSource.Call call, boolean commitsChanges) throws Throwable {
        commits.changing().lock();
        try {
            if (commitsChanges) {
                commits.announce();
            }
            return call.proceed();
        } catch (SQLException | Error failure) {
            // It may have stopped halfway through a commit, which must not reach the disk.
            if (NestedExceptionUtils.getMostSpecificCause(failure) instanceof OutOfMemoryError) {
                store.closeImmediately();
            }
            throw failure;
        } finally {
            commits.changing().unlock();
        }
    }
}
