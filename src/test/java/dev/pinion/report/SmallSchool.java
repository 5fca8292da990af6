package dev.pinion.report;

import dev.pinion.account.Account;
import dev.pinion.account.Accounts;
import dev.pinion.catalog.Catalog;
import dev.pinion.catalog.StepRef;
import dev.pinion.lesson.Lesson;
import dev.pinion.progress.TeacherOverrides;
import dev.pinion.testing.SampleSteps;
import dev.pinion.testing.School;
import dev.pinion.testing.TestDatabase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/**
 * A few days in a small school, worked through the real services. Every figure that the tests expect can be counted from
 * {@link #monday}, {@link #tuesdayNight} and {@link #thursday}. The number before each act is the seconds that it took.
 */
abstract class SmallSchool {
    static final String FORCES = """
            ---
            title: Forces
            order: 1
            gating: open
            ---
            ## Read
            Only words.

            ## Spin
            ```scene
            controls:
              rule: {label: Rule, arguments: [w], value: "0"}
            parts:
              a: {type: gear, at: [2, 2], radius: 0.4, motor: rule(1)}
            goals:
              turn: {text: Turn it, when: a.spin > 0.5, hints: [First hint, Second hint]}
            solution:
              set: {rule: w}
            ```

            ## Ask
            ```question
            {id: sum, type: number, ask: Two and two?, answer: 4}
            ```
            ```question
            id: sky
            type: choice
            ask: The sky is?
            hints: [Look up, By day]
            options:
              - {text: Blue, correct: true}
              - {text: Red}
            ```
            """ + SampleSteps.DROP;
    private static final String EXTRA = """
            ---
            title: Extra
            order: 2
            ---
            ## Only
            ```question
            {id: sum, type: number, ask: One and one?, answer: 2}
            ```
            """;

    @TempDir
    Path lessons;

    @AutoClose
    School school;

    Account tess;
    Account ada;
    Account ben;
    Account cyd;
    Account dee;
    Account eli;

    /** Tess teaches Ada, Ben, Cy and Dee. */
    long nineB;

    /** Theo teaches Ada and Eli, and Tess sits in. */
    long nineC;

    @BeforeEach
    void teach() throws IOException {
        Files.writeString(lessons.resolve("forces.md"), FORCES);
        Files.writeString(lessons.resolve("extra.md"), EXTRA);
        school = new School(lessons, database());
        tess = school.teacher("Tess");
        ada = school.student("Ada");
        ben = school.student("Ben");
        cyd = school.student("Cyd");
        dee = school.student("Dee");
        eli = school.student("Eli");
        nineB = school.classOf(tess, "9b", ada, ben, cyd, dee).id();
        nineC = school.classOf(school.teacher("Theo"), "9c", ada, eli, tess).id();
        monday();
        moveTo("2030-01-08T23:00:00Z");
        tuesdayNight();
        moveTo("2030-01-10T09:00:00Z");
        thursday();
    }

    /** 7 January 2030, from 09:00 UTC. */
    private void monday() {
        open(ada, "read").carryOn(10);
        open(ben, "read").carryOn(20);
        open(tess, "read").carryOn(5);
        open(ada, "spin").run(30, "w - 1").run(30, "2 * w", "turn");
        open(ben, "spin").run(40, "0").run(40, "0").run(40, "0").hint(0, "turn").hint(0, "turn");
        open(cyd, "spin").hint(45, "turn").hint(45, "turn").showMe();
        school.get(TeacherOverrides.class).excuse(tess, dee.id(), at("spin"), true);
    }

    /** 8 January, from 23:00 UTC, which is Wednesday in Tokyo. */
    private void tuesdayNight() {
        open(ada, "ask")
                .answer(10, "5")
                .answer(10, "5.0")
                .answer(10, "4")
                .pick(10, "Red")
                .pick(10, "Blue");
        open(ben, "ask").answer(20, " 5.00").answer(20, "22");
        // Cyd's ten minutes away count as three.
        open(cyd, "ask").answer(600, "3").pick(180, "Red").answer(180, "4").hint(180, "sky");
        open(ada, "drop").predict("4.6").run(0, "").measure(5);
        open(ben, "drop").predict("2").measure(5);
        open(cyd, "drop").predict("9").measure(4);
    }

    /** 10 January. */
    private void thursday() {
        open(eli, "read").carryOn(30);
        open(eli, "drop").predict("5");
        open(eli, "only").answer(15, "1").answer(15, "3").answer(15, "5").answer(15, "7");
        open(school.get(Accounts.class).createGuest(), "read");
    }

    TestDatabase database() {
        return new TestDatabase();
    }

    StepRef at(String stepId) {
        return school.get(Catalog.class).revisions().stream()
                .flatMap(revision -> revision.stepRef(stepId).stream())
                .findFirst()
                .orElseThrow();
    }

    Lesson forces() {
        return at("read").lesson();
    }

    ScriptedWork open(Account student, String stepId) {
        return new ScriptedWork(school, student, at(stepId));
    }

    private void moveTo(String moment) {
        school.letPass(Duration.between(school.get(Clock.class).instant(), Instant.parse(moment)));
    }
}
