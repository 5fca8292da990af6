package dev.pinion.connect.course;

import dev.pinion.account.ExternalAccounts;
import dev.pinion.classroom.ExternalRosters;
import dev.pinion.connect.Identities;
import dev.pinion.connect.Identity;
import dev.pinion.connect.SqlTimes;
import dev.pinion.connect.lti.CourseRole;
import dev.pinion.connect.lti.Launch;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Keeps a class's teachers and students as its LMS has them. Whoever came in by a join code or a file, or was added by a
 * colleague, is left alone. Call it with the connection locked.
 */
@Component
class CourseMembers {
    /** How long someone whom rosters leave out stays in the class after their launch. */
    private static final Duration VISIT = Duration.ofHours(12);

    record Listed(Identity identity, CourseRole role) {}

    /** A row of {@code lms_member}. */
    private record Member(boolean teacher, boolean rosterMayDemote, Instant keepUntil) {
        static Member listedAs(CourseRole role, Instant keepUntil) {
            return new Member(role == CourseRole.TEACHER, role == CourseRole.TEACHER, keepUntil);
        }

        Member afterListing(CourseRole role, Instant askedAt) {
            boolean launchedSince = keepUntil.isAfter(askedAt);
            // Moodle lists a non-editing teacher as a learner, so a roster demotes only those whom it had as teachers.
            if (teacher != (role == CourseRole.TEACHER) && (launchedSince || (teacher && !rosterMayDemote))) {
                return this;
            }
            // Someone who is on the roster needs no time as a visitor.
            return listedAs(role, launchedSince ? askedAt : keepUntil);
        }
    }

    private final JdbcClient jdbc;
    private final ExternalRosters rosters;
    private final ExternalAccounts accounts;
    private final Identities identities;

    private final Clock clock;

    CourseMembers(
            JdbcClient jdbc, ExternalRosters rosters, ExternalAccounts accounts, Identities identities, Clock clock) {

        this.jdbc = jdbc;
        this.rosters = rosters;
        this.accounts = accounts;
        this.identities = identities;

        this.clock = clock;
    }

    /** Returns whether they are in the class. A launch with no role in the course ends a teacher's rights, but no student's place. */
    boolean launched(long classId, long accountId, Launch launch) {
        Member before = members(classId).get(accountId);
        if (launch.role() == CourseRole.OTHER) {
            if (before != null && before.teacher()) {
                remove(classId, accountId, before);
            }
            return before != null && !before.teacher();
        }
        boolean teacher = launch.role() == CourseRole.TEACHER;
        boolean rosterMayDemote =
                teacher && (!launch.mayBeUnderrated() || (before != null && before.rosterMayDemote()));
        Instant keepUntil = clock.instant().plus(launch.mayBeUnlisted() ? VISIT : Duration.ZERO);
        put(
                classId,
                accountId,
                launch.identity().connectionId(),
                before,
                new Member(teacher, rosterMayDemote, keepUntil));
        return true;
    }

    /** Takes a whole roster. Whoever has launched since it was asked for knows better than it does. */
    void listed(long classId, Collection<Listed> roster, Instant askedAt) {
        Map<Long, Member> unlisted = members(classId);
        for (Listed listed : roster) {
            long accountId =
                    identities.findOrCreate(listed.identity()).account().id();
            Member before = unlisted.remove(accountId);
            Member now = before == null
                    ? Member.listedAs(listed.role(), askedAt)
                    : before.afterListing(listed.role(), askedAt);
            if (!now.equals(before)) {
                put(classId, accountId, listed.identity().connectionId(), before, now);
            }
        }
        unlisted.forEach((accountId, member) -> {
            if (!member.keepUntil().isAfter(askedAt)) {
                remove(classId, accountId, member);
            }
        });
    }

    Set<Long> ids(long classId) {
        return members(classId).keySet();
    }

    private void put(long classId, long accountId, long connectionId, @Nullable Member before, Member now) {
        if (!now.teacher()) {
            if (before != null && before.teacher()) {
                rosters.removeTeacher(classId, accountId);
            }
            rosters.addStudent(classId, accountId);
        } else if (rosters.addTeacher(classId, accountId) && accounts.openedByTeacher(accountId)) {
            accounts.closeToTeachers(accountId, OptionalLong.of(connectionId));
        }
        forget(classId, accountId);
        jdbc.sql(
                        "insert into lms_member (class_id, account_id, teacher, roster_may_demote, keep_until) values (?, ?, ?, ?, ?)")
                .params(classId, accountId, now.teacher(), now.rosterMayDemote(), SqlTimes.stored(now.keepUntil()))
                .update();
    }

    private void remove(long classId, long accountId, Member member) {
        if (member.teacher()) {
            rosters.removeTeacher(classId, accountId);
        } else {
            rosters.removeStudent(classId, accountId);
        }
        forget(classId, accountId);
    }

    private void forget(long classId, long accountId) {
        jdbc.sql("delete from lms_member where class_id = ? and account_id = ?")
                .params(classId, accountId)
                .update();
    }

    private Map<Long, Member> members(long classId) {
        var members = new HashMap<Long, Member>();
        jdbc.sql("select * from lms_member where class_id = ?").param(classId).query(row -> {
            members.put(
                    row.getLong("account_id"),
                    new Member(
                            row.getBoolean("teacher"),
                            row.getBoolean("roster_may_demote"),
                            SqlTimes.read(row, "keep_until").orElseThrow()));
        });
        return members;
    }
}
