package dev.pinion.progress;

import dev.pinion.lesson.Playground;
import dev.pinion.refusal.RefusedException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;

/** The {@code playground_code} table. Its callers hold the student's lock, so a step has one row at most that is not spare. */
final class CodeStore {
    private final JdbcClient jdbc;

    CodeStore(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    SavedCode read(long recordId) {
        return new SavedCode(
                code(recordId),
                jdbc.sql("select code from playground_code where visit_id = ? and spare order by id limit 1")
                        .param(recordId)
                        .query(String.class)
                        .optional());
    }

    void save(long recordId, String code, List<String> seen) {
        if (code.length() > Playground.MAX_LENGTH) {
            throw new RefusedException(String.format(
                    Locale.ROOT,
                    "This is too long to be saved. Code may be at most %,d characters long.",
                    Playground.MAX_LENGTH));
        }
        // PostgreSQL cannot store one.
        if (code.indexOf('\0') >= 0) {
            throw new RefusedException("Code with a null character in it cannot be saved.");
        }
        // A page that knew of code, and finds none, has missed a reset.
        if (code(recordId).map(seen::contains).orElse(seen.isEmpty() || seen.contains(""))) {
            replace(recordId, code);
        }
    }

    /** Does nothing if another page has chosen already. */
    void settleSpare(long recordId, String spare, boolean use) {
        int removed = jdbc.sql("delete from playground_code where visit_id = ? and spare and code = ?")
                .params(recordId, spare)
                .update();
        if (removed > 0 && use) {
            replace(recordId, spare);
        }
    }

    /** Where both records have code, and it differs, the other's is kept as a spare. */
    void merge(long other, long kept) {
        code(kept).ifPresent(own -> {
            jdbc.sql("delete from playground_code where visit_id = ? and code = ?")
                    .params(other, own)
                    .update();
            jdbc.sql("update playground_code set spare = true where visit_id = ?")
                    .param(other)
                    .update();
        });
        jdbc.sql("update playground_code set visit_id = ? where visit_id = ?")
                .params(kept, other)
                .update();
    }

    private Optional<String> code(long recordId) {
        return jdbc.sql("select code from playground_code where visit_id = ? and not spare")
                .param(recordId)
                .query(String.class)
                .optional();
    }

    private void replace(long recordId, String code) {
        jdbc.sql("delete from playground_code where visit_id = ? and not spare")
                .param(recordId)
                .update();
        if (!code.isEmpty()) {
            jdbc.sql("insert into playground_code (visit_id, code) values (?, ?)")
                    .params(recordId, code)
                    .update();
        }
    }
}
