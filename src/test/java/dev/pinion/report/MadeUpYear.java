package dev.pinion.report;

import dev.pinion.catalog.Revision;
import dev.pinion.catalog.StepRef;
import dev.pinion.lesson.Question;
import dev.pinion.lesson.Step;
import dev.pinion.lesson.Task;
import dev.pinion.lesson.question.ChoiceQuestion;
import dev.pinion.lesson.question.Prediction;
import dev.pinion.run.Simulation;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.DataSourceTransactionManager;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * Writes a school year straight into the tables, seeded, for {@link DashboardBenchmark}. Everyone works through the course
 * side by side, a step each week, so one student's rows lie scattered as they would in a real school. They stop once they
 * have made their share of the attempts.
 */
final class MadeUpYear {
    static final int ATTEMPTS_EACH = 100;
    static final LocalDate FIRST_DAY = LocalDate.of(2025, 9, 1);
    static final long ADMIN = 1;
    static final long FIRST_STUDENT = 2;
    static final long EVERYONE = 1;
    static final long ONE_CLASS = 2;

    private static final int CLASS_SIZE = 25;
    private static final int ROWS_AT_A_TIME = 5000;

    private final JdbcTemplate jdbc;
    private final List<Revision> course;
    private final int[] attemptsLeft;
    private final Random random = new Random(1);

    private final Map<String, List<Object[]>> pending = new LinkedHashMap<>();

    private long visit;
    private int rows;

    MadeUpYear(JdbcTemplate jdbc, List<Revision> course, int students) {
        this.jdbc = jdbc;
        this.course = course;
        attemptsLeft = new int[students];
        Arrays.fill(attemptsLeft, ATTEMPTS_EACH);
    }

    void write() {
        OffsetDateTime week = FIRST_DAY.atTime(8, 0).atOffset(ZoneOffset.UTC);
        // Checking the foreign keys would only slow the writing.
        jdbc.execute("set referential_integrity false");
        enrol(week);
        for (Revision revision : course) {
            for (Step step : revision.lesson().steps()) {
                String recording = step.scene()
                        .map(scene ->
                                new Simulation(scene, 0, Map.of()).recording().encode())
                        .orElse("");
                for (int student = 0; student < attemptsLeft.length; student++) {
                    if (attemptsLeft[student] > 0) {
                        work(
                                student,
                                new StepRef(revision, step),
                                recording,
                                week.plusDays(student / CLASS_SIZE % 5).plusMinutes(15L * random.nextInt(32)));
                    }
                }
                week = week.plusWeeks(1);
            }
        }
        flush();
        jdbc.execute("set referential_integrity true");
        jdbc.execute("analyze");
    }

    private void enrol(OffsetDateTime at) {
        String account = "account (id, username, display_name, role, password_hash, created_at)";
        String schoolClass = "school_class (id, name, join_code, code_expires_at, created_at)";
        insert(account, ADMIN, "admin", "Admin", "ADMIN", "none", at);
        insert(schoolClass, EVERYONE, "Everyone", "all", at, at);
        for (int student = 0; student < attemptsLeft.length; student++) {
            long id = FIRST_STUDENT + student;
            long classId = ONE_CLASS + student / CLASS_SIZE;
            insert(
                    account,
                    id,
                    "student" + id,
                    "Student " + Integer.toString(random.nextInt(Integer.MAX_VALUE), 36),
                    "STUDENT",
                    "none",
                    at);
            if (student % CLASS_SIZE == 0) {
                insert(schoolClass, classId, "Class " + classId, "c" + classId, at, at);
            }
            insert("membership (class_id, account_id, joined_at)", classId, id, at);
            insert("membership (class_id, account_id, joined_at)", EVERYONE, id, at);
        }
    }

    /** One in twenty is left unfinished, and one in ten of the rest is assisted. */
    private void work(int student, StepRef stepRef, String recording, OffsetDateTime at) {
        boolean finished = random.nextInt(20) > 0;
        int attempts = recording.isEmpty() ? 0 : Math.min(attemptsLeft[student], 1 + random.nextInt(6));
        attemptsLeft[student] -= attempts;
        String hash = stepRef.revision().hash();
        visit++;
        insert(
                "visit (id, account_id, lesson_id, step_id, seed, attempts, passes, active_millis, started_at, opened_at, active_at, completed_at)",
                visit,
                FIRST_STUDENT + student,
                stepRef.lesson().id(),
                stepRef.step().id(),
                0,
                attempts,
                finished && attempts > 0 ? 1 : 0,
                random.nextInt(900_000),
                at,
                at,
                at,
                finished ? at : null);
        for (int quarter = random.nextInt(2); quarter >= 0; quarter--) {
            insert("activity (visit_id, quarter_at)", visit, at.plusMinutes(15L * quarter));
        }
        for (int attempt = 1; attempt <= attempts; attempt++) {
            insert(
                    "attempt (visit_id, run, revision, recording, passed, recorded_at)",
                    visit,
                    new UUID(visit, attempt),
                    hash,
                    recording,
                    finished && attempt == attempts,
                    at);
        }
        String credit = random.nextInt(10) == 0 ? "ASSISTED" : "EARNED";
        for (Task task : stepRef.step().tasks()) {
            if (finished) {
                insert(
                        "completion (visit_id, task_id, credit, revision, completed_at)",
                        visit,
                        task.id(),
                        credit,
                        hash,
                        at);
            }
            if (!task.hints().isEmpty() && random.nextInt(4) == 0) {
                insert("hint (visit_id, task_id, number, shown_at)", visit, task.id(), 1, at);
            }
        }
        stepRef.step().questions().forEach(question -> answer(question, hash, finished, at));
    }

    private void answer(Question question, String hash, boolean finished, OffsetDateTime at) {
        if (question instanceof Prediction) {
            insert(
                    "prediction (visit_id, task_id, revision, predicted, measured, locked_at)",
                    visit,
                    question.id(),
                    hash,
                    random.nextDouble(10),
                    5.0,
                    at);
            return;
        }
        for (int wrongLeft = random.nextInt(3); wrongLeft >= 0; wrongLeft--) {
            String response = question instanceof ChoiceQuestion choice
                    ? choice.options()
                            .get(random.nextInt(choice.options().size()))
                            .key()
                    : String.valueOf(random.nextInt(50));
            insert(
                    "answer (visit_id, task_id, revision, seed, response, correct, answered_at)",
                    visit,
                    question.id(),
                    hash,
                    0,
                    response,
                    finished && wrongLeft == 0,
                    at);
        }
    }

    private void insert(String tableAndColumns, Object... values) {
        pending.computeIfAbsent(tableAndColumns, key -> new ArrayList<>()).add(values);
        if (++rows % ROWS_AT_A_TIME == 0) {
            flush();
        }
    }

    private void flush() {
        new TransactionTemplate(new DataSourceTransactionManager(jdbc.getDataSource()))
                .executeWithoutResult(transaction -> pending.forEach((target, batch) -> {
                    jdbc.batchUpdate(
                            "insert into %s values (%s)".formatted(target, target.replaceAll("[^,]+", "?")), batch);
                    batch.clear();
                }));
    }
}
