package dev.pinion.progress;

import dev.pinion.catalog.Revision;
import dev.pinion.lesson.Step;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.List;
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
            insert into answer_draft (visit_id, task_id, response)
            select :to, :toTask, response from answer_draft
            where visit_id = :from and task_id = :fromTask
              and :toTask not in (select task_id from answer_draft where visit_id = :to)""", """
            insert into hint (visit_id, task_id, number, shown_at)
            select :to, :toTask, number, shown_at from hint where visit_id = :from and task_id = :fromTask
            and number not in (select number from hint where visit_id = :to and task_id = :toTask)""", """
            insert into completion (visit_id, task_id, revision, credit, completed_at)
            select :to, :toTask, :revision, credit, completed_at from completion where visit_id = :from and task_id = :fromTask
            and :toTask not in (select task_id from completion where visit_id = :to)""");

    private static final String WORKED_ON = """
            select account_id, visit.id, seed, active_at from visit
            where lesson_id = :lesson and step_id = :step and account_id is not null and visit.id in (
                select visit_id from answer where task_id = :task union select visit_id from answer_draft where task_id = :task
                union select visit_id from hint where task_id = :task
                union select visit_id from completion where task_id = :task)""";

    /** A student's work on the question, at a step that it has left. */
    private record Source(long student, long recordId, StepOrTaskId stored, long seed, OffsetDateTime activeAt) {}

    private record Row(String from, String to, QuestionMove move, Instant movedAt) {}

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
            StepOrTaskId stored = renames.ids(from).of(move.from());
            jdbc.sql(WORKED_ON)
                    .param("lesson", from.lesson().id())
                    .param("step", stored.step())
                    .param("task", stored.id())
                    .query((row, number) -> new Source(
                            row.getLong(1),
                            row.getLong(2),
                            stored,
                            row.getLong(3),
                            row.getObject(4, OffsetDateTime.class)))
                    .list()
                    .forEach(source -> copy(source, to, move.to()));
        }
    }

    /** Passes on what a student has just done at a task, if it has moved since their page's revision. */
    void follow(
            long student, StepProgressUpdate change, String taskId, Function<String, Optional<Revision>> revisions) {
        StepRecord here = change.before.stepRecord();
        var source = new Source(
                student,
                here.id(),
                StepOrTaskId.ofTask(here.stepId(), change.before.storedId(taskId)),
                here.seed(),
                change.now);
        follow(source, inOrder(here.lessonId()), revisions);
    }

    /** Makes the moves that a record has missed while a reset had set it aside. */
    void followSince(
            Instant setAsideAt, long student, StepRecord here, Function<String, Optional<Revision>> revisions) {
        List<Row> missed = inOrder(here.lessonId()).stream()
                .filter(row -> !row.movedAt().isBefore(setAsideAt))
                .toList();
        List<String> workedOn = jdbc.sql("""
                select task_id from answer where visit_id = :id union select task_id from hint where visit_id = :id
                union select task_id from completion where visit_id = :id""")
                .param("id", here.id())
                .query((row, number) -> row.getString(1))
                .list();
        for (String task : workedOn) {
            var stored = StepOrTaskId.ofTask(here.stepId(), task);
            OffsetDateTime activeAt = here.activeAt().atOffset(ZoneOffset.UTC);
            follow(new Source(student, here.id(), stored, here.seed(), activeAt), missed, revisions);
        }
    }

    private void follow(Source first, List<Row> moves, Function<String, Optional<Revision>> revisions) {
        Source source = first;
        for (Row row : moves) {
            if (renames.ids(row.from()).of(row.move().from()).equals(source.stored())) {
                Optional<Revision> to = revisions.apply(row.to());
                source = to.isPresent() ? copy(source, to.get(), row.move().to()) : source;
            }
        }
    }

    private List<Row> inOrder(String lessonId) {
        return jdbc.sql("""
                select moved_question.*, later.created_at from moved_question
                join revision earlier on earlier.hash = from_revision join revision later on later.hash = to_revision
                where earlier.lesson_id = ? order by earlier.created_at""")
                .param(lessonId)
                .query((row, number) -> new Row(
                        row.getString("from_revision"),
                        row.getString("to_revision"),
                        new QuestionMove(
                                StepOrTaskId.ofTask(row.getString("from_step"), row.getString("from_task")),
                                StepOrTaskId.ofTask(row.getString("to_step"), row.getString("to_task"))),
                        row.getObject("created_at", OffsetDateTime.class).toInstant()))
                .list();
    }

    /** Returns the copy, which may be the source of a later move. */
    private Source copy(Source source, Revision revision, StepOrTaskId place) {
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
                    .param("fromTask", source.stored().id())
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
        return new Source(source.student(), target, ids.of(place), source.seed(), source.activeAt());
    }
}
