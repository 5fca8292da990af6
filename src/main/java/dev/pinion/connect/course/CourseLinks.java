package dev.pinion.connect.course;

import dev.pinion.account.NameRules;
import dev.pinion.catalog.Catalog;
import dev.pinion.catalog.Revision;
import dev.pinion.connect.lti.Launch;
import dev.pinion.connect.lti.Lms;
import dev.pinion.lesson.Lesson;
import dev.pinion.progress.Assignments;
import java.sql.Types;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionOperations;

/** The {@code lms_link} table. */
@Component
class CourseLinks {
    private final JdbcClient jdbc;
    private final TransactionOperations transactions;
    private final ScoreOutbox outbox;
    private final Assignments assignments;
    private final Catalog catalog;

    CourseLinks(
            JdbcClient jdbc,
            TransactionOperations transactions,
            ScoreOutbox outbox,
            Assignments assignments,
            Catalog catalog) {
        this.jdbc = jdbc;
        this.transactions = transactions;
        this.outbox = outbox;
        this.assignments = assignments;
        this.catalog = catalog;
    }

    Optional<CourseLink> find(long id) {
        return jdbc.sql("select * from lms_link where id = ?")
                .param(id)
                .query(CourseLink::read)
                .optional();
    }

    List<CourseLink> inClass(long classId) {
        return jdbc.sql("select * from lms_link where class_id = ? order by id")
                .param(classId)
                .query(CourseLink::read)
                .list();
    }

    /** A link's first launch assigns its lesson. Later ones do not, so a teacher can withdraw it. */
    void launched(long classId, Launch launch, Lesson lesson) {
        Optional<CourseLink> known = withResourceLink(classId, launch.link().id());
        if (known.isEmpty()) {
            jdbc.sql(
                            "insert into lms_link (class_id, resource_link, title, lesson_id, revision, scopes) values (?, ?, '', '', '', '')")
                    .params(classId, launch.link().id())
                    .update();
        }
        CourseLink before = withResourceLink(classId, launch.link().id()).orElseThrow();
        if (!before.lessonId().equals(lesson.id())) {
            assignments.assignIfNew(classId, lesson.id());
            // Or the new lesson, which nobody has begun, would put a 0 over each grade of the old one.
            outbox.forgetSent(before.id());
        }
        jdbc.sql("update lms_link set title = ?, lesson_id = ? where id = ?")
                .params(
                        launch.link().title().isEmpty()
                                ? NameRules.fitted(lesson.title())
                                : launch.link().title(),
                        lesson.id(),
                        before.id())
                .update();
        launch.grades()
                .ifPresent(grades -> jdbc.sql("""
                        update lms_link set scopes = :scopes, line_item_url = coalesce(:item, line_item_url), line_items_url = :items
                        where id = :id""")
                        .param("scopes", String.join(" ", scopes(before, grades)))
                        .param("item", grades.lineItemUrl().orElse(null), Types.VARCHAR)
                        .param("items", grades.lineItemsUrl().orElse(null), Types.VARCHAR)
                        .param("id", before.id())
                        .update());
        CourseLink now = find(before.id()).orElseThrow();
        if (!now.lineItemUrl().equals(before.lineItemUrl()) || now.takesScores() != before.takesScores()) {
            outbox.sendAgain(now.id());
        }
    }

    /** One person may be granted less than another, which must not stop the class's scores. */
    private static List<String> scopes(CourseLink link, Launch.Grades grades) {
        return Stream.concat(link.scopes().stream(), grades.scopes().stream())
                .distinct()
                .toList();
    }

    /** An edit to a lesson changes everyone's score. */
    void noticeEdits(Lms lms) {
        List<CourseLink> all = jdbc.sql(
                        "select lms_link.* from lms_link join lms_class on lms_class.class_id = lms_link.class_id where connection_id = ?")
                .param(lms.id())
                .query(CourseLink::read)
                .list();
        for (CourseLink link : all) {
            catalog.find(link.lessonId())
                    .map(Revision::hash)
                    .filter(served -> !served.equals(link.revision()))
                    .ifPresent(served -> transactions.executeWithoutResult(transaction -> {
                        jdbc.sql("update lms_link set revision = ? where id = ?")
                                .params(served, link.id())
                                .update();
                        outbox.markLink(link.id());
                    }));
        }
    }

    void setLineItem(long id, String address) {
        jdbc.sql("update lms_link set line_item_url = ? where id = ?")
                .params(address, id)
                .update();
    }

    void wantColumn(long id) {
        jdbc.sql("update lms_link set column_wanted = true where id = ?")
                .param(id)
                .update();
    }

    void delete(long id) {
        jdbc.sql("delete from lms_link where id = ?").param(id).update();
    }

    private Optional<CourseLink> withResourceLink(long classId, String resourceLink) {
        return inClass(classId).stream()
                .filter(link -> link.resourceLink().equals(resourceLink))
                .findAny();
    }
}
