package dev.pinion.storage;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToLongFunction;
import org.springframework.jdbc.core.RowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Reads a long list in pages. H2 would put it through a temporary file: from 20,000 rows, with a heap of 512 MB. */
public final class PagedQuery {
    public static final int ROWS_AT_A_TIME = 1000;

    private PagedQuery() {}

    /** The query selects at most {@code :limit} rows whose id is above {@code :after}, in order of id */
    public static <T> List<T> list(JdbcClient.StatementSpec query, RowMapper<T> mapper, ToLongFunction<T> id) {
        var all = new ArrayList<T>();
        List<T> page;
        do {
            page = query.param("after", all.isEmpty() ? Long.MIN_VALUE : id.applyAsLong(all.getLast()))
                    .param("limit", ROWS_AT_A_TIME)
                    .query(mapper)
                    .list();
            all.addAll(page);
        } while (page.size() == ROWS_AT_A_TIME);
        return all;
    }
}
