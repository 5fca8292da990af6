package dev.pinion.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pinion.account.Account;
import dev.pinion.account.Accounts;
import dev.pinion.account.AdminSetup;
import dev.pinion.account.Registration;
import dev.pinion.account.Role;
import dev.pinion.account.SignIns;
import dev.pinion.catalog.Catalog;
import dev.pinion.catalog.Draft;
import dev.pinion.catalog.Drafts;
import dev.pinion.catalog.Publisher;
import dev.pinion.catalog.StepRef;
import dev.pinion.classroom.Classes;
import dev.pinion.classroom.JoinCodes;
import dev.pinion.classroom.People;
import dev.pinion.progress.Assignments;
import dev.pinion.progress.StudentProgress;
import dev.pinion.run.AttemptResult;
import dev.pinion.run.Simulation;
import dev.pinion.scene.Setting;
import dev.pinion.storage.Database;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.IntStream;

/**
 * A small made-up school with something of every kind in it, made through the services. Tess wrote and published a
 * lesson, and teaches Ada, who has worked through it, and Bea, who is disabled.
 */
public final class SampleSchool {
    public static final String LESSON_ID = "wheels";
    public static final byte[] PICTURE = "<svg xmlns='http://www.w3.org/2000/svg'/>".getBytes(UTF_8);
    public static final Instant DUE = Instant.parse("2030-02-01T15:30:00Z");

    private static final String LESSON = """
            ---
            id: wheels
            title: Wheels
            gating: open
            ---
            ## Spin
            ![A wheel](wheel.svg)

            ```scene
            controls:
              drive: {min: 0, max: 6, step: 0.5, value: 0}
            parts:
              a: {type: gear, at: [2, 2], radius: 0.4, motor: drive}
            goals:
              turn: {text: Turn it, when: a.spin > 0.5, hints: [Use the slider]}
            solution:
              set: {drive: 6}
            ```

            ## Ask
            ```question
            {id: sum, type: number, ask: Two and two?, answer: 4}
            ```
            """ + SampleSteps.DROP;

    private final TestServices services;

    private SampleSchool(TestServices services) {
        this.services = services;
    }

    /** Everyone's password is {@link AccountForms#PASSWORD}. */
    public static void fill(Database empty) {
        try (var database = TestDatabase.open(empty);
                var services = services(database)) {
            new SampleSchool(services).fill();
        }
    }

    /** They serve no lesson but those that the database has. */
    public static TestServices services(TestDatabase database) {
        try {
            return new TestServices(database, Files.createDirectories(Path.of("target", "no-lessons")));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void fill() {
        AdminSetup setup = services.get(AdminSetup.class);
        Account admin = setup.createAdmin(setup.token().orElseThrow(), registration("admin", "Admin"));
        People people = services.get(People.class);
        people.changeRole(admin, signUp("tess", "Tess").id(), Role.TEACHER);
        Account tess = services.get(Accounts.class).signIn("tess", AccountForms.PASSWORD);
        Account ada = signUp("ada", "Ada Ångström");
        Account bea = signUp("bea", "Bea");
        write(tess);

        long classId = services.get(Classes.class).create(tess, "Physics 9B").id();
        JoinCodes codes = services.get(JoinCodes.class);
        List.of(ada, bea)
                .forEach(student -> codes.join(student, codes.of(tess, classId).text()));
        services.get(Assignments.class).assign(tess, classId, LESSON_ID, DUE);
        people.setDisabled(admin, bea.id(), true);
        services.get(SignIns.class).open(ada);
        work(ada);
        // The newest id is then one that no row has.
        people.erase(admin, signUp("gone", "Gone").id());
    }

    private void write(Account author) {
        Drafts drafts = services.get(Drafts.class);
        Publisher publisher = services.get(Publisher.class);
        Draft draft = drafts.create(author, "Wheels");
        drafts.addImage(author, draft.id(), "wheel.svg", PICTURE);
        draft = drafts.save(author, draft.id(), draft.version(), LESSON);
        draft = publisher.publish(author, publisher.review(author, draft.id(), stepRef -> {}), () -> {});
        drafts.save(author, draft.id(), draft.version(), LESSON + "\n## Unfinished\nTo be written.\n");
    }

    private void work(Account student) {
        StepRef spin = open(student, "spin");
        run(student, spin, 0, Set.of());
        services.get(StudentProgress.class).nextHint(student, spin, "turn");
        run(student, spin, 3, Set.of("turn"));

        StudentProgress questions = services.get(StudentProgress.class);
        StepRef ask = open(student, "ask");
        questions.answer(student, ask, "sum", "5");
        questions.answer(student, ask, "sum", "4");

        StepRef drop = open(student, "drop");
        questions.answer(student, drop, "fall", "5.5");
        services.get(StudentProgress.class).measure(student, drop, "fall", 4.905);
    }

    private void run(Account student, StepRef stepRef, double drive, Set<String> met) {
        long seed = services.get(StudentProgress.class).read(student, stepRef).seed();
        Map<String, Setting> settings = Map.of("drive", new Setting.Amount(drive));
        var simulation = new Simulation(stepRef.step().scene().orElseThrow(), seed, settings);
        IntStream.range(0, 90).forEach(tick -> simulation.advance());
        services.get(StudentProgress.class).saveSettings(student, stepRef, settings);
        services.get(StudentProgress.class)
                .record(student, stepRef, new AttemptResult(UUID.randomUUID(), simulation.recording(), met));
    }

    private StepRef open(Account student, String step) {
        services.letPass(Duration.ofMinutes(1));
        StepRef stepRef = services.get(Catalog.class).find(LESSON_ID, step).orElseThrow();
        services.get(StudentProgress.class).open(student, stepRef);
        return stepRef;
    }

    private Account signUp(String username, String name) {
        return services.get(Accounts.class).signUp(registration(username, name));
    }

    private static Registration registration(String username, String name) {
        return new Registration(username, name, AccountForms.PASSWORD);
    }
}
