package dev.pinion.progress;

import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Reads a class's {@link GradingRules}. Its callers check who is asking. */
public final class GradingStore {
    private final JdbcClient jdbc;

    public GradingStore(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    public GradingRules read(long classId, String lessonId) {
        var extensions = new HashMap<Long, Instant>();
        jdbc.sql("select account_id, due_at from extension where class_id = ? and lesson_id = ?")
                .params(classId, lessonId)
                .query(row -> {
                    extensions.put(
                            row.getLong(1),
                            row.getObject(2, OffsetDateTime.class).toInstant());
                });
        return jdbc.sql("""
                        select assisted_percent, due_at from school_class
                        left join assignment on class_id = id and lesson_id = ? where id = ?""")
                .params(lessonId, classId)
                .query((row, number) -> new GradingRules(
                        row.getInt(1),
                        Optional.ofNullable(row.getObject(2, OffsetDateTime.class))
                                .map(OffsetDateTime::toInstant),
                        Map.copyOf(extensions)))
                .optional()
                .orElse(GradingRules.DEFAULT);
    }
}
