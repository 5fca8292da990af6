package dev.pinion.progress;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toUnmodifiableList;
import static java.util.stream.Collectors.toUnmodifiableMap;

import dev.pinion.lesson.Step;
import dev.pinion.lesson.question.Prediction;
import dev.pinion.lesson.question.TextQuestion;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;

/** The tables that are keyed by task: completions, answers, drafts, predictions and hints. Reads give maps by task id. */
class TaskStore {
    /** Whose task a row is about, the revision that they saw, and when. */
    record Stamp(long recordId, String task, String revision, OffsetDateTime at) {}

    private final JdbcClient jdbc;

    TaskStore(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /** Leaves alone the tables in which this step can have nothing. */
    TaskProgressRows load(long recordId, Step step, RenamedIds ids) {
        boolean predicts = step.questions().stream().anyMatch(Prediction.class::isInstance);
        boolean writes = step.questions().stream().anyMatch(TextQuestion.class::isInstance);
        boolean hinted = step.tasks().stream().anyMatch(task -> !task.hints().isEmpty());
        return new TaskProgressRows(
                ids.asSeenBy(step, step.tasks().isEmpty() ? Map.of() : credits(recordId)),
                ids.asSeenBy(step, step.questions().isEmpty() ? Map.of() : answers(recordId)),
                ids.asSeenBy(step, predicts ? predictions(recordId) : Map.of()),
                ids.asSeenBy(step, hinted ? hintsShown(recordId) : Map.of()),
                ids.asSeenBy(step, writes ? drafts(recordId) : Map.of()));
    }

    Map<String, TaskCredit> credits(long recordId) {
        return byTask(jdbc.sql("select task_id, credit from completion where visit_id = ?")
                .param(recordId)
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
                .params(stamp.recordId(), stamp.task(), stamp.revision(), stamp.at(), credit.name())
                .param(run)
                .update();
    }

    /** For a goal that has its row already. */
    void earnAfterHelp(Stamp stamp, UUID run) {
        jdbc.sql("""
                update completion set assisted_at = case when credit = 'ASSISTED' then completed_at end,
                    credit = 'EARNED', after_help = true, revision = ?, completed_at = ?, run = ?
                where visit_id = ? and task_id = ?""")
                .params(stamp.revision(), stamp.at(), run, stamp.recordId(), stamp.task())
                .update();
    }

    /** Oldest first. */
    private Map<String, List<Answer>> answers(long recordId) {
        return jdbc
                .sql("select task_id, response, correct, seed from answer where visit_id = ? order by id")
                .param(recordId)
                .query((row, number) ->
                        Map.entry(row.getString(1), new Answer(row.getString(2), row.getBoolean(3), row.getLong(4))))
                .list()
                .stream()
                .collect(groupingBy(Map.Entry::getKey, mapping(Map.Entry::getValue, toUnmodifiableList())));
    }

    void addAnswer(Stamp stamp, Answer answer) {
        jdbc.sql("""
                insert into answer (visit_id, task_id, revision, answered_at, seed, response, correct)
                values (?, ?, ?, ?, ?, ?, ?)""")
                .params(stamp.recordId(), stamp.task(), stamp.revision(), stamp.at())
                .params(answer.seed(), answer.response(), answer.correct())
                .update();
    }

    private Map<String, String> drafts(long recordId) {
        return byTask(jdbc.sql("select task_id, response from answer_draft where visit_id = ?")
                .param(recordId)
                .query((row, number) -> Map.entry(row.getString(1), row.getString(2)))
                .list());
    }

    void saveDraft(long recordId, String task, String response) {
        jdbc.sql("delete from answer_draft where visit_id = ? and task_id = ?")
                .params(recordId, task)
                .update();
        if (!response.isBlank()) {
            jdbc.sql("insert into answer_draft (visit_id, task_id, response) values (?, ?, ?)")
                    .params(recordId, task, response)
                    .update();
        }
    }

    private Map<String, TaskProgressRows.PredictionRow> predictions(long recordId) {
        return byTask(jdbc.sql(
                        "select task_id, predicted, measured, seed, settings, revision from prediction where visit_id = ?")
                .param(recordId)
                .query((row, number) -> {
                    Double measured = row.getObject(3, Double.class);
                    var locked = new LockedPrediction(
                            row.getDouble(2), measured == null ? OptionalDouble.empty() : OptionalDouble.of(measured));
                    return Map.entry(
                            row.getString(1),
                            new TaskProgressRows.PredictionRow(
                                    locked, row.getString(6), row.getLong(4), row.getString(5)));
                })
                .list());
    }

    void lockPrediction(Stamp stamp, double predicted, long seed, String settings) {
        jdbc.sql("""
                insert into prediction (visit_id, task_id, revision, locked_at, predicted, seed, settings)
                values (?, ?, ?, ?, ?, ?, ?)""")
                .params(stamp.recordId(), stamp.task(), stamp.revision(), stamp.at(), predicted, seed, settings)
                .update();
    }

    void addOutcome(Stamp stamp, double measured) {
        jdbc.sql("update prediction set measured = ?, measured_at = ? where visit_id = ? and task_id = ?")
                .param(Double.isFinite(measured) ? Double.valueOf(measured) : null)
                .params(stamp.at(), stamp.recordId(), stamp.task())
                .update();
    }

    private Map<String, Integer> hintsShown(long recordId) {
        return byTask(jdbc.sql("select task_id, max(number) from hint where visit_id = ? group by task_id")
                .param(recordId)
                .query((row, number) -> Map.entry(row.getString(1), row.getInt(2)))
                .list());
    }

    void addHint(Stamp stamp, int number) {
        jdbc.sql("insert into hint (visit_id, task_id, shown_at, number) values (?, ?, ?, ?)")
                .params(stamp.recordId(), stamp.task(), stamp.at(), number)
                .update();
    }

    private static <T> Map<String, T> byTask(List<Map.Entry<String, T>> rows) {
        return rows.stream().collect(toUnmodifiableMap(Map.Entry::getKey, Map.Entry::getValue));
    }
}
