package dev.pinion.report.score;

import dev.pinion.lesson.Lesson;
import dev.pinion.progress.GradingRules;
import dev.pinion.report.visit.Row;
import dev.pinion.report.visit.VisitBatch;
import dev.pinion.report.visit.VisitBatches;
import dev.pinion.report.visit.VisitDetails;
import java.util.HashMap;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Works scores out from what is stored. Its callers check who is asking. */
public final class ScoreQuery {
    private record Visit(long id, long student, String stepId, StoredStep stored) implements VisitDetails.Visit {
        static final String COLUMNS = "step_id, completed_at, excused or extra";

        static Visit read(Row row) {
            var stored = new StoredStep(row.optionalInstant(4), row.getBoolean(5), new HashMap<>());
            return new Visit(row.getLong(1), row.getLong(2), row.getString(3), stored);
        }
    }

    private final JdbcClient jdbc;

    public ScoreQuery(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    public LessonScore of(long studentId, Lesson lesson, GradingRules rules) {
        return read(List.of(VisitBatch.ofStudent(jdbc, studentId, lesson.id())), lesson, rules)
                .score(studentId);
    }

    static ScoreSheet read(List<VisitBatch> all, Lesson lesson, GradingRules rules) {
        var sheet = new ScoreSheet(lesson, rules);
        for (VisitBatch batch : VisitBatches.inOrderForGrades(all)) {
            // A step is read before its tasks, so one that is completed meanwhile never seems to lack any.
            List<Visit> visits = batch.read(Visit.COLUMNS, Visit::read);
            batch.detailsOf(visits)
                    .read(
                            StoredStep.Done.QUERY,
                            (visit, row) -> visit.stored().done().put(row.getString(2), StoredStep.Done.read(row)));
            visits.forEach(visit -> sheet.add(visit.student(), visit.stepId(), visit.stored()));
        }
        return sheet;
    }
}
