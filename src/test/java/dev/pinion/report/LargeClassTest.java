package dev.pinion.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pinion.account.Account;
import dev.pinion.account.Accounts;
import dev.pinion.account.Person;
import dev.pinion.catalog.Catalog;
import dev.pinion.classroom.Classes;
import dev.pinion.classroom.People;
import dev.pinion.lesson.Lesson;
import dev.pinion.progress.ProgressMerge;
import dev.pinion.progress.TeacherOverrides;
import dev.pinion.report.score.Scores;
import dev.pinion.report.visit.VisitBatches;
import dev.pinion.storage.H2File;
import dev.pinion.storage.PagedQuery;
import dev.pinion.testing.TestDatabase;
import dev.pinion.testing.TestServices;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * A large class is read in ranges of ids, which an H2 file caches, and a small one is looked up afresh. The large class here
 * is 9b and many members who have done nothing, so the two ways must agree.
 */
class LargeClassTest extends SmallSchool {
    /** Enough for two pages of members. */
    private static final int IDLE = PagedQuery.ROWS_AT_A_TIME;

    @TempDir
    Path data;

    private long large;

    @Override
    TestDatabase database() {
        return Boolean.getBoolean("pinion.test.postgres") ? super.database() : TestDatabase.open(new H2File(data));
    }

    @BeforeEach
    void enrol() {
        large = school.classOf(tess, "Large", ada, ben, cyd, dee).id();
        school.database().transactions().executeWithoutResult(transaction -> {
            for (int number = 0; number < IDLE; number++) {
                run("""
                        insert into account (username, display_name, role, password_hash, created_at)
                        values (?, ?, 'STUDENT', '', current_timestamp)""", "idle" + number, "Idle " + number);
            }
            run("""
                    insert into membership (class_id, account_id, joined_at)
                    select ?, id, created_at from account where username like 'idle%'""", large);
        });
    }

    @Test
    void itsFiguresFollowEveryKindOfChangeAtOnce() {
        TeacherOverrides overrides = school.get(TeacherOverrides.class);
        Account guest = school.get(Accounts.class).createGuest();
        open(guest, "ask").answer(5, "8").answer(5, "4");
        var changes = new LinkedHashMap<String, Runnable>();
        changes.put("an answer", () -> open(ben, "ask").answer(5, "4"));
        changes.put("a hint", () -> open(ben, "ask").hint(5, "sky"));
        changes.put("an excuse", () -> overrides.excuse(tess, ben.id(), at("spin"), true));
        changes.put("a reset", () -> overrides.reset(tess, cyd.id(), at("ask")));
        changes.put(
                "an undone reset",
                () -> overrides.undoReset(
                        tess,
                        cyd.id(),
                        at("ask"),
                        overrides.setAside(tess, cyd.id(), at("ask")).getFirst().id()));
        changes.put("a merge", () -> school.get(ProgressMerge.class).move(guest, dee));
        changes.put("a new range", () -> {
            run("alter table visit alter column id restart with " + VisitBatches.IDS_AT_A_TIME);
            open(dee, "only").answer(5, "2");
        });
        changes.put("an erasure", () -> school.get(People.class).erase(school.admin(), ada.id()));
        changes.put(
                "a member who leaves",
                () -> Stream.of(large, nineB)
                        .forEach(classId -> school.get(Classes.class).remove(tess, classId, ben.id())));

        assertThat(figures(large, forces())).isEqualTo(figures(nineB, forces()));
        changes.forEach((name, change) -> {
            List<Object> before = figures(large, forces());
            change.run();
            assertThat(figures(large, forces())).as(name).isNotEqualTo(before).isEqualTo(figures(nineB, forces()));
        });
    }

    @Test
    void andARenamedTask() throws IOException {
        figures(large, forces());

        Files.writeString(lessons.resolve("forces.md"), FORCES.replace("id: sum", "id: total"));
        try (var editing = new TestServices(school.database(), lessons)) {
            Lesson edited =
                    editing.get(Catalog.class).find("forces").orElseThrow().lesson();

            assertThat(school.get(Scores.class)
                            .inClass(tess, large, edited)
                            .rows()
                            .get(2)
                            .score()
                            .earned())
                    .as("Cyd's answer")
                    .isOne();
            assertThat(figures(large, edited)).isEqualTo(figures(nineB, edited));
        }
    }

    @Test
    void manyVisitsSideBySideAreAllCounted() {
        List<Person> idle = school.get(Classes.class).members(tess, large).subList(4, 64);
        for (int index = 0; index < idle.size(); index++) {
            ScriptedWork work =
                    open(idle.get(index).account(), "spin").hint(1, "turn").hint(1, "turn");
            if (index % 10 == 0) {
                work.showMe();
            } else {
                work.run(1, "2 * w", "turn");
            }
        }

        StepFigures spin =
                school.get(StepStatistics.class).of(tess, large, forces()).get(1);

        // Besides these 60, Ada earned the goal, Ben took both hints, and Cyd took both and was shown it.
        assertThat(List.of(spin.reached(), spin.finished(), spin.assisted(), spin.hinted(), spin.hints()))
                .containsExactly(63, 62, 7, 62, 124);
    }

    @Test
    void longListsAndWorkbooksHoldEveryoneOnce() throws IOException {
        List<String> expected = Stream.concat(
                        Stream.of("ada", "ben", "cyd", "dee"),
                        IntStream.range(0, IDLE).mapToObj(number -> "idle" + number))
                .sorted()
                .toList();
        Gradebook book = school.get(Gradebooks.class).of(tess, large);

        assertThat(school.get(Classes.class).size(tess, large)).isEqualTo(expected.size());
        assertThat(book.rows().stream().map(row -> row.get(1).toString()).sorted())
                .isEqualTo(expected);
        assertThat(school.get(People.class).all(school.admin()))
                .extracting(person -> person.account().username())
                .doesNotHaveDuplicates()
                .containsAll(expected);
        try (var read = new ReadableWorkbook(new ByteArrayInputStream(book.xlsx()))) {
            assertThat(read.getFirstSheet().read().stream()
                            .map(row -> String.join(
                                    ",", row.stream().map(Cell::getRawValue).toList())))
                    .isEqualTo(
                            new String(book.csv(), UTF_8).substring(1).lines().toList());
        }
    }

    /** All that the dashboards show of a class, less its idle members. */
    private List<Object> figures(long classId, Lesson lesson) {
        ClassGrids grids = school.get(ClassGrids.class);
        ClassProgress progress = grids.progress(tess, classId, lesson);
        Overview overview = school.get(Overviews.class)
                .of(
                        school.admin(),
                        new OverviewFilter(
                                Optional.of(classId),
                                Optional.empty(),
                                LocalDate.of(2030, 1, 8),
                                LocalDate.of(2030, 1, 31),
                                ZoneOffset.UTC));
        var figures = new ArrayList<Object>(List.of(grids.begun(tess, classId), progress.stuck()));
        figures.add(progress.grid().rows().stream()
                .filter(row -> !row.name().startsWith("Idle"))
                .toList());
        figures.add(school.get(StepStatistics.class).of(tess, classId, lesson));
        figures.add(school.get(Scores.class).inClass(tess, classId, lesson).rows().stream()
                .filter(row -> !row.student().account().displayName().startsWith("Idle"))
                .toList());
        figures.add(school.get(Gradebooks.class).of(tess, classId).rows().stream()
                .filter(row -> !row.getFirst().toString().startsWith("Idle"))
                .toList());
        figures.add(List.of(overview.timeline(), overview.funnels(), overview.hardest()));
        return figures;
    }

    private void run(String statement, Object... parameters) {
        school.database().jdbc().sql(statement).params(parameters).update();
    }
}
