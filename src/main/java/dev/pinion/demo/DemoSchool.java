package dev.pinion.demo;

import dev.pinion.account.Account;
import dev.pinion.account.Accounts;
import dev.pinion.account.AdminSetup;
import dev.pinion.account.PasswordSlip;
import dev.pinion.account.Registration;
import dev.pinion.account.Role;
import dev.pinion.catalog.Catalog;
import dev.pinion.catalog.Revision;
import dev.pinion.catalog.StepRef;
import dev.pinion.classroom.Classes;
import dev.pinion.classroom.JoinCodes;
import dev.pinion.classroom.People;
import dev.pinion.progress.Assignments;
import dev.pinion.progress.StudentProgress;
import java.text.Normalizer;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.springframework.boot.autoconfigure.condition.ConditionalOnBooleanProperty;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionOperations;

/** Fills an empty database through the same services that people use, over three weeks that end now. */
@Service
@ConditionalOnBooleanProperty("pinion.demo")
public class DemoSchool {
    /** One username for each role. */
    public static final List<Map.Entry<Role, String>> SIGN_INS =
            List.of(Map.entry(Role.ADMIN, "admin"), Map.entry(Role.TEACHER, "tess"), Map.entry(Role.STUDENT, "ada"));

    private static final Duration TERM = Duration.ofDays(21);

    /** The classes are made as the term begins, so the usual code would have expired before anyone saw it. */
    private static final Duration CODE_LIFETIME = TERM.plusDays(365);

    /** Fewer than the course has, so that the school is ready quickly. Between them the classes cover six. */
    private static final int LESSONS_FOR_A_CLASS = 3;

    /** @param firstLesson its place in the course, if the course is that long */
    private record DemoClass(String name, String teacher, int firstLesson, String students) {}

    private static final List<DemoClass> CLASSES = List.of(
            new DemoClass(
                    "Physics 10A",
                    "Tess Torque",
                    0,
                    "Ada Axle, Ben Bearing, Cora Cog, Dev Damper, Émile Eccentric, Fay Flywheel, Gus Gasket, Hana Hinge, Ivo Idler"),
            new DemoClass(
                    "Physics 10B",
                    "Tess Torque",
                    0,
                    "Jun Joule, Kai Keyway, Lena Lever, Milo Mesh, Nia Newton, Omar Orbit, Pia Pulley"),
            new DemoClass(
                    "Game Club",
                    "Theo Tangent",
                    3,
                    "Quinn Quadrant, Rosa Ratchet, Sami Spline, Uma Uphill, Vik Vector, Zoë Zenith"));

    private final AdminSetup setup;
    private final Accounts accounts;
    private final People people;
    private final Classes classes;
    private final JoinCodes codes;
    private final Assignments assignments;
    private final Catalog catalog;
    private final StudentProgress progress;
    private final TransactionOperations transactions;

    DemoSchool(
            AdminSetup setup,
            Accounts accounts,
            People people,
            Classes classes,
            JoinCodes codes,
            Assignments assignments,
            Catalog catalog,
            StudentProgress progress,
            TransactionOperations transactions) {
        this.setup = setup;
        this.accounts = accounts;
        this.people = people;
        this.classes = classes;
        this.codes = codes;
        this.assignments = assignments;
        this.catalog = catalog;
        this.progress = progress;
        this.transactions = transactions;
    }

    /** Everyone's username is their first name, and everyone has this password. */
    public void populate(String password) {
        Instant now = Instant.now();
        Instant began = now.minus(TERM);
        var schoolwork = new ArrayList<Runnable>();
        DemoClock.at(began, () -> {
            Account admin =
                    setup.createAdmin(setup.token().orElseThrow(), new Registration("admin", "Demo Admin", password));
            var teachers = new HashMap<String, Account>();
            for (DemoClass demoClass : CLASSES) {
                Account teacher = teachers.computeIfAbsent(demoClass.teacher(), name -> hire(admin, name, password));
                long classId =
                        classes.create(teacher, demoClass.name() + " (made up)").id();
                List<StepRef> steps = assign(teacher, classId, demoClass, began);
                String code = codes.replace(teacher, classId, CODE_LIFETIME).text();
                List<String> names = List.of(demoClass.students().split(", ", -1));
                for (int seat = 0; seat < names.size(); seat++) {
                    var registration = new Registration(username(names.get(seat)), names.get(seat), password);
                    StudentProfile profile = StudentProfile.inSeat(seat);
                    schoolwork.add(() -> DemoClock.at(began, () -> {
                        Account student = codes.signUpAndJoin(registration, code);
                        new DemoStudent(student, profile, progress, transactions).study(steps, began, now);
                    }));
                }
            }
        });
        schoolwork.parallelStream().forEach(Runnable::run);
    }

    private Account hire(Account admin, String name, String password) {
        PasswordSlip slip = people.create(admin, username(name), name, Role.TEACHER);
        return accounts.firstSignIn(username(name), slip.password(), password);
    }

    /** A lesson is due every nine days, so that some are overdue and one is still to come. */
    private List<StepRef> assign(Account teacher, long classId, DemoClass demoClass, Instant began) {
        List<Revision> course = catalog.revisions();
        int first = Math.max(0, Math.min(demoClass.firstLesson(), course.size() - LESSONS_FOR_A_CLASS));
        var steps = new ArrayList<StepRef>();
        Instant due = began.truncatedTo(ChronoUnit.HOURS);
        for (Revision revision : course.subList(first, Math.min(first + LESSONS_FOR_A_CLASS, course.size()))) {
            due = due.plus(Duration.ofDays(9));
            assignments.assign(teacher, classId, revision.lesson().id(), due);
            revision.lesson().steps().forEach(step -> steps.add(new StepRef(revision, step)));
        }
        return steps;
    }

    private static String username(String name) {
        return Normalizer.normalize(name.substring(0, name.indexOf(' ')), Normalizer.Form.NFD)
                .replaceAll("\\p{M}", "")
                .toLowerCase(Locale.ROOT);
    }
}
