package dev.pinion.demo;

import dev.pinion.catalog.Catalog;
import dev.pinion.catalog.Place;
import dev.pinion.catalog.Revision;
import dev.pinion.progress.Assignments;
import dev.pinion.school.Account;
import dev.pinion.school.Accounts;
import dev.pinion.school.AdminSetup;
import dev.pinion.school.Classes;
import dev.pinion.school.JoinCodes;
import dev.pinion.school.People;
import dev.pinion.school.Registration;
import dev.pinion.school.Role;
import dev.pinion.school.Slip;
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

/** Fills an empty database through the same services that people use, over three weeks that end now. */
@Service
@ConditionalOnBooleanProperty("pinion.demo")
public class DemoSchool {
    /** One username for each role. */
    public static final List<Map.Entry<Role, String>> SIGN_INS =
            List.of(Map.entry(Role.ADMIN, "admin"), Map.entry(Role.TEACHER, "tess"), Map.entry(Role.STUDENT, "ada"));

    private static final Duration TERM = Duration.ofDays(21);

    /** Fewer than the course has, so that the school is ready quickly. Between them the classes cover six. */
    private static final int LESSONS_FOR_A_CLASS = 3;

    /** @param firstLesson its place in the course, if the course is that long */
    private record Form(String name, String teacher, int firstLesson, String students) {}

    private static final List<Form> FORMS = List.of(
            new Form(
                    "Physics 10A",
                    "Tess Torque",
                    0,
                    "Ada Axle, Ben Bearing, Cora Cog, Dev Damper, Émile Eccentric, Fay Flywheel, Gus Gasket, Hana Hinge, Ivo Idler"),
            new Form(
                    "Physics 10B",
                    "Tess Torque",
                    0,
                    "Jun Joule, Kai Keyway, Lena Lever, Milo Mesh, Nia Newton, Omar Orbit, Pia Pulley"),
            new Form(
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
    private final Pupil.Services services;

    DemoSchool(
            AdminSetup setup,
            Accounts accounts,
            People people,
            Classes classes,
            JoinCodes codes,
            Assignments assignments,
            Catalog catalog,
            Pupil.Services services) {
        this.setup = setup;
        this.accounts = accounts;
        this.people = people;
        this.classes = classes;
        this.codes = codes;
        this.assignments = assignments;
        this.catalog = catalog;
        this.services = services;
    }

    /** Everyone's username is their first name, and everyone has this password. */
    public void populate(String password) {
        Instant now = Instant.now();
        Instant began = now.minus(TERM);
        var schoolwork = new ArrayList<Runnable>();
        Backdating.at(began, () -> {
            Account admin = setup.createAdmin(
                    setup.token().orElseThrow(), new Registration("admin", "Demo Admin", password), null);
            var teachers = new HashMap<String, Account>();
            for (Form form : FORMS) {
                Account teacher = teachers.computeIfAbsent(form.teacher(), name -> hire(admin, name, password));
                long classId =
                        classes.create(teacher, form.name() + " (made up)").id();
                List<Place> steps = assign(teacher, classId, form, began);
                String code = codes.of(teacher, classId).text();
                List<String> names = List.of(form.students().split(", ", -1));
                for (int seat = 0; seat < names.size(); seat++) {
                    var registration = new Registration(username(names.get(seat)), names.get(seat), password);
                    Temperament temperament = Temperament.inSeat(seat);
                    schoolwork.add(() -> Backdating.at(began, () -> {
                        Account student = codes.signUpAndJoin(registration, null, code);
                        new Pupil(student, temperament, services).study(steps, began, now);
                    }));
                }
            }
        });
        schoolwork.parallelStream().forEach(Runnable::run);
    }

    private Account hire(Account admin, String name, String password) {
        Slip slip = people.create(admin, username(name), name, Role.TEACHER);
        return accounts.firstSignIn(username(name), slip.password(), password, null);
    }

    /** A lesson is due every nine days, so that some are overdue and one is still to come. */
    private List<Place> assign(Account teacher, long classId, Form form, Instant began) {
        List<Revision> course = catalog.revisions();
        int first = Math.max(0, Math.min(form.firstLesson(), course.size() - LESSONS_FOR_A_CLASS));
        var steps = new ArrayList<Place>();
        Instant due = began.truncatedTo(ChronoUnit.HOURS);
        for (Revision revision : course.subList(first, Math.min(first + LESSONS_FOR_A_CLASS, course.size()))) {
            due = due.plus(Duration.ofDays(9));
            assignments.assign(teacher, classId, revision.lesson().id(), due);
            revision.lesson().steps().forEach(step -> steps.add(new Place(revision, step)));
        }
        return steps;
    }

    private static String username(String name) {
        return Normalizer.normalize(name.substring(0, name.indexOf(' ')), Normalizer.Form.NFD)
                .replaceAll("\\p{M}", "")
                .toLowerCase(Locale.ROOT);
    }
}
