package dev.pinion.report.visit;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongPredicate;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Few enough rows of {@code visit} to hold at once. None of them has been set aside by a reset. */
public final class VisitBatch {
    private final RowSource source;
    private final String condition;
    private final List<?> parameters;
    private final LongPredicate students;

    /** @param students whose rows are wanted, among those that meet the condition */
    VisitBatch(RowSource source, String condition, List<?> parameters, LongPredicate students) {
        this.source = source;
        this.condition = condition;
        this.parameters = parameters;
        this.students = students;
    }

    public static VisitBatch ofStudent(JdbcClient jdbc, long studentId, String lessonId) {
        return new VisitBatch(
                RowSource.asking(jdbc),
                "account_id = ? and lesson_id = ?",
                List.of(studentId, lessonId),
                student -> true);
    }

    /** Those of its visits that also meet a condition. */
    public VisitBatch where(String further, Object... values) {
        var all = new ArrayList<Object>(parameters);
        all.addAll(List.of(values));
        return new VisitBatch(source, condition + " and " + further, all, students);
    }

    /** Each row has {@code id} and {@code account_id}, and then these columns. */
    public void forEach(String columns, Consumer<Row> reader) {
        source.query("select id, account_id, " + columns + " from visit where " + condition, parameters)
                .forEach(row -> {
                    if (students.test(row.getLong(2))) {
                        reader.accept(row);
                    }
                });
    }

    /** From the rows of {@link #forEach}. */
    public <T> List<T> read(String columns, Function<Row, T> mapper) {
        var visits = new ArrayList<T>();
        forEach(columns, row -> visits.add(mapper.apply(row)));
        return visits;
    }

    /** For some or all of the visits that were read from this batch. */
    public <T extends VisitDetails.Visit> VisitDetails<T> detailsOf(List<T> visits) {
        return new VisitDetails<>(source, visits);
    }
}
