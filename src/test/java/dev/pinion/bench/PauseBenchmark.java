package dev.pinion.bench;

import dev.pinion.account.Account;
import dev.pinion.account.Registration;
import dev.pinion.account.Role;
import dev.pinion.account.SignIns;
import dev.pinion.catalog.Catalog;
import dev.pinion.classroom.Classes;
import dev.pinion.classroom.JoinCodes;
import dev.pinion.live.protocol.Request;
import dev.pinion.progress.ClassPacing;
import dev.pinion.testing.AccountForms;
import dev.pinion.testing.LabLesson;
import dev.pinion.testing.Server;
import dev.pinion.testing.TestPostgres;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** How long a teacher's pause takes to reach 100 students who are all running a scene, on one node and on two. */
class PauseBenchmark {

    private static final int STUDENTS = 100;
    private static final int ROUNDS = 10;

    private record Student(SocketPage page, SocketPage run) {}

    private final HttpClient client = HttpClient.newHttpClient();

    @Test
    void oneNode(@TempDir Path folder) throws Exception {
        try (Server only = Server.start("--lessons", LabLesson.writeTo(folder).toString())) {
            measure("One node on H2", only, only);
        }
    }

    @Test
    void twoNodes(@TempDir Path folder) throws Exception {
        String[] flags = {
            "--database",
            TestPostgres.emptyUrlWithCredentials(),
            "--lessons",
            LabLesson.writeTo(folder).toString()
        };
        try (Server teachers = Server.start(flags);
                Server students = Server.start(flags)) {
            measure("From one node to another on PostgreSQL", teachers, students);
        }
    }

    private void measure(String name, Server teachers, Server students) throws Exception {
        Account tess = teachers.person("tess", "Tess", Role.TEACHER);
        long classId = teachers.service(Classes.class).create(tess, "Everyone").id();
        ClassPacing pacing = teachers.service(ClassPacing.class);
        pacing.send(
                tess,
                classId,
                teachers.service(Catalog.class).find(LabLesson.ID, "pairs").orElseThrow());
        String code = teachers.service(JoinCodes.class).of(tess, classId).text();
        var room = new ArrayList<Student>();
        for (int seat = 0; seat < STUDENTS; seat++) {
            Account student = teachers.service(JoinCodes.class)
                    .signUpAndJoin(new Registration("student" + seat, "Student " + seat, AccountForms.PASSWORD), code);
            String token = students.service(SignIns.class).open(student);
            URI site = URI.create(students.url("/"));
            room.add(new Student(
                    SocketPage.ofPage(client, site, token),
                    SocketPage.open(client, site, token, LabLesson.ID, "pairs")));
        }
        var millis = new ArrayList<Long>();
        for (int round = 0; round < ROUNDS; round++) {
            room.forEach(student -> student.run().send(new Request.Play().json()));
            awaitAll(room, "playing");
            // Long enough that the pause has every attempt to store.
            Thread.sleep(Duration.ofMillis(1_500));
            long began = System.nanoTime();
            pacing.pause(tess, classId);
            awaitAll(room, "class-paused");
            for (Student student : room) {
                student.page()
                        .await(
                                "class-pause",
                                message -> message.path("secondsLeft").longValue() > 0);
            }
            millis.add(Duration.ofNanos(System.nanoTime() - began).toMillis());
            pacing.resume(tess, classId);
            awaitAll(room, "paused");
        }
        room.forEach(student -> Stream.of(student.page(), student.run()).forEach(SocketPage::close));
        System.out.printf("%s: the last of %d pages and runs was paused after, in ms, %s%n", name, STUDENTS, millis);
    }

    private static void awaitAll(List<Student> room, String status) throws IOException, InterruptedException {
        for (Student student : room) {
            student.run().awaitState(state -> state.path("status").stringValue().equals(status));
        }
    }
}
