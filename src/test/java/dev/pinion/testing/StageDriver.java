package dev.pinion.testing;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.google.gson.Gson;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Mouse;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.DoublePredicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Works the {@code <pinion-stage>} of a page as a student would. Points are in the scene's metres. */
public final class StageDriver {
    private static final Pattern CONNECTED = Pattern.compile("held|class-paused|ready|waiting|playing|paused|ended");
    private static final int DRAG_STEPS = 8;

    private record Pixel(double x, double y) {}

    private final Page page;
    private final Locator stage;
    private @Nullable CDPSession touchScreen;

    private StageDriver(Page page, Locator stage) {
        this.page = page;
        this.stage = stage;
        assertThat(stage).hasAttribute("data-status", CONNECTED);
    }

    /** Waits until the page's scene is drawn. */
    public static StageDriver on(Page page) {
        return new StageDriver(page, page.locator("pinion-stage"));
    }

    /** Waits until this step's scene is drawn, which is safe while the page is still leaving another step. */
    public static StageDriver on(Page page, String stepId) {
        return new StageDriver(page, page.locator("pinion-stage[step='" + stepId + "']"));
    }

    public Locator element() {
        return stage;
    }

    /** One of play, pause, step, reset, slow, look-inside and full-screen. */
    public Locator button(String action) {
        return find("action", action);
    }

    public Locator control(String id) {
        return find("control", id);
    }

    public Locator handle(String id) {
        return find("handle", id);
    }

    /** What takes the focus for a body that can be dragged. */
    public Locator body(String id) {
        return find("body", id);
    }

    public Locator goal(String id) {
        return find("goal", id);
    }

    public Locator readout(String id) {
        return find("readout", id);
    }

    public StageDriver play() {
        button("play").click();
        return awaitStatus("playing|ended");
    }

    public StageDriver pause() {
        button("pause").click();
        return awaitStatus("paused");
    }

    public StageDriver reset() {
        button("reset").click();
        awaitStatus("ready");
        // The bodies' targets move only when the next frame is painted.
        stage.evaluate("() => new Promise(requestAnimationFrame)");
        return this;
    }

    /** Types into a slider's number field. */
    public StageDriver setNumber(String control, double value) {
        return enter(control(control).locator("[type=number]"), Double.toString(value));
    }

    public StageDriver typeFormula(String control, String formula) {
        return enter(control(control).locator("[type=text]"), formula);
    }

    public StageDriver choose(String control, String option) {
        Locator list = control(control).locator("select");
        if (list.count() > 0) {
            list.selectOption(option);
        } else {
            control(control).locator("[value='" + option + "']").check();
        }
        return this;
    }

    public StageDriver setSwitch(String control, boolean on) {
        control(control).locator("[role=switch]").setChecked(on);
        return this;
    }

    /** Presses the mouse on a hold button, a handle or a body, and keeps it down. */
    public StageDriver press(Locator target) {
        Pixel at = centreOf(target);
        page.mouse().move(at.x(), at.y());
        page.mouse().down();
        return this;
    }

    public StageDriver moveTo(double x, double y) {
        Pixel to = pixelOf(x, y);
        page.mouse().move(to.x(), to.y(), new Mouse.MoveOptions().setSteps(DRAG_STEPS));
        return this;
    }

    public StageDriver release() {
        page.mouse().up();
        return this;
    }

    public StageDriver dragHandle(String id, double x, double y) {
        return press(handle(id)).moveTo(x, y).release();
    }

    /** Puts a finger on each of these, and keeps it there. The page must have a touch screen. */
    public StageDriver touch(Locator... targets) {
        finger("touchStart", Arrays.stream(targets).map(StageDriver::centreOf).toList());
        return this;
    }

    /** Puts a finger on something and slides it to a point, without lifting it. */
    public StageDriver swipe(Locator target, double x, double y) {
        Pixel from = centreOf(target);
        Pixel to = pixelOf(x, y);
        finger("touchStart", List.of(from));
        for (int step = 1; step <= DRAG_STEPS; step++) {
            double share = (double) step / DRAG_STEPS;
            var at = new Pixel(from.x() + (to.x() - from.x()) * share, from.y() + (to.y() - from.y()) * share);
            finger("touchMove", List.of(at));
        }
        return this;
    }

    public StageDriver lift() {
        finger("touchEnd", List.of());
        return this;
    }

    /** A regular expression over connecting, held, ready, waiting, playing, paused, ended, offline and closed. */
    public StageDriver awaitStatus(String status) {
        assertThat(stage).hasAttribute("data-status", Pattern.compile("^(" + status + ")$"));
        return this;
    }

    /** Waits for the goal's tick mark, earned without "Show me". */
    public StageDriver awaitGoal(String id) {
        return awaitGoal(id, "done");
    }

    /** One of open, ruled-out, checking, failed-trial, saving, unsaved, done and assisted. */
    public StageDriver awaitGoal(String id, String status) {
        assertThat(goal(id)).hasAttribute("data-status", status);
        return this;
    }

    public StageDriver awaitTick(int least) {
        page.waitForFunction("([stage, least]) => stage.dataset.tick >= least", List.of(stage.elementHandle(), least));
        return this;
    }

    public StageDriver awaitReadout(String id, DoublePredicate wanted) {
        page.waitForCondition(() -> wanted.test(value(id)));
        return this;
    }

    public int tick() {
        return Integer.parseInt(stage.getAttribute("data-tick"));
    }

    /** A readout's value, unrounded. */
    public double value(String readout) {
        return Double.parseDouble(readout(readout).getAttribute("data-value"));
    }

    /** Where a handle or a draggable body is, as x and y. */
    public double[] position(Locator handleOrBody) {
        assertThat(handleOrBody).hasAttribute("data-at", Pattern.compile(" "));
        return numbers(handleOrBody.getAttribute("data-at"));
    }

    /** The pixels of the canvas, to compare with those at another moment. */
    public String pixels() {
        return (String) stage.locator("pinion-canvas canvas").evaluate("canvas => canvas.toDataURL()");
    }

    private StageDriver enter(Locator field, String text) {
        field.fill(text);
        field.press("Enter");
        return this;
    }

    private Locator find(String kind, String id) {
        return stage.locator("[data-" + kind + "='" + id + "']");
    }

    private static Pixel centreOf(Locator target) {
        target.scrollIntoViewIfNeeded();
        BoundingBox box = target.boundingBox();
        return new Pixel(box.x + box.width / 2, box.y + box.height / 2);
    }

    private Pixel pixelOf(double x, double y) {
        double[] view = numbers(stage.getAttribute("data-view"));
        BoundingBox box = stage.locator("pinion-canvas").boundingBox();
        double scale = Math.min(box.width / (view[2] - view[0]), box.height / (view[3] - view[1]));
        return new Pixel(
                box.x + box.width / 2 + (x - (view[0] + view[2]) / 2) * scale,
                box.y + box.height / 2 - (y - (view[1] + view[3]) / 2) * scale);
    }

    /** Playwright can only tap, so touches that last go through Chromium's own protocol. */
    private void finger(String type, List<Pixel> points) {
        if (touchScreen == null) {
            touchScreen = page.context().newCDPSession(page);
        }
        var touches = points.stream()
                .map(at -> Map.of("x", at.x(), "y", at.y(), "id", points.indexOf(at)))
                .toList();
        var event = new Gson().toJsonTree(Map.of("type", type, "touchPoints", touches));
        touchScreen.send("Input.dispatchTouchEvent", event.getAsJsonObject());
    }

    private static double[] numbers(String spaced) {
        return Arrays.stream(spaced.split(" ")).mapToDouble(Double::parseDouble).toArray();
    }
}
