package dev.pinion.progress;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toUnmodifiableList;
import static java.util.stream.Collectors.toUnmodifiableMap;

import java.time.OffsetDateTime;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** The tables that are keyed by task: completions, answers, predictions and hints. Reads give maps by task id. */
@Repository
class TaskStore {
    /** Whose task a row is about, the revision that they saw, and when. */
    record Stamp(long record, String task, String revision, OffsetDateTime at) {}

    private final JdbcClient jdbc;

    TaskStore(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    Map<String, TaskCredit> credits(long record) {
        return byTask(jdbc.sql("select task_id, credit from completion where visit_id = ?")
                .param(record)
                .query((row, number) -> Map.entry(row.getString(1), TaskCredit.valueOf(row.getString(2))))
                .list());
    }

    /** The credits of a whole lesson in one query, by step id and then by task id. */
    Map<String, Map<String, TaskCredit>> credits(long student, String lessonId) {
        record Row(String step, String task, TaskCredit credit) {}
        return jdbc
                .sql("""
                select step_id, task_id, credit from completion join visit on visit.id = visit_id
                where account_id = ? and lesson_id = ?""")
                .params(student, lessonId)
                .query((row, number) ->
                        new Row(row.getString(1), row.getString(2), TaskCredit.valueOf(row.getString(3))))
                .list()
                .stream()
                .collect(groupingBy(Row::step, toUnmodifiableMap(Row::task, Row::credit)));
    }

    void complete(Stamp stamp, TaskCredit credit, @Nullable UUID run) {
        jdbc.sql("""
                insert into completion (visit_id, task_id, revision, completed_at, credit, run)
                values (?, ?, ?, ?, ?, ?)""")
                .params(stamp.record(), stamp.task(), stamp.revision(), stamp.at(), credit.name())
                .param(run)
                .update();
    }

    /** Oldest first, and only those given to the numbers of this seed. */
    Map<String, List<Answer>> answers(long record, long seed) {
        return jdbc
                .sql("select task_id, response, correct from answer where visit_id = ? and seed = ? order by id")
                .params(record, seed)
                .query((row, number) -> Map.entry(row.getString(1), new Answer(row.getString(2), row.getBoolean(3))))
                .list()
                .stream()
                .collect(groupingBy(Map.Entry::getKey, mapping(Map.Entry::getValue, toUnmodifiableList())));
    }

    void addAnswer(Stamp stamp, long seed, Answer answer) {
        jdbc.sql("""
                insert into answer (visit_id, task_id, revision, answered_at, seed, response, correct)
                values (?, ?, ?, ?, ?, ?, ?)""")
                .params(stamp.record(), stamp.task(), stamp.revision(), stamp.at())
                .params(seed, answer.response(), answer.correct())
                .update();
    }

    Map<String, LockedPrediction> lockedPredictions(long record) {
        return byTask(jdbc.sql("select task_id, predicted, measured from prediction where visit_id = ?")
                .param(record)
                .query((row, number) -> {
                    Double measured = row.getObject(3, Double.class);
                    var outcome = measured == null ? OptionalDouble.empty() : OptionalDouble.of(measured);
                    return Map.entry(row.getString(1), new LockedPrediction(row.getDouble(2), outcome));
                })
                .list());
    }

    void lockPrediction(Stamp stamp, double predicted) {
        jdbc.sql("insert into prediction (visit_id, task_id, revision, locked_at, predicted) values (?, ?, ?, ?, ?)")
                .params(stamp.record(), stamp.task(), stamp.revision(), stamp.at(), predicted)
                .update();
    }

    void addOutcome(Stamp stamp, double measured) {
        jdbc.sql("update prediction set measured = ?, measured_at = ? where visit_id = ? and task_id = ?")
                .param(Double.isFinite(measured) ? Double.valueOf(measured) : null)
                .params(stamp.at(), stamp.record(), stamp.task())
                .update();
    }

    Map<String, Integer> hintsShown(long record) {
        return byTask(jdbc.sql("select task_id, max(number) from hint where visit_id = ? group by task_id")
                .param(record)
                .query((row, number) -> Map.entry(row.getString(1), row.getInt(2)))
                .list());
    }

    void addHint(Stamp stamp, int number) {
        jdbc.sql("insert into hint (visit_id, task_id, shown_at, number) values (?, ?, ?, ?)")
                .params(stamp.record(), stamp.task(), stamp.at(), number)
                .update();
    }

    private static <T> Map<String, T> byTask(List<Map.Entry<String, T>> rows) {
        return rows.stream().collect(toUnmodifiableMap(Map.Entry::getKey, Map.Entry::getValue));
    }
}
