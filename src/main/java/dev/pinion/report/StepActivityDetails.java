package dev.pinion.report;

import static java.util.Objects.requireNonNull;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Reads the rows that hang on some visits, such as their hints. It names the visits by id, in order, because a join
 * would make the database find them all again for each table.
 */
@Component
class StepActivityDetails {
    private static final int AT_A_TIME = 50;

    interface Reader {
        void read(StepActivity activity, ResultSet row) throws SQLException;
    }

    private final JdbcClient jdbc;

    StepActivityDetails(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /** @param query selects {@code visit_id}, and has {@code %s} where the condition on it goes */
    void read(List<StepActivity> activities, String query, Reader reader) {
        Map<Long, StepActivity> byVisit =
                activities.stream().collect(Collectors.toMap(activity -> activity.recordId, activity -> activity));
        List<Long> ids = byVisit.keySet().stream().sorted().toList();
        for (int first = 0; first < ids.size(); first += AT_A_TIME) {
            jdbc.sql(query.formatted("visit_id in (:visits)"))
                    .param("visits", ids.subList(first, Math.min(first + AT_A_TIME, ids.size())))
                    .query(row -> {
                        reader.read(requireNonNull(byVisit.get(row.getLong("visit_id"))), row);
                    });
        }
    }
}
