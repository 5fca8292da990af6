package dev.pinion.report.visit;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Answers the queries about one batch of visits. */
interface RowSource {
    PackedRows query(String sql, List<?> parameters);

    static RowSource asking(JdbcClient jdbc) {
        return (sql, parameters) ->
                requireNonNull(jdbc.sql(sql).params(parameters).query(PackedRows::read));
    }
}
