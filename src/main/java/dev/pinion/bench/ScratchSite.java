package dev.pinion.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.pinion.account.Account;
import dev.pinion.account.AdminSetup;
import dev.pinion.account.Registration;
import dev.pinion.account.Role;
import dev.pinion.account.SignIns;
import dev.pinion.app.Site;
import dev.pinion.app.StartupException;
import dev.pinion.catalog.Catalog;
import dev.pinion.catalog.StepRef;
import dev.pinion.classroom.People;
import dev.pinion.lesson.Question;
import dev.pinion.lesson.question.Prediction;
import dev.pinion.progress.StepProgress;
import dev.pinion.progress.StudentProgress;
import dev.pinion.storage.H2File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import org.springframework.core.io.Resource;
import org.springframework.core.io.support.PathMatchingResourcePatternResolver;
import org.springframework.util.FileSystemUtils;

/** The real site on loopback, with the course unlocked, on data that is deleted afterwards. */
final class ScratchSite implements AutoCloseable {
    /** A student who has signed in and has a step open. */
    record SignedInStudent(String token, StepProgress progress) {
        SimulatedScenePlay work() {
            return SimulatedScenePlay.at(progress.stepRef().step().scene().orElseThrow(), progress.seed());
        }

        PagePlan plan() {
            return work().plan(token, progress.stepRef());
        }
    }

    private final Path folder;
    private final Site site;
    private final Account admin;

    ScratchSite() throws IOException, StartupException {
        folder = Files.createTempDirectory("pinion-bench");
        Path lessons = Files.createDirectory(folder.resolve("lessons"));
        for (Resource lesson : new PathMatchingResourcePatternResolver().getResources("classpath:lessons/*.md")) {
            String unlocked = lesson.getContentAsString(UTF_8).replaceFirst("---\n", "---\ngating: open\n");
            Files.writeString(lessons.resolve(requireNonNull(lesson.getFilename())), unlocked);
        }
        Files.writeString(lessons.resolve(MisbehavingClients.LESSON + ".md"), MisbehavingClients.lesson());
        Path data = folder.resolve("data");
        site = Site.start(
                new H2File(data),
                Map.of(
                        "server.address",
                        "127.0.0.1",
                        "server.port",
                        "0",
                        "pinion.data",
                        data.toString(),
                        "pinion.lessons",
                        lessons.toString(),
                        "pinion.trust-lessons",
                        "true",
                        "pinion.guests",
                        "false"));
        AdminSetup setup = service(AdminSetup.class);
        admin = setup.createAdmin(
                setup.token().orElseThrow(),
                new Registration("admin", "Admin", UUID.randomUUID().toString()));
    }

    URI address() {
        return URI.create(site.address());
    }

    <T> T service(Class<T> type) {
        return site.service(type);
    }

    /** Every step of the course that has a scene. */
    List<StepRef> scenes() {
        return service(Catalog.class).revisions().stream()
                .filter(revision -> !revision.lesson().id().equals(MisbehavingClients.LESSON))
                .flatMap(revision -> revision.lesson().steps().stream().map(step -> new StepRef(revision, step)))
                .filter(stepRef -> stepRef.step().scene().isPresent())
                .toList();
    }

    /** Signs up a student at this step, with any prediction locked so that its scene may run. */
    SignedInStudent enrol(int number, StepRef stepRef) {
        // Made by the admin, because a chosen password takes a tenth of a second to hash and nobody will type these.
        Account student = service(People.class)
                .create(admin, "student" + number, "Student " + number, Role.STUDENT)
                .account();
        StepProgress opened = service(StudentProgress.class).open(student, stepRef, new Random(number));
        for (Question question : stepRef.step().questions()) {
            if (question instanceof Prediction && opened.visible(question.id())) {
                service(StudentProgress.class).answer(student, stepRef, question.id(), "1");
            }
        }
        return new SignedInStudent(service(SignIns.class).open(student), opened);
    }

    @Override
    public void close() throws IOException {
        site.stop();
        FileSystemUtils.deleteRecursively(folder);
    }
}
