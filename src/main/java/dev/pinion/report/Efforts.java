package dev.pinion.report;

import dev.pinion.catalog.Place;
import dev.pinion.progress.Credit;
import java.util.List;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Gathers an {@link Effort} for each of some visits. Its callers check who is asking. */
@Component
class Efforts {
    private static final String VISITS = """
            select visit.id, visit.account_id, lesson_id, step_id, seed, begun, excused, attempts, passes, active_millis,
                active_at, completed_at is not null as completed
            from\s""";
    private static final String CLASS_VISITS =
            VISITS + "membership join visit on visit.account_id = membership.account_id where class_id = ? and ";

    private final JdbcClient jdbc;
    private final VisitDetails details;

    Efforts(JdbcClient jdbc, VisitDetails details) {
        this.jdbc = jdbc;
        this.details = details;
    }

    List<Effort> inLesson(long classId, String lessonId) {
        return withDetails(jdbc.sql(CLASS_VISITS + "lesson_id = ?").params(classId, lessonId));
    }

    /** In every lesson. */
    List<Effort> unfinished(long classId) {
        return withDetails(jdbc.sql(CLASS_VISITS + "completed_at is null").param(classId));
    }

    Optional<Effort> at(long studentId, Place place) {
        return withDetails(jdbc.sql(VISITS + "visit where account_id = ? and lesson_id = ? and step_id = ?")
                        .params(studentId, place.lesson().id(), place.step().id()))
                .stream()
                .findAny();
    }

    private List<Effort> withDetails(JdbcClient.StatementSpec visits) {
        List<Effort> all = visits.query((row, number) -> new Effort(row)).list();
        // Most steps are finished, and then only whether they were assisted bears on their standing.
        List<Effort> open = all.stream().filter(effort -> !effort.completed).toList();
        details.read(
                all,
                "select visit_id, task_id from completion where credit = 'ASSISTED' and %s",
                (effort, row) -> effort.credits.put(row.getString("task_id"), Credit.ASSISTED));
        details.read(
                open,
                "select visit_id, task_id from completion where credit = 'EARNED' and %s",
                (effort, row) -> effort.credits.put(row.getString("task_id"), Credit.EARNED));
        details.read(
                open,
                "select visit_id, task_id from hint where %s",
                (effort, row) -> effort.hints.merge(row.getString("task_id"), 1, Integer::sum));
        details.read(
                open,
                "select visit_id, task_id from answer where not correct and %s",
                (effort, row) -> effort.wrongAnswers.merge(row.getString("task_id"), 1, Integer::sum));
        return all;
    }
}
