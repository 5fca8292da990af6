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
            select id, account_id, lesson_id, step_id, seed, begun, excused, attempts, passes, active_millis, active_at,
                completed_at is not null as completed
            from visit where\s""";

    /**
     * Picks a class's visits. Their ids come from an index alone, and the rows are then read in order of id. A plain join
     * would read them student by student, from all over the file, which is several times slower for a large class.
     */
    static final String OF_CLASS = """
            id in (select own.id from membership join visit own on own.account_id = membership.account_id
                   where class_id = ? %s)""";

    private final JdbcClient jdbc;
    private final VisitDetails details;

    Efforts(JdbcClient jdbc, VisitDetails details) {
        this.jdbc = jdbc;
        this.details = details;
    }

    List<Effort> inLesson(long classId, String lessonId) {
        return withDetails(
                jdbc.sql(VISITS + OF_CLASS.formatted("and own.lesson_id = ?")).params(classId, lessonId));
    }

    /** In every lesson. */
    List<Effort> unfinished(long classId) {
        return withDetails(jdbc.sql(VISITS + OF_CLASS.formatted("") + " and completed_at is null")
                .param(classId));
    }

    Optional<Effort> at(long studentId, Place place) {
        return withDetails(jdbc.sql(VISITS + "account_id = ? and lesson_id = ? and step_id = ?")
                        .params(studentId, place.lesson().id(), place.step().id()))
                .stream()
                .findAny();
    }

    private List<Effort> withDetails(JdbcClient.StatementSpec visits) {
        List<Effort> all = visits.query((row, number) -> new Effort(row)).list();
        details.read(
                all,
                "select visit_id, task_id, credit from completion where %s",
                (effort, row) -> effort.credits.put(row.getString("task_id"), Credit.valueOf(row.getString("credit"))));
        // Most steps are finished, and then hints and wrong answers no longer bear on their standing.
        List<Effort> open = all.stream().filter(effort -> !effort.completed).toList();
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
