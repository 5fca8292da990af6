package dev.pinion.ui.playground;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.pinion.testing.Browsers.assertAccessible;
import static dev.pinion.testing.Browsers.screenshot;

import com.microsoft.playwright.Download;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.ColorScheme;
import dev.pinion.catalog.Drafts;
import dev.pinion.catalog.Starter;
import dev.pinion.progress.ClassPacing;
import dev.pinion.progress.StepStatus;
import dev.pinion.testing.LessonDriver;
import dev.pinion.testing.PlaygroundDriver;
import dev.pinion.testing.PlaygroundLesson;
import dev.pinion.testing.StageDriver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Running, checking and downloading code. */
class RunningCodeIT extends PlaygroundClass {
    /** Written as Matter's demos are, with names and strings that a page would trip over. */
    private static final String GAME = """
            const { Bodies, Composite, Engine, Events, Mouse, MouseConstraint, Render, Runner, Vertices } = Matter;
            const engine = Engine.create({ gravity: { y: 0 } });
            const render = Render.create({ element: document.body, engine, options: { wireframes: false } });
            const top = Bodies.rectangle(200, 150, 100, 100);
            var name = Bodies.fromVertices(600, 450, Vertices.fromPath("0 0 90 0 90 90 45 30 0 90"));
            const hand = MouseConstraint.create(engine, { mouse: Mouse.create(render.canvas) });
            Composite.add(engine.world, [top, name, hand]);
            Render.run(render);
            Runner.run(Runner.create(), engine);
            let drawn = false;
            Events.on(render, "afterRender", () => {
              if (!drawn) console.log("drawn", name.parts.length > 2, "<!-- <script> </script> é");
              drawn = true;
            });
            Events.on(hand, "startdrag", ({ body }) => console.log("held", body === top));
            canvas.addEventListener("pointerdown", e => console.log("down", Math.round(e.offsetX / 10), Math.round(e.offsetY / 10)));
            addEventListener("keydown", e => { e.preventDefault(); console.log("key", e.code, e.repeat); });
            addEventListener("keyup", e => console.log("up", e.key));
            """;

    private static final List<String> PLAYED = List.of(
            "drawn true <!-- <script> </script> é", "down 20 15", "held true", "key ArrowDown false", "up ArrowDown");

    @Test
    void aGamePlaysTheSameInTheLessonAndFromItsDownloadedFile(@TempDir Path folder) throws IOException {
        PlaygroundDriver playground = adaOpens("free");
        Page page = playground.page();
        playground.run(GAME);
        assertThat(playground.log()).containsText("drawn");
        Object scrolled = page.evaluate("scrollY");
        play(page, playground.canvas(), () -> assertThat(playground.log()).containsText("held"));
        assertThat(playground.log()).hasText(String.join("\n", PLAYED));
        Assertions.assertThat(page.evaluate("scrollY")).isEqualTo(scrolled);
        screenshot(page, "playground-alone");
        page.keyboard().press("Tab");
        assertThat(playground.log()).isFocused();

        page.context().setOffline(true);
        playground.run();
        assertThat(playground.log()).hasText(PLAYED.getFirst());
        Download download = playground.download();
        Path file = folder.resolve(download.suggestedFilename());
        download.saveAs(file);
        Assertions.assertThat(file).hasFileName("code-free.html");
        Assertions.assertThat(Files.readString(file))
                .contains(
                        GAME.substring(0, GAME.indexOf("<script")),
                        "Liam Brummitt",
                        "Stefan Hedman",
                        "default-src 'none'");

        Page offline = browsers.desktop();
        offline.context().setOffline(true);
        var logged = new ArrayList<String>();
        var requested = new ArrayList<String>();
        offline.onConsoleMessage(message -> logged.add(message.text()));
        offline.onRequest(request -> requested.add(request.url()));
        offline.navigate(file.toUri().toString());
        offline.waitForCondition(() -> !logged.isEmpty());
        Assertions.assertThat(offline.locator("canvas").boundingBox().height).isCloseTo(860, Assertions.within(1.0));
        play(offline, offline.locator("canvas"), () -> offline.waitForCondition(() -> logged.contains("held true")));
        offline.waitForCondition(() -> logged.size() >= PLAYED.size());
        Assertions.assertThat(logged).isEqualTo(PLAYED);
        Assertions.assertThat(requested).containsExactly(file.toUri().toString());
        Assertions.assertThat(offline.evaluate("canvas.getContext('2d').getImageData(200, 150, 1, 1).data[3]"))
                .as("the box is painted")
                .isEqualTo(255);
        screenshot(offline, "playground-downloaded");
        offline.setViewportSize(820, 1180);
        screenshot(offline, "playground-downloaded-tablet");
    }

    private static void play(Page page, Locator canvas, Runnable awaitHold) {
        BoundingBox box = canvas.boundingBox();
        page.mouse().move(box.x + box.width / 4, box.y + box.height / 4);
        page.mouse().down();
        awaitHold.run();
        page.mouse().up();
        page.keyboard().press("ArrowDown");
    }

    @Test
    void errorsShowOnTheirLines() {
        PlaygroundDriver playground = adaOpens("free");
        assertProblem(playground, "let a = 1;\nlet b = ;\nlet c;", 2, "SyntaxError: Unexpected token");
        assertProblem(playground, "// Matter\nimport Matter from 'matter-js';", 2, "needs no import");
        assertProblem(playground, "let a;\n\nmissing();\nlet b;", 3, "missing is not defined");
        assertProblem(playground, "let a;\nMatter.Body.setAngle(undefined, 1);", 2, "TypeError");
        assertProblem(playground, "setTimeout(() => {\n  null.x;\n});", 2, "TypeError");
        assertProblem(playground, "requestAnimationFrame(() => {\n\n  throw 'plain words';\n});", 3, "plain words");
        assertProblem(playground, "(async () => {\n  await 1;\n  alert('Won');\n})();", 3, "Use console.log");
        assertProblem(playground, "let a;\ndocument.createElement('p');", 2, "has no page");
        assertProblem(playground, "console.log('<b>x</b>');\nthrow new Error('<img src=x>');", 2, "<img src=x>");
        assertThat(playground.log()).hasText("<b>x</b>");
        screenshot(playground.page(), "playground-error");
        assertAccessible(playground.page());

        playground.page().keyboard().press("Tab");
        playground.page().keyboard().press("Enter");
        playground.page().keyboard().press("Home");
        playground.page().keyboard().type("//");
        assertThat(playground.element().locator(".playground-message")).hasCount(0);
        playground.page().keyboard().press("Control+Enter");
        playground.awaitState("running");
        assertThat(playground.problem()).hasCount(0);
        assertThat(playground.editor()).isFocused();
    }

    private static void assertProblem(PlaygroundDriver playground, String code, int line, String words) {
        playground.run(code);
        assertThat(playground.problem()).hasText(Pattern.compile("^Line " + line + " .*" + words));
        assertThat(playground.editor().locator(".playground-bad-line"))
                .hasText(code.lines().toList().get(line - 1));
        assertThat(playground.editor().locator(".playground-message")).containsText(words);
        playground.awaitState("failed");
    }

    @Test
    void checksArePracticeAndTheSceneKeepsOutOfTheWay() {
        PlaygroundDriver playground = adaOpens("wall");
        Page page = playground.page();
        StageDriver stage = StageDriver.on(page);
        assertThat(playground.canvas()).hasCount(0);
        assertThat(page.locator(".player-watched")).containsText("Tess may read your code");
        screenshot(page, "playground-idle");
        playground.run().awaitChecks(1, 2);
        assertThat(playground.checks().last()).containsText("The ball came out on the other side.");
        screenshot(page, "playground-desktop");
        assertAccessible(page);
        BoundingBox editor = page.locator(".playground-editor").boundingBox();
        BoundingBox canvas = playground.canvas().boundingBox();
        Assertions.assertThat(canvas.x).isGreaterThan(editor.x + editor.width);
        Assertions.assertThat(canvas.x + canvas.width - editor.x).isGreaterThan(1200);

        playground
                .run("function build() {\n  return missing;\n}\nconst check = 1, holds = 2;")
                .awaitChecks(0, 2);
        assertThat(playground.checks().first()).containsText("missing is not defined Line 2");
        String starter = at("wall").step().playground().orElseThrow().code();
        playground
                .run(starter.replace("610, 300, 10, 400", "660, 300, 200, 400"))
                .awaitChecks(2, 2)
                .awaitSaving("saved");
        Assertions.assertThat(progress().read(ada, at("wall")).status()).isEqualTo(StepStatus.OPEN);

        playground.editor().press("ArrowLeft");
        server.service(ClassPacing.class).pause(tess, schoolClass.id());
        playground.awaitState("stopped");
        Assertions.assertThat(stage.tick())
                .as("the scene's tick, after its key in the editor")
                .isZero();
    }

    @Test
    void aSceneAboveItNeverCoversIt() {
        PlaygroundDriver playground = adaOpens("after").run().awaitState("running");
        BoundingBox stage = StageDriver.on(playground.page()).element().boundingBox();

        Assertions.assertThat(playground.page().evaluate("scrollY > 0")).isEqualTo(true);
        Assertions.assertThat(stage.y + stage.height)
                .isLessThan(playground.element().boundingBox().y);
        screenshot(playground.page(), "playground-below-scene");
    }

    @Test
    void itIsStackedOnSmallScreensAndLoadsOnlyWhereItIs() {
        Page page = server.signIn(browsers.phone(ColorScheme.DARK), ada);
        var requested = new ArrayList<String>();
        page.onRequest(request -> requested.add(request.url()));
        LessonDriver.open(page, server, PlaygroundLesson.ID, "rest");
        Assertions.assertThat(requested).isNotEmpty().noneMatch(url -> url.matches(".*(playground|sandbox).*"));

        // The frame fails to load with the step, as on bad Wi-Fi.
        page.route("**/sandbox.html", route -> route.abort(), new Page.RouteOptions().setTimes(1));
        page.getByTitle("Step 2").click();
        PlaygroundDriver playground = PlaygroundDriver.on(page).run().awaitChecks(1, 2);
        assertThat(playground.canvas()).isInViewport();
        Assertions.assertThat(playground.canvas().boundingBox().y)
                .isGreaterThan(playground.editor().boundingBox().y);
        Assertions.assertThat(page.evaluate("document.documentElement.scrollWidth"))
                .isEqualTo(390);
        screenshot(page, "playground-phone");
        playground.button("stop").click();
        playground.awaitState("stopped");
        assertAccessible(page);
        page.setViewportSize(820, 1180);
        screenshot(page, "playground-tablet");
    }

    @Test
    void theStudioPreviewsAndRunsTheStarter() {
        var drafts = server.service(Drafts.class);
        var draft = drafts.create(tess, "Walls");
        drafts.save(tess, draft.id(), draft.version(), Starter.PLAYGROUND.text());
        Page page = server.signIn(browsers.desktop(), tess);
        page.navigate(server.url("/studio/" + draft.id()));

        PlaygroundDriver playground = PlaygroundDriver.on(page).run().awaitChecks(1, 2);
        assertThat(page.locator("pinion-editor .cm-line span")
                        .getByText("function", new Locator.GetByTextOptions().setExact(true))
                        .first())
                .isVisible();
        screenshot(page, "playground-studio");
        playground.run("console.log('Only a try');").awaitSaving("saved");
        assertThat(playground.log()).hasText("Only a try");
        Assertions.assertThat(server.service(JdbcClient.class)
                        .sql("select code from playground_code")
                        .query(String.class)
                        .list())
                .noneMatch(code -> code.contains("Only a try"));
    }
}
