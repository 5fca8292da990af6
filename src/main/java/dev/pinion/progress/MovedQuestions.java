package dev.pinion.progress;

import dev.pinion.catalog.Revision;
import dev.pinion.catalog.StepRef;
import dev.pinion.lesson.Step;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * Takes students' work along when an edit moves a question to another step. The rows are copied, so a page that shows
 * the old revision goes on working, and what it stores later is copied in its turn.
 */
class MovedQuestions {
    private static final List<String> COPY = List.of("""
            insert into answer (visit_id, task_id, revision, seed, response, correct, answered_at)
            select :to, :toTask, :revision, seed, response, correct, answered_at from answer
            where visit_id = :from and task_id = :fromTask
            and (answered_at, response) not in (select answered_at, response from answer where visit_id = :to and task_id = :toTask)
            order by id""", """
            insert into hint (visit_id, task_id, number, shown_at)
            select :to, :toTask, number, shown_at from hint where visit_id = :from and task_id = :fromTask
            and number not in (select number from hint where visit_id = :to and task_id = :toTask)""", """
            insert into completion (visit_id, task_id, revision, credit, completed_at)
            select :to, :toTask, :revision, credit, completed_at from completion where visit_id = :from and task_id = :fromTask
            and :toTask not in (select task_id from completion where visit_id = :to)""");

    private static final String WORKED_ON = """
            select account_id, visit.id, seed, active_at from visit
            where lesson_id = :lesson and step_id = :step and account_id is not null and visit.id in (
                select visit_id from answer where task_id = :task union select visit_id from hint where task_id = :task
                union select visit_id from completion where task_id = :task)""";

    /** A student's record at the step that the question has left. */
    private record Source(long student, long recordId, long seed, OffsetDateTime activeAt) {}

    private final JdbcClient jdbc;
    private final RenameStore renames;
    private final StepRecordStore records;
    private final TaskStore tasks;

    MovedQuestions(JdbcClient jdbc) {
        this.jdbc = jdbc;
        renames = new RenameStore(jdbc);
        records = new StepRecordStore(jdbc);
        tasks = new TaskStore(jdbc);
    }

    /** For everybody, once the edit's renames have been applied. */
    void move(Revision from, Revision to, List<QuestionMove> moves) {
        for (QuestionMove move : moves) {
            jdbc.sql("insert into moved_question values (?, ?, ?, ?, ?, ?)")
                    .params(from.hash(), move.from().step(), move.from().id())
                    .params(to.hash(), move.to().step(), move.to().id())
                    .update();
            StepRef left = from.stepRef(move.from().step()).orElseThrow();
            RenamedIds ids = renames.ids(from);
            String task = ids.task(left.step(), move.from().id());
            jdbc.sql(WORKED_ON)
                    .param("lesson", from.lesson().id())
                    .param("step", ids.step(left.step()))
                    .param("task", task)
                    .query((row, number) -> new Source(
                            row.getLong(1), row.getLong(2), row.getLong(3), row.getObject(4, OffsetDateTime.class)))
                    .list()
                    .forEach(source -> copy(source, task, to, move.to()));
        }
    }

    /** Passes on what a student has just done at a task, if it has moved since their page's revision. */
    void follow(
            long student, StepProgressUpdate change, String taskId, Function<String, Optional<Revision>> revisions) {
        StepRef stepRef = change.before.stepRef();
        var source = new Source(student, change.recordId(), change.before.seed(), change.now);
        jdbc.sql(
                        "select to_revision, to_step, to_task from moved_question where from_revision = ? and from_step = ? and from_task = ?")
                .params(stepRef.revision().hash(), stepRef.step().id(), taskId)
                .query((row, number) ->
                        Map.entry(row.getString(1), StepOrTaskId.ofTask(row.getString(2), row.getString(3))))
                .optional()
                .ifPresent(moved -> revisions
                        .apply(moved.getKey())
                        .ifPresent(to -> copy(source, change.before.storedId(taskId), to, moved.getValue())));
    }

    private void copy(Source source, String storedTask, Revision revision, StepOrTaskId place) {
        Step step = revision.stepRef(place.step()).orElseThrow().step();
        RenamedIds ids = renames.ids(revision);
        String lessonId = revision.lesson().id();
        long target = records.find(source.student(), lessonId, ids.step(step))
                .orElseGet(() ->
                        records.start(source.student(), lessonId, ids.step(step), source.seed(), source.activeAt()))
                .id();
        for (String statement : COPY) {
            jdbc.sql(statement)
                    .param("from", source.recordId())
                    .param("fromTask", storedTask)
                    .param("to", target)
                    .param("toTask", ids.task(step, place.id()))
                    .param("revision", revision.hash())
                    .update();
        }
        jdbc.sql("update visit set begun = true where id = ?").param(target).update();
        if (StepStatus.of(step, tasks.load(target, step, ids).credits(), false, false)
                .complete()) {
            records.markCompleted(target, source.activeAt());
        }
    }
}
