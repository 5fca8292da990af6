package dev.pinion.report;

import dev.pinion.catalog.StepRef;
import dev.pinion.progress.TaskCredit;
import dev.pinion.report.visit.VisitBatch;
import dev.pinion.report.visit.VisitBatches;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Gathers a {@link StepActivity} for each of some visits. Its callers check who is asking. */
@Component
class StepActivityQuery {
    private static final BinaryOperator<Instant> LATER = BinaryOperator.maxBy(Comparator.naturalOrder());

    private final JdbcClient jdbc;
    private final VisitBatches batches;

    StepActivityQuery(JdbcClient jdbc, VisitBatches batches) {
        this.jdbc = jdbc;
        this.batches = batches;
    }

    /** Hands them over a batch at a time. */
    void inLesson(long classId, String lessonId, BiConsumer<VisitBatch, List<StepActivity>> reader) {
        batches.ofClass(classId, Optional.of(lessonId)).forEach(batch -> reader.accept(batch, read(batch)));
    }

    /** In every lesson. */
    void unfinished(long classId, Consumer<StepActivity> reader) {
        batches.ofClass(classId, Optional.empty())
                .forEach(batch -> read(batch.where("completed_at is null")).forEach(reader));
    }

    /** For each lesson that a member has begun, when one last worked on it. */
    Map<String, Instant> lastActive(long classId) {
        var latest = new HashMap<String, Instant>();
        for (VisitBatch batch : batches.ofClass(classId, Optional.empty())) {
            batch.where("begun")
                    .forEach("lesson_id, active_at", row -> latest.merge(row.getString(3), row.getInstant(4), LATER));
        }
        return new TreeMap<>(latest);
    }

    Optional<StepActivity> at(long studentId, StepRef stepRef) {
        VisitBatch inLesson =
                VisitBatch.ofStudent(jdbc, studentId, stepRef.lesson().id());
        return read(inLesson.where("step_id = ?", stepRef.step().id())).stream().findAny();
    }

    private List<StepActivity> read(VisitBatch batch) {
        List<StepActivity> all = batch.read(StepActivity.COLUMNS, StepActivity::new);
        List<StepActivity> open =
                all.stream().filter(activity -> !activity.completed()).toList();
        batch.detailsOf(all.stream().filter(StepActivity::completed).toList())
                .readAssisted((activity, row) -> activity.credits.put(row.getString(2), TaskCredit.ASSISTED));
        // Hints and wrong answers no longer bear on the standing of a step that is completed.
        var details = batch.detailsOf(open);
        details.read(
                "select visit_id, task_id, credit from completion where %s",
                (activity, row) -> activity.credits.put(row.getString(2), TaskCredit.valueOf(row.getString(3))));
        details.read(
                "select visit_id, task_id from hint where %s",
                (activity, row) -> activity.hints.merge(row.getString(2), 1, Integer::sum));
        details.read(
                "select visit_id, task_id from answer where not correct and %s",
                (activity, row) -> activity.wrongAnswers.merge(row.getString(2), 1, Integer::sum));
        return all;
    }
}
