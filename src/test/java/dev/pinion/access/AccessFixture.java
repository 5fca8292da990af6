package dev.pinion.access;

import dev.pinion.account.Account;
import dev.pinion.account.Accounts;
import dev.pinion.account.AdminSetup;
import dev.pinion.account.Registration;
import dev.pinion.account.Role;
import dev.pinion.catalog.Catalog;
import dev.pinion.catalog.Draft;
import dev.pinion.catalog.Drafts;
import dev.pinion.catalog.StepRef;
import dev.pinion.classroom.Classes;
import dev.pinion.classroom.CoTeachers;
import dev.pinion.classroom.JoinCodes;
import dev.pinion.classroom.People;
import dev.pinion.progress.Assignments;
import dev.pinion.progress.StudentProgress;
import dev.pinion.progress.TeacherOverrides;
import dev.pinion.report.StudentWorkQuery;
import dev.pinion.run.AttemptResult;
import dev.pinion.run.Simulation;
import dev.pinion.scene.Setting;
import dev.pinion.testing.AccountForms;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A school with an account for each {@link Who}. They have all done the same work, so each has some of their own. */
final class AccessFixture {
    static final String PICTURE = "<svg xmlns='http://www.w3.org/2000/svg'/>";

    private static final String LESSON = """
            ## Work
            ![A picture](picture.svg)

            ```scene
            parts:
              a: {type: gear, at: [2, 2], radius: 0.4, motor: drive}
            controls:
              drive: {min: 0, max: 6, step: 1, value: 0}
              build: {kit: {plank: 1}, within: [4, 0, 8, 5]}
            goals:
              turn: {text: Turn it, when: a.spin > 1, hints: [Push], optional: true}
            solution:
              set: {drive: 6}
            ```
            ```question
            {id: sum, type: number, ask: Two and two?, answer: 4, hints: [Count], optional: true}
            ```
            ```question
            {id: more, type: number, ask: Three and three?, answer: 6, hints: [Count], optional: true}
            ```
            ```question
            {id: spin, type: predict, ask: How fast?, measure: a.spin, at: 0.5, optional: true}
            ```
            ```playground
            console.log("Hello");
            ```
            """;

    /** Words that are stored somewhere, and the only people who may ever be sent them. */
    private static final Map<String, Set<Who>> SECRETS = Map.of(
            "Ada Hidden", Who.ADA_AND_HER_STAFF,
            "918273", Who.ADA_AND_HER_STAFF,
            "Hidden draft", Who.TESS_AND_ADMINS,
            "Hidden class", Set.of(Who.ADMIN, Who.TESS, Who.ADA, Who.CLASSMATE));

    interface Beans {
        <T> T get(Class<T> type);
    }

    final StepRef stepRef;
    final long classId;
    final long attemptId;
    final long setAsideId;
    final long spareTeacher;
    final Draft draft;
    final String draftImage;

    private final Beans beans;
    private final Map<Who, Account> accounts = new EnumMap<>(Who.class);

    /** Never tries a door, so there is always someone to disable the others. */
    private final Account head;

    AccessFixture(Beans beans) {
        this.beans = beans;
        stepRef = beans.get(Catalog.class).find("sample", "work").orElseThrow();
        AdminSetup setup = beans.get(AdminSetup.class);
        head = setup.createAdmin(setup.token().orElseThrow(), new Registration("head", "Head", AccountForms.PASSWORD));
        enrol(Who.ADMIN, "Alex", Role.ADMIN);
        enrol(Who.TESS, "Tess", Role.TEACHER);
        enrol(Who.OTHER_TEACHER, "Theo", Role.TEACHER);
        enrol(Who.INSTRUCTOR, "Ines", Role.INSTRUCTOR);
        enrol(Who.ADA, "Ada Hidden", Role.STUDENT);
        enrol(Who.CLASSMATE, "Ben", Role.STUDENT);
        accounts.put(Who.GUEST, beans.get(Accounts.class).createGuest());

        classId = classOf(Who.TESS, "Hidden class", Who.ADA, Who.CLASSMATE);
        // Sharing one student with Tess gives the other teacher nothing else of hers.
        long otherClass = classOf(Who.OTHER_TEACHER, "Other class", Who.CLASSMATE);
        beans.get(CoTeachers.class)
                .add(head, otherClass, account(Who.INSTRUCTOR).id());
        accounts.forEach(this::work);
        setAsideId = setWorkAside(account(Who.ADA));
        attemptId = beans.get(StudentWorkQuery.class)
                .of(head, account(Who.ADA).id(), stepRef)
                .attempts()
                .getFirst()
                .id();

        Drafts drafts = beans.get(Drafts.class);
        draft = drafts.create(account(Who.TESS), "Hidden draft");
        spareTeacher = beans.get(People.class)
                .create(head, "spare", "Sam", Role.TEACHER)
                .account()
                .id();
        draftImage =
                drafts.addImage(account(Who.TESS), draft.id(), "picture.svg", PICTURE.getBytes(StandardCharsets.UTF_8));
        drafts.setAside(account(Who.TESS), draft.id(), "Hidden draft, as it was");
    }

    static void writeLesson(Path folder) throws IOException {
        Files.writeString(folder.resolve("sample.md"), LESSON);
        Files.writeString(folder.resolve("picture.svg"), PICTURE);
    }

    /** The secrets in the text that this person may not know. */
    static List<String> leaks(String text, Who reader) {
        return secretsIn(text).stream()
                .filter(secret -> !SECRETS.get(secret).contains(reader))
                .toList();
    }

    static List<String> secretsIn(String text) {
        return SECRETS.keySet().stream().filter(text::contains).toList();
    }

    /** As it was made, which is how an open page would still have it after any change. */
    Account account(Who who) {
        return accounts.get(who);
    }

    void disable(Who who) {
        beans.get(People.class).setDisabled(head, account(who).id(), true);
    }

    void demote(Who who) {
        beans.get(People.class).changeRole(head, account(who).id(), Role.STUDENT);
    }

    AttemptResult attempt() {
        var simulation = new Simulation(stepRef.step().scene().orElseThrow(), 0, Map.of());
        simulation.advance();
        return new AttemptResult(UUID.randomUUID(), simulation.recording(), Set.of());
    }

    private void enrol(Who who, String name, Role role) {
        var registration = new Registration(who.name(), name, AccountForms.PASSWORD);
        long id = beans.get(Accounts.class).signUp(registration).id();
        beans.get(People.class).changeRole(head, id, role);
        accounts.put(who, beans.get(Accounts.class).find(id).orElseThrow());
    }

    private long classOf(Who teacher, String name, Who... members) {
        long id = beans.get(Classes.class).create(account(teacher), name).id();
        beans.get(Assignments.class)
                .assign(account(teacher), id, stepRef.lesson().id(), null);
        JoinCodes codes = beans.get(JoinCodes.class);
        Stream.of(members)
                .forEach(
                        member -> codes.join(account(member), codes.of(head, id).text()));
        return id;
    }

    /** Leaves the student's present work as it is. */
    private long setWorkAside(Account student) {
        TeacherOverrides overrides = beans.get(TeacherOverrides.class);
        Supplier<Long> latest =
                () -> overrides.setAside(head, student.id(), stepRef).getFirst().id();
        overrides.reset(head, student.id(), stepRef);
        beans.get(StudentProgress.class).nextHint(student, stepRef, "sum");
        overrides.undoReset(head, student.id(), stepRef, latest.get());
        return latest.get();
    }

    private void work(Who who, Account account) {
        beans.get(StudentProgress.class).open(account, stepRef, () -> 0L);
        beans.get(StudentProgress.class).answer(account, stepRef, "spin", "1");
        beans.get(StudentProgress.class).answer(account, stepRef, "sum", who == Who.ADA ? "918273" : "5");
        beans.get(StudentProgress.class).saveCode(account, stepRef, who == Who.ADA ? "// 918273" : "// 5", List.of());
        beans.get(StudentProgress.class).saveSettings(account, stepRef, Map.of("build", Setting.Build.EMPTY));
        beans.get(StudentProgress.class).nextHint(account, stepRef, "turn");
        beans.get(StudentProgress.class).nextHint(account, stepRef, "sum");
        beans.get(StudentProgress.class).record(account, stepRef, attempt());
    }
}
