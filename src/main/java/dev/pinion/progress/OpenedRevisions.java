package dev.pinion.progress;

import dev.pinion.account.Account;
import dev.pinion.catalog.Catalog;
import dev.pinion.catalog.StepRef;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;

/** Which revision a student's page is showing. The server remembers it, so nobody can ask for an older, easier one. */
@Service
public class OpenedRevisions {
    private final JdbcClient jdbc;
    private final Catalog catalog;

    OpenedRevisions(JdbcClient jdbc, Catalog catalog) {
        this.jdbc = jdbc;
        this.catalog = catalog;
    }

    /** The step as the student last opened it, or else as it is now. Empty unless the lesson is being served. */
    public Optional<StepRef> find(Account student, String lessonId, String stepId) {
        return catalog.find(lessonId)
                .flatMap(served -> jdbc.sql("""
                        select opened_revision from visit where account_id = ? and lesson_id = ? and opened_step = ?
                        order by opened_at desc limit 1""")
                        .params(student.id(), lessonId, stepId)
                        .query(String.class)
                        .optional()
                        .flatMap(catalog::stored)
                        .orElse(served)
                        .stepRef(stepId));
    }
}
