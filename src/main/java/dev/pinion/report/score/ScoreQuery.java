package dev.pinion.report.score;

import dev.pinion.lesson.Lesson;
import dev.pinion.progress.GradingRules;
import dev.pinion.progress.TaskCredit;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Works scores out from what is stored. Its callers check who is asking. */
public final class ScoreQuery {
    private static final int STUDENTS_AT_A_TIME = 50;

    private final JdbcClient jdbc;

    public ScoreQuery(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    public LessonScore of(long studentId, Lesson lesson, GradingRules rules) {
        return of(List.of(studentId), lesson, rules).getFirst();
    }

    /** In the order of the students. */
    List<LessonScore> of(List<Long> students, Lesson lesson, GradingRules rules) {
        var scores = new ArrayList<LessonScore>();
        for (int first = 0; first < students.size(); first += STUDENTS_AT_A_TIME) {
            List<Long> some = students.subList(first, Math.min(first + STUDENTS_AT_A_TIME, students.size()));
            Map<Long, Map<String, StoredStep>> work = read(some, lesson.id());
            some.forEach(student -> scores.add(Scoring.score(
                    lesson, work.getOrDefault(student, Map.of()), rules.assistedPercent(), rules.dueFor(student))));
        }
        return scores;
    }

    /** By student, and then by step. The lesson is kept out of reach of an index, or H2 would read all of its visits. */
    private Map<Long, Map<String, StoredStep>> read(List<Long> students, String lessonId) {
        var work = new HashMap<Long, Map<String, StoredStep>>();
        jdbc.sql("""
                        select account_id, step_id, visit.completed_at as step_at, excused or extra as waived,
                            task_id, credit, completion.completed_at as task_at, assisted_at
                        from visit left join completion on visit_id = visit.id
                        where account_id in (:students) and lesson_id || '' = :lesson""").param("students", students).param("lesson", lessonId).query(row -> {
            var first = new StoredStep(moment(row, "step_at"), row.getBoolean("waived"), new HashMap<>());
            StoredStep step = work.computeIfAbsent(row.getLong("account_id"), student -> new HashMap<>())
                    .computeIfAbsent(row.getString("step_id"), id -> first);
            if (row.getString("task_id") != null) {
                step.done().put(row.getString("task_id"), done(row));
            }
        });
        return work;
    }

    private static StoredStep.Done done(ResultSet row) throws SQLException {
        return TaskCredit.valueOf(row.getString("credit")) == TaskCredit.EARNED
                ? new StoredStep.Done(moment(row, "task_at"), moment(row, "assisted_at"))
                : new StoredStep.Done(Optional.empty(), moment(row, "task_at"));
    }

    private static Optional<Instant> moment(ResultSet row, String column) throws SQLException {
        return Optional.ofNullable(row.getObject(column, OffsetDateTime.class)).map(OffsetDateTime::toInstant);
    }
}
