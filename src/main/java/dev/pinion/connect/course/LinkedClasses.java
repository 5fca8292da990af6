package dev.pinion.connect.course;

import static java.util.Objects.requireNonNull;

import dev.pinion.account.Account;
import dev.pinion.classroom.Classes;
import dev.pinion.connect.Connection;
import dev.pinion.connect.SqlTimes;
import dev.pinion.report.score.ClassScores;
import dev.pinion.report.score.LessonScore;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;

/** What a class's teachers see of its LMS, and may ask of it. */
@Service
public class LinkedClasses {
    /** The members are those whom the LMS put in the class, and who can leave it only there. */
    public record Course(Connection lms, Roster roster, Set<Long> members) {}

    /** If the LMS shares none, students appear as they launch. */
    public record Roster(boolean shared, Optional<Instant> readAt, Optional<String> failure, boolean due) {}

    public enum Column {
        PRESENT,
        /** It is made with the first score. */
        COMING,
        /** A teacher may add one. */
        MISSING,
        /** The LMS takes no scores for this link. */
        IMPOSSIBLE
    }

    /** One link to a lesson. A student who is not in the LMS's course has no delivery. */
    public record Link(long id, String title, Column column, Map<Long, ScoreDelivery> deliveries) {}

    private final JdbcClient jdbc;
    private final Classes classes;
    private final CourseMembers members;
    private final CourseLinks links;
    private final ScoreOutbox outbox;
    private final RosterSync rosters;
    private final Clock clock;

    LinkedClasses(
            JdbcClient jdbc,
            Classes classes,
            CourseMembers members,
            CourseLinks links,
            ScoreOutbox outbox,
            RosterSync rosters,
            Clock clock) {
        this.jdbc = jdbc;
        this.classes = classes;
        this.members = members;
        this.links = links;
        this.outbox = outbox;
        this.rosters = rosters;
        this.clock = clock;
    }

    /** Empty for a class that no LMS made. */
    public Optional<Course> course(Account actor, long classId) {
        classes.get(actor, classId);
        return jdbc.sql("select * from lms_class join connection on connection.id = connection_id where class_id = ?")
                .param(classId)
                .query((row, index) -> Map.entry(
                        Connection.read(row),
                        new Roster(
                                row.getString("roster_url") != null,
                                SqlTimes.read(row, "roster_read_at"),
                                Optional.ofNullable(row.getString("roster_failure")),
                                !SqlTimes.read(row, "roster_due_at")
                                        .orElseThrow()
                                        .isAfter(clock.instant()))))
                .optional()
                .map(found -> new Course(found.getKey(), found.getValue(), members.ids(classId)));
    }

    /** The course's links to the lesson that these scores are of. */
    public List<Link> links(Account actor, long classId, ClassScores scores) {
        classes.get(actor, classId);
        Map<Long, LessonScore> byStudent = scores.rows().stream()
                .collect(Collectors.toMap(row -> row.student().account().id(), ClassScores.Row::score));
        return links.inClass(classId).stream()
                .filter(link -> link.lessonId().equals(scores.lesson().id()))
                .map(link -> new Link(
                        link.id(),
                        link.title(),
                        column(link),
                        outbox.ofLink(link.id()).stream()
                                .filter(row -> byStudent.containsKey(row.key().accountId()))
                                .collect(Collectors.toMap(
                                        row -> row.key().accountId(),
                                        row -> delivery(
                                                row,
                                                requireNonNull(
                                                        byStudent.get(row.key().accountId())))))))
                .toList();
    }

    public void readRoster(Account actor, long classId) {
        classes.get(actor, classId);
        rosters.hurry(classId);
    }

    /** Every score of the link, whether it is waiting or was sent before. */
    public void sendAgain(Account actor, long classId, long linkId) {
        own(actor, classId, linkId).ifPresent(link -> outbox.sendAgain(linkId));
    }

    public void addColumn(Account actor, long classId, long linkId) {
        own(actor, classId, linkId).filter(CourseLink::canAddColumn).ifPresent(link -> {
            links.wantColumn(linkId);
            outbox.sendAgain(linkId);
        });
    }

    /** For a link that was deleted in the LMS, which never says so. If it was not, its next launch brings it back. */
    public void forget(Account actor, long classId, long linkId) {
        own(actor, classId, linkId).ifPresent(link -> links.delete(linkId));
    }

    private Optional<CourseLink> own(Account actor, long classId, long linkId) {
        classes.get(actor, classId);
        return links.find(linkId).filter(link -> link.classId() == classId);
    }

    private static Column column(CourseLink link) {
        if (link.takesScores() && link.lineItemUrl().isPresent()) {
            return Column.PRESENT;
        }
        if (!link.canAddColumn()) {
            return Column.IMPOSSIBLE;
        }
        return link.columnWanted() ? Column.COMING : Column.MISSING;
    }

    private static ScoreDelivery delivery(ScoreOutbox.Row row, LessonScore score) {
        if (row.upToDateWith(score)) {
            return row.sent()
                    .<ScoreDelivery>map(sent -> new ScoreDelivery.Sent(sent.percent(), sent.at()))
                    .orElseGet(ScoreDelivery.NothingToSend::new);
        }
        if (!row.pending() && row.wouldFallTo(score)) {
            return new ScoreDelivery.Held(row.sent().orElseThrow().percent());
        }
        return new ScoreDelivery.Waiting(
                row.sent().map(ScoreOutbox.Sent::percent),
                row.failure().map(reason -> new ScoreDelivery.Problem(reason, row.nextTry())));
    }
}
