package dev.pinion.connect.course;

import static java.util.Objects.requireNonNull;

import dev.pinion.account.Account;
import dev.pinion.catalog.Catalog;
import dev.pinion.connect.Identities;
import dev.pinion.connect.lti.CourseRole;
import dev.pinion.connect.lti.Launch;
import java.util.Optional;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionOperations;

/** Carries out a launch that has been checked: it makes the account, the class and the link, or brings them up to date. */
@Service
public class CourseLaunches {
    /** The class is empty for someone who is neither a teacher nor a student of the course. */
    public record Entered(Account account, Optional<Long> classId) {}

    private final TransactionOperations transactions;
    private final Identities identities;
    private final Courses courses;
    private final CourseMembers members;
    private final CourseLinks links;
    private final ScoreOutbox outbox;
    private final Catalog catalog;

    CourseLaunches(
            TransactionOperations transactions,
            Identities identities,
            Courses courses,
            CourseMembers members,
            CourseLinks links,
            ScoreOutbox outbox,
            Catalog catalog) {
        this.transactions = transactions;
        this.identities = identities;
        this.courses = courses;
        this.members = members;
        this.links = links;
        this.outbox = outbox;
        this.catalog = catalog;
    }

    public Entered enter(Launch launch) {
        return requireNonNull(transactions.execute(transaction -> {
            // This takes the connection's lock, so a class that clicks at once makes one of everything.
            long accountId =
                    identities.findOrCreate(launch.identity()).account().id();
            Optional<Long> course =
                    launch.role() == CourseRole.OTHER ? courses.find(launch) : Optional.of(courses.open(launch));
            Optional<Long> joined = course.filter(id -> members.launched(id, accountId, launch));
            joined.ifPresent(id -> {
                launch.link()
                        .lessonId()
                        .flatMap(catalog::find)
                        .ifPresent(revision -> links.launched(id, launch, revision.lesson()));
                outbox.cover(id);
                outbox.hurry(id, accountId);
            });
            return new Entered(identities.find(launch.identity()).orElseThrow().account(), joined);
        }));
    }
}
