package dev.pinion.ui.playground;

import com.microsoft.playwright.Page;
import dev.pinion.account.Account;
import dev.pinion.account.Role;
import dev.pinion.catalog.Catalog;
import dev.pinion.catalog.StepRef;
import dev.pinion.classroom.Classes;
import dev.pinion.classroom.JoinCodes;
import dev.pinion.classroom.SchoolClass;
import dev.pinion.progress.StudentProgress;
import dev.pinion.testing.Browsers;
import dev.pinion.testing.PlaygroundDriver;
import dev.pinion.testing.PlaygroundLesson;
import dev.pinion.testing.Server;
import dev.pinion.ui.dashboard.StudentWorkView;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** A server with the {@link PlaygroundLesson}, on which each test has a Tess who teaches an Ada. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class PlaygroundClass {
    private static final AtomicInteger TESTS = new AtomicInteger();

    Server server;

    @RegisterExtension
    final Browsers browsers = new Browsers();

    Account tess;
    Account ada;
    SchoolClass schoolClass;

    @BeforeAll
    void serve(@TempDir Path lessons) throws IOException {
        Files.writeString(lessons.resolve(PlaygroundLesson.ID + ".md"), PlaygroundLesson.TEXT);
        server = Server.start("--lessons", lessons.toString());
    }

    @AfterAll
    void stop() {
        server.close();
    }

    @BeforeEach
    void enrol() {
        int number = TESTS.incrementAndGet();
        tess = server.person("tess" + number, "Tess", Role.TEACHER);
        ada = server.person("ada" + number, "Ada", Role.STUDENT);
        schoolClass = server.service(Classes.class).create(tess, "9b");
        JoinCodes codes = server.service(JoinCodes.class);
        codes.join(ada, codes.of(tess, schoolClass.id()).text());
    }

    StepRef at(String step) {
        return server.service(Catalog.class).find(PlaygroundLesson.ID, step).orElseThrow();
    }

    StudentProgress progress() {
        return server.service(StudentProgress.class);
    }

    /** Ada's code as it is stored, or empty. */
    String stored(String step) {
        return progress().code(ada, at(step)).code().orElse("");
    }

    PlaygroundDriver adaOpens(String step) {
        return adaOpens(browsers.desktop(), step);
    }

    PlaygroundDriver adaOpens(Page page, String step) {
        return PlaygroundDriver.open(server.signIn(page, ada), server, PlaygroundLesson.ID, step);
    }

    PlaygroundDriver tessOpensAdasWork(String step) {
        Page page = server.signIn(browsers.desktop(), tess);
        StepRef stepRef = at(step);
        page.navigate(
                server.url("/" + StudentWorkView.address(schoolClass, stepRef.lesson(), stepRef.step()) + ada.id()));
        return PlaygroundDriver.on(page);
    }
}
