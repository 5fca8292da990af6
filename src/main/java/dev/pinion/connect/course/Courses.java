package dev.pinion.connect.course;

import dev.pinion.classroom.ExternalRosters;
import dev.pinion.connect.SqlTimes;
import dev.pinion.connect.lti.CourseRole;
import dev.pinion.connect.lti.Launch;
import java.sql.Types;
import java.time.Clock;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The {@code lms_class} table. A copy of a course has another context id, and so becomes another class. */
@Component
class Courses {
    /** No LMS says when a course has ended. */
    private static final Duration OVER_AFTER = Duration.ofDays(30);

    private final JdbcClient jdbc;
    private final ExternalRosters rosters;
    private final Clock clock;

    Courses(JdbcClient jdbc, ExternalRosters rosters, Clock clock) {
        this.jdbc = jdbc;
        this.rosters = rosters;
        this.clock = clock;
    }

    Optional<Long> find(Launch launch) {
        return jdbc.sql("select class_id from lms_class where connection_id = ? and deployment = ? and context = ?")
                .params(
                        launch.identity().connectionId(),
                        launch.course().deployment(),
                        launch.course().context())
                .query(Long.class)
                .optional();
    }

    /** Returns the class's id. A teacher's launch has the roster read again, since they may just have changed it. */
    long open(Launch launch) {
        long classId = find(launch).orElseGet(() -> create(launch));
        jdbc.sql("""
                        update lms_class set launched_at = :now, roster_url = coalesce(:roster, roster_url),
                            roster_due_at = case when :teacher then :now else roster_due_at end
                        where class_id = :class""")
                .param("now", SqlTimes.stored(clock.instant()))
                .param("roster", launch.course().rosterUrl().orElse(null), Types.VARCHAR)
                .param("teacher", launch.role() == CourseRole.TEACHER)
                .param("class", classId)
                .update();
        return classId;
    }

    /** Whether nobody has launched from it for so long that its grades are probably final. */
    boolean seemsOver(long classId) {
        return jdbc.sql("select count(*) > 0 from lms_class where class_id = ? and launched_at < ?")
                .params(classId, SqlTimes.stored(clock.instant().minus(OVER_AFTER)))
                .query(Boolean.class)
                .single();
    }

    private long create(Launch launch) {
        long classId = rosters.createClass(launch.course().title());
        OffsetDateTime now = SqlTimes.stored(clock.instant());
        jdbc.sql("""
                        insert into lms_class (class_id, connection_id, deployment, context, launched_at, roster_due_at)
                        values (?, ?, ?, ?, ?, ?)""")
                .params(
                        classId,
                        launch.identity().connectionId(),
                        launch.course().deployment(),
                        launch.course().context(),
                        now,
                        now)
                .update();
        return classId;
    }
}
