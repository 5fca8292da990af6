package dev.pinion.progress;

import static java.util.Objects.requireNonNull;

import dev.pinion.account.Account;
import dev.pinion.catalog.Catalog;
import dev.pinion.catalog.Revision;
import dev.pinion.catalog.StepRef;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Reads the table {@code pacing}. Of several classes that ask something of a student, they follow the one whose teacher acted last. */
@Component
class PacingStore {

    private static final String ASKS_SOMETHING =
            "(paused or sent_step is not null or exists (select 1 from held_step where class_id = pacing.class_id))";

    private static final String RUNNING = """
            select pacing.*, (select string_agg(step_id, ' ') from held_step where class_id = pacing.class_id) as held,
                leader.display_name %s
            from pacing left join account leader on leader.id = led_by %s
            where ends_at > :now %s order by\s""" + ASKS_SOMETHING + ", changed_at, pacing.class_id";

    /** A teacher who has joined a colleague's class is not led. */
    private static final String OF_STUDENTS = RUNNING.formatted(", student.id as student_id", """
            join membership on membership.class_id = pacing.class_id
            join account student on student.id = membership.account_id and student.role = 'STUDENT'""", "%s");

    private final JdbcClient jdbc;
    private final Catalog catalog;
    private final Clock clock;

    PacingStore(JdbcClient jdbc, Catalog catalog, Clock clock) {
        this.jdbc = jdbc;
        this.catalog = catalog;
        this.clock = clock;
    }

    Optional<Pacing> ofClass(long classId) {
        return query(RUNNING.formatted("", "", "and class_id = :class"))
                .param("class", classId)
                .query(this::read)
                .optional();
    }

    Pacing ofStudent(Account student) {
        return student.guest()
                ? Pacing.NONE
                : query(OF_STUDENTS.formatted("and student.id = :student"))
                        .param("student", student.id())
                        .query(this::read)
                        .list()
                        .stream()
                        .reduce(Pacing.NONE, (earlier, later) -> later);
    }

    /** By the id of each student who is being led. */
    Map<Long, Pacing> ofAllStudents() {
        var byClass = new HashMap<Long, Pacing>();
        var byStudent = new HashMap<Long, Pacing>();
        query(OF_STUDENTS.formatted("")).query(row -> {
            long classId = row.getLong("class_id");
            if (!byClass.containsKey(classId)) {
                byClass.put(classId, read(row, 0));
            }
            byStudent.put(row.getLong("student_id"), requireNonNull(byClass.get(classId)));
        });
        return byStudent;
    }

    /** How many of the class's students another class is leading instead. */
    int ledElsewhere(long classId) {
        var leading = new HashMap<Long, Long>();
        query(OF_STUDENTS.formatted("and student.id in (select account_id from membership where class_id = :class) and "
                        + ASKS_SOMETHING))
                .param("class", classId)
                .query(row -> {
                    leading.put(row.getLong("student_id"), row.getLong("class_id"));
                });
        return leading.size() - Collections.frequency(leading.values(), classId);
    }

    private JdbcClient.StatementSpec query(String sql) {
        return jdbc.sql(sql).param("now", clock.instant().atOffset(ZoneOffset.UTC));
    }

    /** An edit may have moved or removed any of its steps, or the lesson may have been withdrawn. */
    private Pacing read(ResultSet row, int number) throws SQLException {
        Optional<Revision> lesson =
                Optional.ofNullable(row.getString("lesson_id")).flatMap(catalog::find);
        List<StepRef> held = between(Stream.ofNullable(row.getString("held"))
                .flatMap(ids -> Stream.of(ids.split(" ", -1)))
                .map(id -> step(lesson, id))
                .flatMap(Optional::stream)
                .sorted(Comparator.comparingInt(StepRef::number))
                .toList());
        OffsetDateTime sentAt = row.getObject("sent_at", OffsetDateTime.class);
        return new Pacing(
                Objects.requireNonNullElse(row.getString("display_name"), "Your teacher"),
                step(lesson, row.getString("sent_step")).filter(step -> held.isEmpty() || held.contains(step)),
                sentAt == null ? Instant.EPOCH : sentAt.toInstant(),
                held,
                step(lesson, row.getString("start_step")),
                row.getBoolean("paused"),
                row.getObject("ends_at", OffsetDateTime.class).toInstant());
    }

    private static Optional<StepRef> step(Optional<Revision> lesson, @Nullable String stepId) {
        return stepId == null ? Optional.empty() : lesson.flatMap(revision -> revision.stepRef(stepId));
    }

    private static List<StepRef> between(List<StepRef> steps) {
        return steps.isEmpty() ? steps : steps.getFirst().through(steps.getLast());
    }
}
