package dev.pinion.report;

import dev.pinion.catalog.StepRef;
import dev.pinion.progress.TaskCredit;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Gathers an {@link StepActivity} for each of some visits. Its callers check who is asking. */
@Component
class StepActivityQuery {
    /** Few enough that H2 sorts the ids of their visits in memory, and not in a file. */
    static final int MEMBERS_AT_A_TIME = 200;

    private static final String VISITS = """
            select id, account_id, lesson_id, step_id, seed, begun, excused, extra, attempts, failures, active_millis,
                progressed_millis, active_at,
                completed_at is not null as completed
            from visit where\s""";

    /**
     * Picks the visits of a group of members. Their ids come from an index alone, and the rows are then read in order of
     * id. A plain join would read them from all over the file, which is several times slower for a large class.
     */
    private static final String OF_GROUP = """
            id in (select own.id from membership join visit own on own.account_id = membership.account_id
                   where class_id = :class and membership.account_id between :first and :last %s)""";

    private final JdbcClient jdbc;
    private final StepActivityDetails details;

    StepActivityQuery(JdbcClient jdbc, StepActivityDetails details) {
        this.jdbc = jdbc;
        this.details = details;
    }

    List<StepActivity> inLesson(long classId, String lessonId) {
        return forEachGroup(classId, VISITS + OF_GROUP.formatted("and own.lesson_id = :lesson"))
                .flatMap(visits -> withDetails(visits.param("lesson", lessonId)).stream())
                .toList();
    }

    /** In every lesson. */
    List<StepActivity> unfinished(long classId) {
        return forEachGroup(classId, VISITS + OF_GROUP.formatted("") + " and completed_at is null")
                .flatMap(visits -> withDetails(visits).stream())
                .toList();
    }

    /** For each lesson that a member has begun, when one last worked on it. */
    Map<String, Instant> lastActive(long classId) {
        var latest = new TreeMap<String, Instant>();
        String query = "select lesson_id, max(active_at) from visit where begun and %s group by lesson_id";
        forEachGroup(classId, query.formatted(OF_GROUP.formatted("")))
                .forEach(lessons -> lessons.query(row -> {
                    Instant at = row.getObject(2, OffsetDateTime.class).toInstant();
                    latest.merge(row.getString(1), at, BinaryOperator.maxBy(Comparator.naturalOrder()));
                }));
        return latest;
    }

    Optional<StepActivity> at(long studentId, StepRef stepRef) {
        return withDetails(jdbc.sql(VISITS + "account_id = ? and lesson_id = ? and step_id = ?")
                        .params(studentId, stepRef.lesson().id(), stepRef.step().id()))
                .stream()
                .findAny();
    }

    private Stream<JdbcClient.StatementSpec> forEachGroup(long classId, String query) {
        List<Long> members = jdbc.sql("select account_id from membership where class_id = ? order by account_id")
                .param(classId)
                .query((row, number) -> row.getLong(1))
                .list();
        return IntStream.iterate(0, first -> first < members.size(), first -> first + MEMBERS_AT_A_TIME)
                .mapToObj(first -> jdbc.sql(query)
                        .param("class", classId)
                        .param("first", members.get(first))
                        .param("last", members.get(Math.min(first + MEMBERS_AT_A_TIME, members.size()) - 1)));
    }

    private List<StepActivity> withDetails(JdbcClient.StatementSpec visits) {
        List<StepActivity> all =
                visits.query((row, number) -> new StepActivity(row)).list();
        details.read(
                all,
                "select visit_id, task_id, credit from completion where %s",
                (activity, row) ->
                        activity.credits.put(row.getString("task_id"), TaskCredit.valueOf(row.getString("credit"))));
        // Most steps are finished, and then hints and wrong answers no longer bear on their standing.
        List<StepActivity> open =
                all.stream().filter(activity -> !activity.completed).toList();
        details.read(
                open,
                "select visit_id, task_id from hint where %s",
                (activity, row) -> activity.hints.merge(row.getString("task_id"), 1, Integer::sum));
        details.read(
                open,
                "select visit_id, task_id from answer where not correct and %s",
                (activity, row) -> activity.wrongAnswers.merge(row.getString("task_id"), 1, Integer::sum));
        return all;
    }
}
