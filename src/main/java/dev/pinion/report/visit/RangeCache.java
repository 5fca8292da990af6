package dev.pinion.report.visit;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.pinion.storage.IdRange;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Keeps the results of queries about a range of visits for as long as those visits stay as they are. Nearly all of a school's
 * work is finished, and H2 would otherwise decode it again for every reading once it outgrows the page cache.
 *
 * <p>Only {@code visit} is watched. So a transaction that changes a visit's completions, answers, hints, predictions or
 * activity must also update the visit's own row, if only to the values that it has.
 */
final class RangeCache {
    private static final int HEAP_SHARE = 8;
    private static final Duration KEPT_UNUSED = Duration.ofMinutes(30);
    private static final int BYTES_OF_AN_ENTRY = 300;
    private static final int BYTES_OF_A_PARAMETER = 28;

    private record Query(long range, String sql, List<?> parameters) {
        int bytes() {
            return BYTES_OF_AN_ENTRY + sql.length() + BYTES_OF_A_PARAMETER * parameters.size();
        }
    }

    private record Result(long version, PackedRows rows) {}

    private final RowSource database;

    /** Soft values give way to runs and pages when the heap is short. */
    private final Cache<Query, Result> results = Caffeine.newBuilder()
            .maximumWeight(Runtime.getRuntime().maxMemory() / HEAP_SHARE)
            .<Query, Result>weigher(
                    (query, result) -> query.bytes() + result.rows().bytes())
            .expireAfterAccess(KEPT_UNUSED)
            .softValues()
            .executor(Runnable::run)
            .build();

    RangeCache(RowSource database) {
        this.database = database;
    }

    /** The version was taken before the queries, so a result that has met a later change is never used again. */
    RowSource of(IdRange range) {
        if (range.version().isEmpty()) {
            return database;
        }
        long version = range.version().getAsLong();
        // Once a query has read the present, a kept result could be older than the rows that it is matched with.
        var missed = new AtomicBoolean();
        return (sql, parameters) -> {
            var query = new Query(range.first(), sql, parameters);
            Result result = results.getIfPresent(query);
            if (missed.get() || result == null || result.version() != version) {
                missed.set(true);
                result = new Result(version, database.query(sql, parameters));
                results.put(query, result);
            }
            return result.rows();
        };
    }
}
