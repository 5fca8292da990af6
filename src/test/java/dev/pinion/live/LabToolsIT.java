package dev.pinion.live;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.pinion.testing.Browsers.assertAccessible;
import static dev.pinion.testing.Browsers.screenshot;
import static dev.pinion.testing.Clicks.press;
import static org.assertj.core.api.Assertions.within;

import com.microsoft.playwright.Download;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import dev.pinion.account.Account;
import dev.pinion.account.Role;
import dev.pinion.catalog.Catalog;
import dev.pinion.catalog.StepRef;
import dev.pinion.classroom.Classes;
import dev.pinion.classroom.JoinCodes;
import dev.pinion.progress.ClassPacing;
import dev.pinion.progress.StudentProgress;
import dev.pinion.testing.Browsers;
import dev.pinion.testing.LabLesson;
import dev.pinion.testing.LessonDriver;
import dev.pinion.testing.Server;
import dev.pinion.testing.StageDriver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Measuring and explaining, by a student on their own. */
class LabToolsIT {

    private static Server server;

    @RegisterExtension
    final Browsers browsers = new Browsers();

    @BeforeAll
    static void serve(@TempDir Path lessons) throws IOException {
        Files.writeString(lessons.resolve("lab.md"), LabLesson.OPEN);
        server = Server.start("--lessons", lessons.toString());
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @Test
    void scrubbingShowsThePastAndEarnsAndSpoilsNothing() {
        Page page = browsers.desktop();
        StageDriver stage = LessonDriver.open(page, server, "lab", "throw").stage();
        // In slow motion, so that the goal is still to come on a busy machine.
        stage.button("slow").click();
        stage.setNumber("pace", 5).play().awaitTick(30);
        Locator time = stage.button("seek");
        time.click();
        stage.awaitStatus("paused");
        int reached = Integer.parseInt(time.getAttribute("max"));

        time.fill("24");
        // The scene's own key, which would spoil the goal.
        time.press("ArrowLeft");
        assertThat(stage.element()).hasAttribute("data-tick", Pattern.compile("^2[0-3]$"));
        double t = stage.tick() / 60.0;
        Assertions.assertThat(stage.value("height")).isCloseTo(1 + 6 * t - 5 * t * t, within(1e-3));
        Assertions.assertThat(stage.value("along")).isCloseTo(1 + 5 * t, within(1e-3));
        time.press("Home");
        time.press("End");
        assertThat(stage.element()).hasAttribute("data-tick", String.valueOf(reached));
        stage.awaitGoal("calm", "open");

        stage.element().locator("pinion-plot").click(new Locator.ClickOptions().setPosition(1, 30));
        assertThat(stage.element()).hasAttribute("data-tick", "0");
        stage.button("slow").click();
        stage.play().awaitGoal("calm");
        Assertions.assertThat(server.service(JdbcClient.class)
                        .sql("select recording from attempt where passed")
                        .query(String.class)
                        .single())
                .as("a recording with no input")
                .doesNotContain("set push");
    }

    @Test
    void theInstrumentsWorkByTouchAndByKeyAndTheLastTrailStays() {
        Page page = browsers.phone();
        StageDriver stage = LessonDriver.open(page, server, "lab", "throw").stage();
        stage.play().awaitTick(75).reset();
        stage.setNumber("pace", 4).play().awaitTick(75).pause();
        stage.button("seek").fill("60");
        stage.button("measure").click();
        String withGhost = stage.pixels();
        tool(stage, "ghost").uncheck();
        page.waitForCondition(() -> !stage.pixels().equals(withGhost));
        tool(stage, "ghost").check();

        tool(stage, "ruler").check();
        tool(stage, "protractor").check();
        Locator ruler = page.locator("[data-instrument=ruler]");
        assertThat(ruler).hasText("2.00 m");
        // From (2, 4) to (6, 1), a triangle of 3, 4 and 5.
        stage.swipe(page.locator("[data-grip=ruler-1]"), 6, 1).lift();
        assertThat(ruler).hasText(Pattern.compile("^(4.9[6-9]|5.0[0-4]) m$"));
        // The second arm starts 1.44 m across and 1.5 m up from the centre.
        page.locator("[data-grip=protractor-2]").press("ArrowRight");
        assertThat(page.locator("[data-instrument=protractor]"))
                .hasText("%.1f°".formatted(Math.toDegrees(Math.atan2(1.5, 1.54))));

        tool(stage, "plotted").selectOption("height");
        tool(stage, "against").selectOption("along");
        assertThat(page.locator("pinion-plot[headed] .graph-heading"))
                .hasText(new String[] {"Distance (m)", "Height (m)"});
        stage.awaitStatus("paused").awaitGoal("calm", "open");
        screenshot(page, "lab-tools-phone");
        page.setViewportSize(1366, 860);
        screenshot(page, "lab-tools");
        assertAccessible(page);
    }

    @Test
    void whatARunDidDuringASilentOutageIsThereAfterwards() throws IOException {
        try (var network = new DelayingRelay(server.port(), Duration.ZERO, Duration.ZERO)) {
            Page page = browsers.desktop();
            page.navigate(network.url("/lessons/lab/throw"));
            StageDriver stage = StageDriver.on(page).play().awaitTick(10);
            network.setDown(true);
            int lastSeen = stage.awaitStatus("offline").tick();
            network.setDown(false);
            stage.awaitStatus("playing|ended").awaitTick(lastSeen + 240);

            int missed = lastSeen + 120;
            page.waitForCondition(() -> {
                stage.button("seek").fill(String.valueOf(missed));
                return stage.tick() == missed;
            });
            double t = missed / 60.0;
            Assertions.assertThat(stage.value("height")).isCloseTo(1 + 6 * t - 5 * t * t, within(1e-2));
            stage.button("seek").fill("0");
            stage.awaitReadout("height", height -> height == 1);
        }
    }

    @Test
    void aHalfWrittenAnswerSurvivesAReloadAndAChangeOfComputer() {
        Account ada = server.person("ada", "Ada", Role.STUDENT);
        Page page = server.signIn(browsers.desktop(), ada);
        LessonDriver lesson = LessonDriver.open(page, server, "lab", "why");
        // Too soon for the server to have it.
        lesson.field("reason").fill("The rims move at $v$, so");
        page.reload();
        assertThat(lesson.field("reason")).hasValue("The rims move at $v$, so");
        assertThat(page.locator(".writing-preview .katex")).hasCount(1);
        page.waitForFunction("() => !Object.keys(sessionStorage).some(key => key.startsWith('pinion-writing'))");
        Assertions.assertThat(page.content()).doesNotContain("SECRET");

        Page home = server.signIn(browsers.phone(), ada);
        lesson = LessonDriver.open(home, server, "lab", "why");
        assertThat(lesson.field("reason")).hasValue("The rims move at $v$, so");
        screenshot(home, "question-text-phone");
        assertAccessible(home);
        lesson.handIn("reason", "long ".repeat(401));
        assertThat(lesson.feedback("reason")).containsText("at most 2,000 characters");
        assertThat(lesson.field("reason")).hasValue("long ".repeat(401));
        lesson.handIn("reason", "It has further to go.").awaitCredit("reason", "earned");
        assertThat(lesson.question("reason")).containsText("SECRET The rims move together");
        press(home, "Revise");
        lesson.handIn("reason", "Its rim has further to go.");
        assertThat(page.locator("pinion-writing > pinion-text")).hasText("Its rim has further to go.");
        screenshot(page, "question-text-done");
    }

    @Test
    void aStudentDownloadsTheirPoints() throws IOException {
        Page page = browsers.desktop();
        StageDriver stage = LessonDriver.open(page, server, "lab", "pairs").stage();
        stage.play();
        assertThat(page.locator(".own-points circle")).hasCount(1);

        Download file =
                page.waitForDownload(() -> page.getByText("Download as CSV").click());

        List<String> lines = Files.readAllLines(file.path());
        Assertions.assertThat(file.suggestedFilename()).isEqualTo("lab-pairs.csv");
        Assertions.assertThat(lines).hasSize(2).first().isEqualTo("\uFEFFRun,Ratio of the radii,Spin of B (rad/s)");
        String[] cells = lines.getLast().split(",", -1);
        Assertions.assertThat(Double.parseDouble(cells[2])).isCloseTo(-2 * Double.parseDouble(cells[1]), within(1e-4));
    }

    private static Locator tool(StageDriver stage, String name) {
        return stage.element().locator("[data-tool=" + name + "]");
    }

    @Test
    void twoTabsNeverOverwriteEachOthersWriting() {
        Account bea = server.person("bea", "Bea", Role.STUDENT);
        StepRef why = server.service(Catalog.class).find("lab", "why").orElseThrow();
        StudentProgress progress = server.service(StudentProgress.class);
        Page page = server.signIn(browsers.desktop(), bea);
        Locator field = LessonDriver.open(page, server, "lab", "why").field("reason");
        progress.saveDraft(bea, why, "reason", "From the other tab", List.of());
        field.focus();
        assertThat(field).hasValue("From the other tab");

        progress.saveDraft(bea, why, "reason", "From the other tab, at length", List.of("From the other tab"));
        field.pressSequentially("!");
        assertThat(page.locator(".writing-rival")).containsText("From the other tab, at length");
        Assertions.assertThat(progress.read(bea, why).draft("reason")).contains("From the other tab, at length");
        screenshot(page, "question-text-two-tabs");

        press(page, "Keep mine");
        page.waitForCondition(
                () -> progress.read(bea, why).draft("reason").orElseThrow().contains("!"));
    }

    @Test
    void writingOutlastsASlowNetworkAndBeingSentAway() {
        Account tess = server.person("tess", "Tess", Role.TEACHER);
        Account cal = server.person("cal", "Cal", Role.STUDENT);
        long classId = server.service(Classes.class).create(tess, "9b").id();
        server.service(JoinCodes.class)
                .join(cal, server.service(JoinCodes.class).of(tess, classId).text());
        Catalog catalog = server.service(Catalog.class);
        Supplier<String> stored = () -> server.service(StudentProgress.class)
                .read(cal, catalog.find("lab", "why").orElseThrow())
                .draft("reason")
                .orElse("");
        Page page = server.signIn(browsers.desktop(), cal);
        var lesson = LessonDriver.open(page, server, "lab", "why");
        Locator field = lesson.field("reason");
        var held = new ArrayList<Route>();
        var slow = new AtomicBoolean(true);
        page.route(Pattern.compile("v-r=uidl"), route -> {
            if (slow.get()) {
                held.add(route);
            } else {
                route.resume();
            }
        });

        // Leaving the box sends a draft. The answer to the first comes when the box has that text again.
        for (String text : List.of("One", "One oops")) {
            field.fill(text);
            field.blur();
        }
        field.fill("One");
        slow.set(false);
        held.forEach(Route::resume);
        page.waitForFunction("() => !Object.keys(sessionStorage).some(key => key.startsWith('pinion-writing'))");
        assertThat(field).hasValue("One");
        Assertions.assertThat(stored.get()).isEqualTo("One");

        // So that no draft leaves by the clock.
        page.evaluate("() => { document.querySelector('pinion-writing').draft.save = () => {} }");
        field.fill("One, and the last words");
        server.service(ClassPacing.class)
                .send(tess, classId, catalog.find("lab", "warm").orElseThrow());
        lesson.awaitStep("warm");
        page.waitForCondition(() -> stored.get().equals("One, and the last words"));

        server.service(StudentProgress.class)
                .answer(cal, catalog.find("lab", "why").orElseThrow(), "reason", "Handed in at home");
        page.getByTitle("Step 3").click();
        assertThat(page.locator(".writing-rival")).containsText("Handed in at home");
    }

    @Test
    void aSwipeThatScrollsFromTheTimeLineLeavesTheRunPlaying() {
        Page page = browsers.phone();
        page.setViewportSize(390, 500);
        StageDriver stage =
                LessonDriver.open(page, server, "lab", "pairs").stage().play().awaitTick(20);

        stage.swipe(stage.button("seek"), 3.5, 2.5).lift();

        page.waitForFunction("() => scrollY > 0");
        int tick = stage.tick();
        stage.awaitTick(tick + 10).awaitStatus("playing");
        stage.button("seek").tap();
        stage.awaitStatus("paused");
    }
}
