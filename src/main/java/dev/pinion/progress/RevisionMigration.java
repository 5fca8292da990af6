package dev.pinion.progress;

import dev.pinion.catalog.PendingRevision;
import dev.pinion.catalog.Revision;
import dev.pinion.refusal.RefusedException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;

/**
 * Every student's work on a lesson that is about to be published again. Only someone who may edit the lesson can come by
 * a {@link PendingRevision} for it, so that is the permission.
 */
@Service
public class RevisionMigration {
    private final JdbcClient jdbc;
    private final RenameStore renames;

    RevisionMigration(JdbcClient jdbc) {
        this.jdbc = jdbc;
        this.renames = new RenameStore(jdbc);
    }

    /** How many students have opened each step, and worked on each task. What nobody has touched is absent. */
    public Map<StepOrTaskId, Integer> students(PendingRevision candidate) {
        var students = new HashMap<StepOrTaskId, Integer>();
        jdbc.sql("""
                select step_id, null, count(*) from visit where lesson_id = :lesson group by step_id
                union all
                select step_id, task_id, count(*) from visit join (
                    select visit_id, task_id from completion union select visit_id, task_id from answer
                    union select visit_id, task_id from prediction union select visit_id, task_id from hint
                ) as work on work.visit_id = visit.id
                where lesson_id = :lesson group by step_id, task_id""").param("lesson", proved(candidate).lesson().id()).query(row -> {
            students.put(subject(row), row.getInt(3));
        });
        return students;
    }

    /** How many students have earned each task. */
    public Map<StepOrTaskId, Integer> earned(PendingRevision candidate) {
        var earned = new HashMap<StepOrTaskId, Integer>();
        jdbc.sql("""
                select step_id, task_id, count(*) from visit join completion on visit_id = visit.id
                where lesson_id = ? and credit = 'EARNED' group by step_id, task_id""").param(proved(candidate).lesson().id()).query(row -> {
            earned.put(subject(row), row.getInt(3));
        });
        return earned;
    }

    /** The latest passes of one task, at most so many. A prediction has none. */
    public List<PassEvidence> passes(PendingRevision candidate, StepOrTaskId task, int most) {
        List<Object> arguments = List.of(
                proved(candidate).lesson().id(), task.step(), task.task().orElseThrow(), most);
        List<PassEvidence> runs = jdbc.sql("""
                select recording from visit join completion on completion.visit_id = visit.id
                join attempt on attempt.visit_id = visit.id and attempt.run = completion.run
                where lesson_id = ? and step_id = ? and task_id = ? order by completion.completed_at desc limit ?""")
                .params(arguments)
                .<PassEvidence>query((row, number) -> new PassEvidence.ByRun(row.getString(1)))
                .list();
        List<PassEvidence> answers = jdbc.sql("""
                select answer.seed, response from visit join answer on visit_id = visit.id
                where lesson_id = ? and step_id = ? and task_id = ? and correct order by answered_at desc limit ?""")
                .params(arguments)
                .<PassEvidence>query((row, number) -> new PassEvidence.ByAnswer(row.getLong(1), row.getString(2)))
                .list();
        return Stream.concat(runs.stream(), answers.stream()).toList();
    }

    /** Call it in the transaction that publishes the candidate, with renames whose targets have no progress. */
    public void carry(PendingRevision candidate, List<IdRename> wanted) {
        Revision revision = proved(candidate);
        String lessonId = revision.lesson().id();
        if (!wanted.isEmpty()) {
            // As ProgressTransaction locks them, so that no change under way is stored under an id that has just been
            // left.
            jdbc.sql("""
                    select id from account where id in (select account_id from visit where lesson_id = ?)
                    order by id for update""").param(lessonId).query(Long.class).list();
        }
        // Tasks go first, as they are named by their step's old id.
        wanted.stream()
                .sorted(Comparator.comparing(rename -> rename.from().task().isEmpty()))
                .forEach(rename -> renames.apply(lessonId, rename));
        renames.makeCurrent(revision);
    }

    private static Revision proved(PendingRevision candidate) {
        return candidate.revision().orElseThrow(() -> new RefusedException("The lesson has errors."));
    }

    private static StepOrTaskId subject(ResultSet row) throws SQLException {
        return new StepOrTaskId(row.getString(1), Optional.ofNullable(row.getString(2)));
    }
}
