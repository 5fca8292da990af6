package dev.pinion.progress;

import dev.pinion.catalog.PendingRevision;
import dev.pinion.lesson.Step;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;

/**
 * What is stored of everybody's work on a lesson that is about to be published again. Only someone who may edit the
 * lesson can come by a {@link PendingRevision} for it, so that is the permission.
 */
@Service
public class LessonWork {
    /** Teachers and admins try lessons too, but they are not students. */
    private static final String STUDENT = "join account on account.id = account_id and role = 'STUDENT'";

    private final JdbcClient jdbc;

    LessonWork(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /**
     * How many students have opened each step, and worked on each task. It is 0 where all the work is staff's or has been
     * set aside, and what has none is absent.
     */
    public Map<StepOrTaskId, Integer> students(PendingRevision candidate) {
        return counts(candidate, """
                select step_id, null, count(account.id) from visit %1$s where lesson_id = :lesson group by step_id
                union all
                select step_id, task_id, count(account.id) from visit %1$s join (
                    select visit_id, task_id from completion union select visit_id, task_id from answer
                    union select visit_id, task_id from answer_draft
                    union select visit_id, task_id from prediction union select visit_id, task_id from hint
                ) as work on work.visit_id = visit.id
                where lesson_id = :lesson group by step_id, task_id""".formatted("left " + STUDENT));
    }

    /** How many students have earned each task. */
    public Map<StepOrTaskId, Integer> earned(PendingRevision candidate) {
        return counts(candidate, """
                select step_id, task_id, count(*) from visit %s join completion on visit_id = visit.id
                where lesson_id = :lesson and credit = 'EARNED' group by step_id, task_id""".formatted(STUDENT));
    }

    /** Students' latest passes of one task, at most so many. A prediction has none. */
    public List<PassEvidence> passes(PendingRevision candidate, StepOrTaskId task, int most) {
        List<Object> arguments =
                List.of(lessonId(candidate), task.step(), task.task().orElseThrow(), most);
        List<PassEvidence> runs = jdbc.sql("""
                        select recording from visit %s join completion on completion.visit_id = visit.id
                        join attempt on attempt.visit_id = visit.id and attempt.run = completion.run
                        where lesson_id = ? and step_id = ? and task_id = ? order by completion.completed_at desc limit ?""".formatted(STUDENT))
                .params(arguments)
                .<PassEvidence>query((row, number) -> new PassEvidence.ByRun(row.getString(1)))
                .list();
        List<PassEvidence> answers = jdbc.sql("""
                        select answer.seed, response from visit %s join completion on completion.visit_id = visit.id
                        join answer on answer.id = (select min(id) from answer
                            where visit_id = visit.id and task_id = completion.task_id and correct)
                        where lesson_id = ? and step_id = ? and completion.task_id = ? and credit = 'EARNED'
                        order by answered_at desc limit ?""".formatted(STUDENT))
                .params(arguments)
                .<PassEvidence>query((row, number) -> new PassEvidence.ByAnswer(row.getLong(1), row.getString(2)))
                .list();
        return Stream.concat(runs.stream(), answers.stream()).toList();
    }

    /** The ids of the students for whom the work that is stored under this id completes the step. */
    public Set<Long> whoCompleted(PendingRevision candidate, String storedId, Step step) {
        var marked = new HashSet<Long>();
        var credits = new HashMap<Long, Map<String, TaskCredit>>();
        jdbc.sql("""
                select account_id, visit.completed_at is not null or excused or extra, task_id, credit
                from visit %s left join completion on visit_id = visit.id where lesson_id = ? and step_id = ?""".formatted(STUDENT)).params(lessonId(candidate), storedId).query(row -> {
            if (row.getBoolean(2)) {
                marked.add(row.getLong(1));
            } else if (row.getString(3) != null) {
                credits.computeIfAbsent(row.getLong(1), student -> new HashMap<>())
                        .put(row.getString(3), TaskCredit.valueOf(row.getString(4)));
            }
        });
        credits.values()
                .removeIf(done -> !StepStatus.of(step, done, false, false).complete());
        marked.addAll(credits.keySet());
        return marked;
    }

    private Map<StepOrTaskId, Integer> counts(PendingRevision candidate, String query) {
        var counts = new HashMap<StepOrTaskId, Integer>();
        jdbc.sql(query).param("lesson", lessonId(candidate)).query(row -> {
            counts.put(new StepOrTaskId(row.getString(1), Optional.ofNullable(row.getString(2))), row.getInt(3));
        });
        return counts;
    }

    private static String lessonId(PendingRevision candidate) {
        return RevisionMigration.proved(candidate).lesson().id();
    }
}
