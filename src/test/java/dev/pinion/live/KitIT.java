package dev.pinion.live;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Page;
import dev.pinion.account.Account;
import dev.pinion.account.Accounts;
import dev.pinion.account.Role;
import dev.pinion.catalog.Catalog;
import dev.pinion.catalog.StepRef;
import dev.pinion.classroom.Classes;
import dev.pinion.classroom.JoinCodes;
import dev.pinion.geometry.Vec;
import dev.pinion.progress.ProgressMerge;
import dev.pinion.progress.SavedBuild;
import dev.pinion.progress.StudentProgress;
import dev.pinion.scene.Setting;
import dev.pinion.scene.kit.KitPartType;
import dev.pinion.scene.kit.PlacedPart;
import dev.pinion.testing.Browsers;
import dev.pinion.testing.BuilderDriver;
import dev.pinion.testing.LessonDriver;
import dev.pinion.testing.Server;
import dev.pinion.testing.StageDriver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Students build from a kit. */
class KitIT {
    private static final String LESSON = """
            # Building

            ## Get it home {#home}

            The ball falls straight down. Build something that takes it to the green zone.

            ```scene
            duration: 5
            controls:
              build:
                label: Your parts
                kit: {plank: {count: 1, length: 2.5}, portal: 1, spline: 1, gear: 2}
                within: [0.5, 0.5, 7.5, 4]
            parts:
              floor: {type: box, at: [4, 0.1], size: [8, 0.2], static: true}
              ball: {type: circle, at: [1, 4.5], radius: 0.15, trail: true}
              motor: {type: gear, at: [4, 4], radius: 0.4, motor: 1}
              home: {type: zone, at: [7, 0.7], size: [1, 1], color: green}
            goals:
              home: {text: Get the ball home, when: "inside(ball, home)", hints: [A slope would do.]}
            solution:
              set:
                build: [{type: plank, points: [[0.5, 3.5], [2.5, 2.5]]}]
            ```
            """;

    /** Sets a build over a socket of its own, plays, and gives back what it was refused and how the goal ends. */
    private static final String FORGE = """
            parts => new Promise(resolve => {
              const socket = new WebSocket(`ws://${location.host}/live`);
              const send = message => socket.send(JSON.stringify(message));
              let refusal;
              socket.onopen = () => {
                send({ type: "open", lesson: "building", step: "home", resume: "" });
                send({ type: "set", control: "build", value: { parts: JSON.parse(parts) } });
                for (let tick = 0; tick < 300; tick++) send({ type: "step" });
              };
              socket.onmessage = ({ data }) => {
                const message = typeof data === "string" ? JSON.parse(data) : {};
                if (message.type === "refused") refusal = message.message;
                if (message.status === "ended") resolve([refusal ?? "", message.goals[0].status]);
              };
            })""";

    private static final String ASKS_TO_STAY = "!dispatchEvent(new Event('beforeunload', { cancelable: true }))";

    @AutoClose
    private static Server server;

    @RegisterExtension
    final Browsers browsers = new Browsers();

    @BeforeAll
    static void serve(@TempDir Path lessons) throws IOException {
        Files.writeString(lessons.resolve("building.md"), LESSON);
        server = Server.start("--lessons", lessons.toString());
    }

    private static StageDriver open(Page page) {
        return LessonDriver.open(page, server, "building", "home").stage();
    }

    @Test
    void aStudentFindsAWayOfTheirOwnAndTheTeacherWatchesAndReplaysIt() {
        Account tess = server.person("tess", "Tess", Role.TEACHER);
        Account ada = server.person("ada", "Ada", Role.STUDENT);
        long classId = server.service(Classes.class).create(tess, "9b").id();
        JoinCodes codes = server.service(JoinCodes.class);
        codes.join(ada, codes.of(tess, classId).text());
        Page page = server.signIn(browsers.desktop(), ada);
        StageDriver stage = open(page);
        var builder = new BuilderDriver(page, stage);
        Page teacher = server.signIn(browsers.desktop(), tess);
        teacher.navigate(server.url("/classes/" + classId + "/wall"));
        String emptyTile = tile(teacher);

        builder.add("portal", 1, 2).drag(2.6, 2, 7, 3).dragGrip("turn", 7, 2);
        assertThat(builder.field("angle")).hasValue("-90");
        assertThat(builder.tool("portal")).hasAccessibleName("Portals, 0 left");
        Browsers.assertAccessible(page);
        Browsers.screenshot(page, "kit");
        teacher.waitForCondition(() -> !tile(teacher).equals(emptyTile));
        stage.play().awaitGoal("home").reset();

        teacher.navigate(server.url(
                "/classes/%d/progress/work?student=%d&lesson=building&step=home".formatted(classId, ada.id())));
        StageDriver replay = StageDriver.on(teacher);
        replay.play().awaitGoal("home");
        assertThat(teacher.locator(".work-inputs"))
                .containsText("Your parts = portal facing 90° at [1, 2]; portal facing -90° at [7, 3]");
        assertThat(replay.element().locator(".problem, .builder")).hasCount(0);
        assertThat(teacher.locator("pinion-picture")).hasAttribute("still", Pattern.compile("portal 2"));
        Browsers.screenshot(teacher, "kit-replay");
        teacher.setViewportSize(820, 1180);
        Browsers.screenshot(teacher, "kit-replay-tablet");

        page.reload();
        assertThat(new BuilderDriver(page, StageDriver.on(page)).part("portal 2"))
                .hasAttribute("data-at", "7 3");
    }

    private static String tile(Page teacher) {
        assertThat(teacher.locator("pinion-tile")).hasAttribute("data-tick", "0");
        teacher.evaluate("() => new Promise(painted => requestAnimationFrame(() => requestAnimationFrame(painted)))");
        return (String) teacher.locator("pinion-tile canvas").evaluate("canvas => canvas.toDataURL()");
    }

    @Test
    void aForgedBuildWithTooManyPartsEarnsNothing() {
        Account eve = server.person("eve", "Eve", Role.STUDENT);
        Page page = server.signIn(browsers.desktop(), eve);
        open(page);
        String plank = "{\"type\": \"plank\", \"points\": [[0.5, 3.5], [2.5, 2.5]], \"degrees\": 0, \"radius\": 0}";

        Assertions.assertThat(page.evaluate(FORGE, "[" + plank + "," + plank + "]"))
                .isEqualTo(List.of("The kit has only 1 plank", "open"));
        Assertions.assertThat(server.service(JdbcClient.class)
                        .sql("select count(*) from completion join visit on id = visit_id where account_id = ?")
                        .param(eve.id())
                        .query(Integer.class)
                        .single())
                .isZero();

        page.evaluate(FORGE, "[" + plank + "]");
        StageDriver.on(page).awaitGoal("home");
    }

    @Test
    void partsKeepToTheKitByTouchAndByKey() {
        Page page = browsers.tablet();
        StageDriver stage = open(page);
        var builder = new BuilderDriver(page, stage);

        builder.tool("plank").tap();
        stage.swipe(builder.grip("point-0"), 0, 2.3).lift();
        assertThat(builder.notice()).hasText("A plank may be at most 2.5 m long.");
        assertThat(builder.field("x")).hasValue("2.3");
        stage.swipe(builder.part("plank 1").locator(".builder-target"), 0, 3).lift();
        assertThat(builder.part("plank 1")).hasAttribute("data-at", "1.75 3");

        builder.tool("gear").tap();
        stage.swipe(builder.part("gear 1").locator(".builder-target"), 4, 3.03).lift();
        assertThat(builder.part("gear 1")).hasAttribute("data-at", Pattern.compile("^(4|3.99\\d?|4.00\\d) 3.1$"));
        builder.type("radius", "0.7");
        assertThat(builder.field("y")).hasValue("2.9");
        builder.type("radius", "0.5").part("gear 1").press("ArrowDown");
        assertThat(builder.field("y")).hasValue("3");
        builder.part("plank 1").press("Enter");
        assertThat(builder.field("x")).isFocused();
        page.keyboard().press("Escape");
        assertThat(builder.part("plank 1")).isFocused();
        builder.grip("point-0").press("Delete");
        assertThat(builder.notice()).hasText("“plank 1” has no point to spare.");
        builder.tool("spline").tap();
        stage.button("add-point").tap();
        Browsers.screenshot(page, "kit-tablet");

        stage.play().awaitTick(10);
        assertThat(builder.parts()).hasCount(0);
        stage.button("build").tap();
        builder.part("plank 1").press("Delete");
        assertThat(builder.parts()).hasCount(2);
        page.keyboard().press("Control+z");
        assertThat(builder.parts()).hasCount(3);
        stage.button("start-over").tap();
        stage.button("clear").press("Enter");
        assertThat(builder.parts()).hasCount(0);
        stage.button("undo").tap();
        assertThat(stage.element().locator(".problem")).hasCount(0);
        page.setViewportSize(390, 844);
        Browsers.screenshot(page, "kit-phone");
    }

    @Test
    void aSolutionThatIsShownNeverBecomesTheStudentsBuild() {
        Page page = browsers.desktop();
        StageDriver stage = open(page);
        var builder = new BuilderDriver(page, stage).add("gear", 6, 2);
        var lesson = new LessonDriver(page);
        lesson.nextHint(lesson.goalHelp());
        lesson.showMe(lesson.goalHelp()).click();
        stage.awaitGoal("home", "assisted").awaitTick(30);
        assertThat(builder.tool("plank")).hasAccessibleName("Plank, 0 left");

        builder.tool("spline").click();

        assertThat(builder.part("gear 1")).hasAttribute("data-at", "6 2");
        assertThat(builder.parts()).hasCount(1);
    }

    @Test
    void aSecondTabTakesUpTheBuildAndDoesNotOverwriteIt() {
        Page first = browsers.desktop();
        var one = new BuilderDriver(first, open(first));
        Page second = first.context().newPage();
        var other = new BuilderDriver(second, open(second));

        one.tool("plank").click();
        assertThat(other.part("plank 1")).isAttached();
        other.tool("gear").click();

        assertThat(one.parts()).hasCount(2);
        assertThat(StageDriver.on(first).button("undo")).isDisabled();

        StageDriver.on(second).button("remove").dblclick();
        assertThat(one.parts()).hasCount(1);
        assertThat(StageDriver.on(second).button("clear")).hasCount(0);
    }

    @Test
    void aMergeKeepsBothBuildsAndPartsThatNoLongerFitAreCounted() {
        Account bea = server.person("bea", "Bea", Role.STUDENT);
        Account guest = server.service(Accounts.class).createGuest();
        var gear = new PlacedPart(KitPartType.GEAR, List.of(new Vec(6, 2)), 0, 0.5);
        var ball = new PlacedPart(KitPartType.BALL, List.of(new Vec(3, 2)), 0, 0.2);
        save(bea, List.of(gear, ball));
        save(guest, List.of(new PlacedPart(KitPartType.PLANK, List.of(new Vec(1, 2), new Vec(2, 2)), 0, 0)));
        server.service(ProgressMerge.class).move(guest, bea);

        Page page = server.signIn(browsers.desktop(), bea);
        StageDriver stage = open(page);
        var builder = new BuilderDriver(page, stage);
        assertThat(page.locator(".builder-news")).containsText("1 of your parts no longer fits");
        Browsers.screenshot(page, "kit-two-builds");
        stage.button("swap").click();
        assertThat(builder.parts()).hasAttribute("data-part", "plank 1");
        // The second spare is the same build with its ball, which this kit leaves out.
        page.waitForCondition(() -> server.service(StudentProgress.class)
                .read(bea, home())
                .savedBuild()
                .map(SavedBuild::spares)
                .equals(Optional.of(Collections.nCopies(2, new Setting.Build(List.of(gear))))));

        page.reload();
        stage.button("swap").first().click();
        assertThat(builder.parts()).hasAttribute("data-part", "gear 1");
    }

    private static void save(Account student, List<PlacedPart> parts) {
        StudentProgress progress = server.service(StudentProgress.class);
        progress.open(student, home());
        progress.saveSettings(student, home(), Map.of("build", new Setting.Build(parts)));
    }

    private static StepRef home() {
        return server.service(Catalog.class).find("building", "home").orElseThrow();
    }

    @Test
    void whatIsPlacedDuringASilentOutageIsKept() throws IOException {
        try (var network = new DelayingRelay(server.port(), Duration.ZERO, Duration.ZERO)) {
            Page page = browsers.desktop();
            page.navigate(network.url("/lessons/building/home"));
            StageDriver stage = StageDriver.on(page);
            var builder = new BuilderDriver(page, stage);

            network.setDown(true);
            builder.add("plank", 1.4, 3).dragGrip("point-1", 2.5, 2);
            stage.awaitStatus("offline");
            Assertions.assertThat(page.evaluate(ASKS_TO_STAY)).isEqualTo(true);
            network.setDown(false);

            stage.awaitStatus("ready").play().awaitGoal("home");
            Assertions.assertThat(page.evaluate(ASKS_TO_STAY)).isEqualTo(false);
        }
    }
}
