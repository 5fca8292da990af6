package dev.pinion.ui.studio;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.pinion.ui.studio.StudioDriver.awaitSaved;
import static dev.pinion.ui.studio.StudioDriver.press;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import dev.pinion.account.Account;
import dev.pinion.account.Role;
import dev.pinion.catalog.Catalog;
import dev.pinion.catalog.Draft;
import dev.pinion.catalog.Drafts;
import dev.pinion.scene.Scene;
import dev.pinion.scene.part.PartType;
import dev.pinion.testing.AccountForms;
import dev.pinion.testing.Browsers;
import dev.pinion.testing.BuilderDriver;
import dev.pinion.testing.LessonDriver;
import dev.pinion.testing.Server;
import dev.pinion.testing.StageDriver;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A teacher builds scenes by dragging, and the text follows. */
class SceneBuildingIT {
    private static final String LESSON = """
            # Shapes

            ## First {#first}

            ```scene
            controls:
              height: {min: 1, max: 4, step: 0.5, value: 3}
            parts:
              # The ground.
              floor: {type: box, at: [4, 0.1], size: [8, 0.2], static: true}
              ball:
                type: circle
                at: [2,   height]   # follows the slider
                radius: 0.30
              crate: {type: box, at: [5, 2], size: [1, 0.6]}
              motor: {type: gear, at: [6.5, 3.5], radius: 0.5, motor: 1}
            ```

            ## Second {#second}

            ```scene
            extends: first
            ```

            ## Third {#third}

            Only words.
            """;

    @AutoClose
    private static final Server server = Server.startWithTestLessons();

    private static final AtomicInteger TESTS = new AtomicInteger();

    @RegisterExtension
    final Browsers browsers = new Browsers();

    private final Account tess = server.person("tess" + TESTS.incrementAndGet(), "Tess", Role.TEACHER);
    private Page page;
    private StageDriver stage;
    private BuilderDriver builder;

    @Test
    void aLessonIsMadeAndPublishedWithoutTypingAnyYaml() {
        page = server.signIn(browsers.desktop(), tess);
        page.navigate(server.url("/studio"));
        press(page, "New lesson");
        AccountForms.entry(page, "Title").fill("Shortcut");
        press(page, "Create");
        build("drop");

        builder.drag(4, 4, 1, 3).type("restitution", "0").field("drag").check();
        builder.add("spline", 1.3, 1.5).dragGrip("point-1", 1, 0.8).dragGrip("point-2", 1.9, 1.9);
        builder.add("portal", 3.5, 1).drag(5.1, 1, 6.5, 2.5);
        builder.add("zone", 6.5, 3.5).type("label", "shelf").type("duration", "30");
        stage.button("goals").click();
        builder.click(1.03, 0.82);
        Browsers.assertAccessible(page);
        Browsers.screenshot(page, "build-scene");
        stage.button("add-goal").click();
        assertThat(stage.goal("reach")).containsText("Get the ball into the shelf");

        press(page, "Try it");
        StageDriver trial = StageDriver.on(page).awaitStatus("playing").reset();
        press(page, "Use this run as the solution");
        assertThat(page.getByText("Play the scene until its goals are met")).isVisible();
        dropIntoPortal(trial);
        press(page, "Use this run as the solution");
        assertThat(page.getByText("This run is now the solution.")).isVisible();
        awaitSaved(page);
        press(page, "Publish");
        press(page, "Publish now");
        assertThat(page.locator(".studio-badge")).hasText("Published");

        Scene scene = server.service(Catalog.class)
                .find("shortcut", "drop")
                .orElseThrow()
                .step()
                .scene()
                .orElseThrow();
        Assertions.assertThat(scene.parts().values())
                .extracting(part -> part.type())
                .contains(PartType.SPLINE, PartType.PORTAL, PartType.ZONE);
        page = browsers.desktop();
        dropIntoPortal(
                LessonDriver.open(page, server, "shortcut", "drop").stage().reset());
    }

    private void dropIntoPortal(StageDriver play) {
        Locator ball = play.body("ball");
        play.press(ball).moveTo(1, 3.2).moveTo(3.5, 3);
        page.waitForCondition(() -> Math.abs(play.position(ball)[0] - 3.5) < 0.02);
        play.awaitTick(play.tick() + 30).release().awaitGoal("reach");
    }

    @Test
    void eachActIsTheSmallestEditAndOneUndoAndLeavesExpressionsAlone() {
        open(browsers.desktop());

        builder.drag(2, 3, 3.02, 1.5);
        String moved = LESSON.replace("[2,   height]", "[3,   height]");
        assertText(moved);
        assertThat(builder.notice()).containsText("at: height");
        assertThat(builder.field("y")).hasValue("height");
        assertThat(page.locator(".cm-activeLineGutter.cm-gutterElement").first())
                .hasText("11");

        builder.click(5, 2).dragGrip("turn", 4, 3);
        assertText(moved.replace("[1, 0.6]}", "[1, 0.6], angle: 45deg}"));
        page.keyboard().press("Control+z");
        assertText(moved);
        stage.button("undo").click();
        assertText(LESSON);

        page.locator(".cm-line", new Page.LocatorOptions().setHasText("radius: 0.30"))
                .click();
        assertThat(builder.part("ball")).hasAttribute("aria-pressed", "true");
        builder.grip("size").press("ArrowRight");
        String larger = LESSON.replace("0.30", "0.35");
        assertText(larger);

        builder.click(5, 2).field("friction").focus();
        builder.typeSlowly("0,4", "0.75", "Heavy: crate");
        assertText(larger.replace("0.6]}", "0.6], friction: 0.4, restitution: 0.75, label: \"Heavy: crate\"}"));
    }

    @Test
    void removingTakesOnlyWhatNeedsThePartAndAsksBeforeAnExpressionIsLost() {
        String lesson = """
                ## First {#first}
                ```scene
                gravity: [0, 0]
                given:
                  wanted: {pick: [2]}
                controls:
                  pace: {min: 0, max: 3, step: 1, value: 0}
                parts:
                  a: {type: circle, at: [1, 1], radius: 0.3, drag: true}
                  b: {type: circle, at: [3, 1], radius: 0.3, drag: true, velocity: [pace, 0]}
                  c: &disc {type: circle, at: [5, 3], radius: 0.3}
                  d: *disc
                  e: {type: circle, at: [7, 3], radius: 0.3}
                goals:
                  go: {text: Go, when: b.vx > 1}
                solution:
                  set: {pace: wanted} # any will do
                  inputs:
                    - {at: 1, drag: a, to: [1, 2]}
                    - {at: 2, drag: b, to: [1, 2]} # stays
                wrong:
                  - inputs: [{at: 1, drag: a, to: [1, 2]}]
                  - set: {pace: 1}
                ```
                ## Second
                ```scene
                extends: first
                parts:
                  e: {at: [7, 4]}
                ```
                """;
        open(browsers.desktop(), lesson);

        Map.of("b", "goals › go", "c", "YAML alias", "e", "the later step “second”")
                .forEach((part, reason) -> {
                    builder.part(part).press("Delete");
                    assertThat(builder.notice()).containsText(reason);
                });
        builder.part("a").press("Delete");
        assertThat(builder.notice()).containsText("what the solution did with it");
        String without = lesson.replaceAll("(?m)^.*(  a:|drag: a).*\n", "");
        assertText(without);

        stage.awaitStatus("ready").setNumber("pace", 3).play().awaitGoal("go");
        press(page, "Use this run as the solution");
        assertThat(page.getByText("has the expression wanted")).isVisible();
        assertText(without);
        press(page, "Replace");
        assertThat(page.locator("pinion-editor .cm-content")).containsText("set: {pace: 3}");
    }

    @Test
    void aTrialBuildOutlastsEditsAndASolutionThatNoLongerFitsStopsNothing() {
        String lesson = """
                ## First {#first}
                ```scene
                controls:
                  build: {kit: {plank: 1, ball: 1}, within: [1, 1, 7, 4]}
                parts:
                  floor: {type: box, at: [4, 0.1], size: [8, 0.2], static: true}
                goals:
                  any: {text: Place something, when: build.count > 0}
                solution:
                  set:
                    build: [{type: plank, points: [[2, 2], [3, 2]]}]
                ```
                """;
        open(browsers.desktop(), lesson);
        builder.part("build").focus();
        builder.type("kit-plank", "0");
        assertThat(page.locator("pinion-editor footer")).containsText("The kit has no planks");

        press(page, "Try it");
        assertThat(page.locator("pinion-scene-editor")).hasCount(0);
        StageDriver trial = StageDriver.on(page);
        var kit = new BuilderDriver(page, trial).add("ball", 4, 3);
        assertThat(kit.tool("plank")).hasCount(0);
        trial.play().awaitGoal("any").awaitTick(90);
        press(page, "Use this run as the solution");

        assertThat(page.locator("pinion-editor footer")).containsText("No errors");
        assertThat(page.locator("pinion-editor .cm-content")).containsText("{type: ball, at: [4, 3], radius: 0.2}");
        assertThat(kit.part("ball 1")).hasAttribute("data-at", "4 3");
        press(page, "Start over");
        assertThat(kit.tool("ball")).hasAccessibleName("Ball, 1 left");
    }

    @Test
    void theOtherLinksAndGoalsAreWrittenAsTheFormatHasThem() {
        open(browsers.desktop());

        builder.tool("weld").click();
        builder.click(2, 3).click(5, 2).tool("pin").click();
        builder.click(5.3, 2.2).click(4, 4.5).tool("rope").click();
        builder.click(2, 3).click(2, 4.5);
        stage.button("goals").click();
        builder.field("goal-kind").selectOption("touch");
        stage.button("add-goal").click();
        stage.button("goals").click();
        builder.field("goal-kind").selectOption("slow");
        stage.button("add-goal").click();

        assertText(LESSON.replace("motor: 1}", """
                motor: 1}
                  weld: {type: weld, bodies: [ball, crate]}
                  pin: {type: pin, bodies: [crate], at: [5.3, 2.2]}
                  rope: {type: rope, bodies: [ball], anchors: [[0, 0], [2, 4.5]]}
                goals:
                  touch: {text: Make the ball touch the floor, when: "touching(ball, floor)"}
                  slow: {text: Keep the ball under 2 m/s for 5 s, when: t >= 5, unless: ball.speed > 2}
                solution: {}"""));
    }

    @Test
    void portalsThatLoseTheirPartnersGetEachOther() {
        open(browsers.desktop());

        builder.add("portal", 1, 1).add("portal", 1, 4.5).tool("pair").click();
        builder.click(1, 1).click(2.6, 4.5);

        assertThat(builder.notice()).hasText("“orange” and “blue2” now lead to each other.");
        assertThat(builder.field("to")).hasValue("orange2");
    }

    @Test
    void gearsSnapIntoMeshAndBodiesAreJoined() {
        open(browsers.desktop());

        builder.add("gear", 5.44, 3.5);
        String gear = "motor: 1}\n  gear: {type: gear, at: [5.5, 3.5], radius: 0.5}";
        assertText(LESSON.replace("motor: 1}", gear + "\n  mesh: {type: mesh, gears: [motor, gear]}"));
        builder.drag(5.5, 3.5, 4, 4).part("gear").press("Delete");
        assertText(LESSON);

        builder.tool("spring").click();
        builder.click(5.3, 2).click(5, 4.5);
        builder.tool("rod").press("Enter");
        builder.part("ball").press("Enter");
        builder.part("crate").press("Enter");
        assertText(LESSON.replace("motor: 1}", """
                motor: 1}
                  spring: {type: spring, bodies: [crate], anchors: [[0.3, 0], [5, 4.5]], stiffness: 10}
                  rod: {type: rod, bodies: [ball, crate]}"""));
        builder.click(5.4, 1.8).part("crate").press("Delete");
        assertText(LESSON.replaceAll("  crate.*\n", ""));
    }

    @Test
    void anInheritedPartGetsAnOverrideByTouch() {
        open(browsers.tablet());
        page.locator(".cm-line", new Page.LocatorOptions().setHasText("extends"))
                .tap();
        stage = StageDriver.on(page, "second");
        builder = new BuilderDriver(page, stage);

        stage.swipe(builder.part("ball").locator(".builder-target"), 1, 3).lift();
        assertThat(builder.part("ball")).hasAttribute("data-at", "1 3");
        builder.part("crate").locator(".builder-target").tap();
        Browsers.screenshot(page, "build-scene-tablet");
        stage.button("remove").tap();
        String second =
                LESSON.replace("extends: first", "extends: first\nparts:\n  ball: {at: [1, height]}\n  crate: null");
        assertText(second);

        page.locator(".cm-line", new Page.LocatorOptions().setHasText("Only words"))
                .tap();
        press(page, "Add a scene");
        new BuilderDriver(page, StageDriver.on(page, "third")).tool("kit").tap();
        assertThat(page.locator("pinion-editor .cm-content"))
                .containsText(Pattern.compile("Only words.*kit: \\{plank: 2}"));
    }

    private void open(Page blank) {
        open(blank, LESSON);
    }

    private void open(Page blank, String lesson) {
        Drafts drafts = server.service(Drafts.class);
        Draft draft = drafts.create(tess, "Shapes " + TESTS.get());
        drafts.save(tess, draft.id(), draft.version(), lesson);
        page = server.signIn(blank, tess);
        page.navigate(server.url("/studio/" + draft.id()));
        build("first");
    }

    private void build(String step) {
        StageDriver.on(page, step);
        press(page, "Build");
        assertThat(page.locator("pinion-scene-editor .builder-part").first()).isAttached();
        stage = StageDriver.on(page, step).awaitStatus("ready");
        builder = new BuilderDriver(page, stage);
    }

    private void assertText(String expected) {
        awaitSaved(page);
        Assertions.assertThat(page.locator("pinion-editor").evaluate("editor => editor.view.state.doc.toString()"))
                .isEqualTo(expected);
        assertThat(page.locator("pinion-editor footer")).containsText("No errors");
    }
}
