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

/** Reads the table {@code pacing}. A student whom two classes lead at once follows the teacher who acted last. */
@Component
class PacingStore {

    private static final String RUNNING = """
            select pacing.*, leader.display_name %s from pacing left join account leader on leader.id = led_by %s
            where ends_at > :now %s order by changed_at, pacing.class_id""";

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

    private JdbcClient.StatementSpec query(String sql) {
        return jdbc.sql(sql).param("now", clock.instant().atOffset(ZoneOffset.UTC));
    }

    /** An edit may have moved or removed any of its steps, or the lesson may have been withdrawn. */
    private Pacing read(ResultSet row, int number) throws SQLException {
        Optional<Revision> lesson =
                Optional.ofNullable(row.getString("lesson_id")).flatMap(catalog::find);
        List<StepRef> held =
                between(Stream.of(step(lesson, row.getString("first_step")), step(lesson, row.getString("last_step")))
                        .flatMap(Optional::stream)
                        .sorted(Comparator.comparingInt(StepRef::number))
                        .toList());
        OffsetDateTime sentAt = row.getObject("sent_at", OffsetDateTime.class);
        return new Pacing(
                Objects.requireNonNullElse(row.getString("display_name"), "Your teacher"),
                step(lesson, row.getString("sent_step")).filter(step -> held.isEmpty() || held.contains(step)),
                sentAt == null ? Instant.EPOCH : sentAt.toInstant(),
                held,
                row.getBoolean("paused"),
                row.getObject("ends_at", OffsetDateTime.class).toInstant());
    }

    private static Optional<StepRef> step(Optional<Revision> lesson, @Nullable String stepId) {
        return stepId == null ? Optional.empty() : lesson.flatMap(revision -> revision.stepRef(stepId));
    }

    private static List<StepRef> between(List<StepRef> ends) {
        return ends.isEmpty()
                ? ends
                : ends.getFirst()
                        .revision()
                        .stepRefs()
                        .subList(ends.getFirst().number() - 1, ends.getLast().number());
    }
}
