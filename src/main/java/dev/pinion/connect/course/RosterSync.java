package dev.pinion.connect.course;

import dev.pinion.connect.ConnectionStore;
import dev.pinion.connect.Identity;
import dev.pinion.connect.Json;
import dev.pinion.connect.RemoteFailure;
import dev.pinion.connect.SqlTimes;
import dev.pinion.connect.lti.CourseRole;
import dev.pinion.connect.lti.Lms;
import dev.pinion.connect.lti.LmsConnections;
import dev.pinion.connect.lti.LmsServices;
import dev.pinion.connect.lti.Lti;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.LinkedHashMap;
import java.util.Map;
import org.springframework.context.event.EventListener;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionOperations;
import tools.jackson.databind.JsonNode;

/** Reads the rosters that are due, through the LMS's Names and Role Provisioning Service. */
@Component
class RosterSync {
    private static final String MEMBERS = "application/vnd.ims.lti-nrps.v2.membershipcontainer+json";
    private static final String FAILED = "A roster could not be read. ";
    private static final int MAX_MEMBERS = 10_000;

    /** It is also how long a node has for one roster, before another may take it. */
    private static final Duration AFTER_FAILURE = Duration.ofMinutes(5);

    private static final Duration WHILE_IN_USE = Duration.ofHours(1);
    private static final Duration IN_USE_FOR = Duration.ofDays(14);
    private static final Duration OTHERWISE = Duration.ofDays(1);

    private record Due(long classId, String address, Instant launchedAt) {}

    private final JdbcClient jdbc;
    private final TransactionOperations transactions;
    private final LmsServices services;
    private final ConnectionStore connections;
    private final CourseMembers members;
    private final ScoreOutbox outbox;
    private final Clock clock;

    RosterSync(
            JdbcClient jdbc,
            TransactionOperations transactions,
            LmsServices services,
            ConnectionStore connections,
            CourseMembers members,
            ScoreOutbox outbox,
            Clock clock) {
        this.jdbc = jdbc;
        this.transactions = transactions;
        this.services = services;
        this.connections = connections;
        this.members = members;
        this.outbox = outbox;
        this.clock = clock;
    }

    /** Reads the one whose course was used last, if any is due. */
    void readNext(Lms lms) {
        Instant now = clock.instant().truncatedTo(ChronoUnit.MICROS);
        jdbc.sql("""
                        select * from lms_class where connection_id = ? and roster_url is not null and roster_due_at <= ?
                        order by launched_at desc limit 1""")
                .params(lms.id(), SqlTimes.stored(now))
                .query((row, index) -> new Due(
                        row.getLong("class_id"),
                        row.getString("roster_url"),
                        SqlTimes.read(row, "launched_at").orElseThrow()))
                .optional()
                .filter(due -> jdbc.sql(
                                        "update lms_class set roster_due_at = ? where class_id = ? and roster_due_at <= ?")
                                .params(SqlTimes.stored(now.plus(AFTER_FAILURE)), due.classId(), SqlTimes.stored(now))
                                .update()
                        == 1)
                .ifPresent(due -> read(lms, due, now));
    }

    void hurry(long classId) {
        jdbc.sql("update lms_class set roster_due_at = ? where class_id = ?")
                .params(SqlTimes.stored(clock.instant()), classId)
                .update();
    }

    @EventListener
    void on(LmsConnections.Mended mended) {
        jdbc.sql("update lms_class set roster_due_at = ? where connection_id = ? and roster_failure is not null")
                .params(SqlTimes.stored(clock.instant()), mended.connectionId())
                .update();
    }

    private void read(Lms lms, Due due, Instant askedAt) {
        try {
            var roster = new LinkedHashMap<String, CourseMembers.Listed>();
            services.readPages(lms, Lti.ROSTER_SCOPE, due.address(), MEMBERS, page -> add(lms, page, roster));
            if (roster.isEmpty()) {
                throw new RemoteFailure(RemoteFailure.Kind.REFUSED, lms.name() + " sent a roster with nobody on it.");
            }
            transactions.executeWithoutResult(transaction -> {
                connections.lock(lms.id());
                // The class may have been deleted meanwhile, or another node may have read a later roster.
                if (jdbc.sql("""
                                        update lms_class set roster_read_at = :asked, roster_failure = null
                                        where class_id = :class and (roster_read_at is null or roster_read_at <= :asked)""")
                                .param("asked", SqlTimes.stored(askedAt))
                                .param("class", due.classId())
                                .update()
                        == 1) {
                    members.listed(due.classId(), roster.values(), askedAt);
                    outbox.cover(due.classId());
                }
            });
            connections.forgetFailure(lms.id(), FAILED);
            rest(due, askedAt);
        } catch (RemoteFailure failure) {
            jdbc.sql("update lms_class set roster_failure = ? where class_id = ?")
                    .params(failure.getMessage(), due.classId())
                    .update();
            connections.noteFailure(lms.id(), FAILED + failure.getMessage());
            if (failure.kind() == RemoteFailure.Kind.REFUSED) {
                rest(due, askedAt);
            }
        }
    }

    /** Unless a teacher has asked for it again meanwhile. */
    private void rest(Due due, Instant askedAt) {
        Duration wait = due.launchedAt().plus(IN_USE_FOR).isAfter(askedAt) ? WHILE_IN_USE : OTHERWISE;
        jdbc.sql("update lms_class set roster_due_at = ? where class_id = ? and roster_due_at = ?")
                .params(
                        SqlTimes.stored(askedAt.plus(wait)),
                        due.classId(),
                        SqlTimes.stored(askedAt.plus(AFTER_FAILURE)))
                .update();
    }

    /** Someone with two enrolments may be listed twice, and is a teacher if either says so. */
    private static void add(Lms lms, JsonNode page, Map<String, CourseMembers.Listed> roster) {
        if (!page.path("members").isArray()) {
            throw new RemoteFailure(RemoteFailure.Kind.PASSING, lms.name() + " sent something that is not a roster.");
        }
        for (JsonNode member : page.path("members")) {
            CourseRole role = CourseRole.of(Json.texts(member.path("roles")));
            if (role != CourseRole.OTHER
                    && Json.text(member.path("status")).orElse("Active").equalsIgnoreCase("Active")) {
                Json.text(member.path("user_id"))
                        .filter(subject -> subject.length() <= Identity.MAX_SUBJECT)
                        .ifPresent(subject -> roster.merge(
                                subject,
                                new CourseMembers.Listed(
                                        new Identity(lms.id(), subject, Json.personName(member)), role),
                                (first, second) -> first.role() == CourseRole.TEACHER ? first : second));
            }
        }
        if (roster.size() > MAX_MEMBERS) {
            throw new RemoteFailure(
                    RemoteFailure.Kind.REFUSED, "The course has more than 10,000 members, which is Pinion’s limit.");
        }
    }
}
