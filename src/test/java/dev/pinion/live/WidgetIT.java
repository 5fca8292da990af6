package dev.pinion.live;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.microsoft.playwright.Browser.NewContextOptions;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Page.GetByRoleOptions;
import com.microsoft.playwright.WebSocketRoute;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.ColorScheme;
import com.microsoft.playwright.options.ReducedMotion;
import dev.pinion.testing.Browsers;
import dev.pinion.testing.Server;
import dev.pinion.testing.StageDriver;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class WidgetIT {
    @RegisterExtension
    final Browsers browsers = new Browsers();

    @Test
    void everyControlWorksByMouse() {
        Page page = browsers.desktop();
        StageDriver stage = open(page, "controls");
        String atRest = stage.pixels();
        stage.choose("size", "1.2").setSwitch("power", true).play().awaitTick(30);
        assertThat(stage.pixels()).isNotEqualTo(atRest);
        stage.awaitGoal("fast", "open");
        // Three quarters along a slider from 0 to 10.
        Locator slider = stage.control("speed").locator("[type=range]");
        slider.click(new Locator.ClickOptions().setPosition(slider.boundingBox().width * 0.74, 16));
        stage.awaitGoal("fast").awaitGoal("large").pause();
        assertThat(stage.value("spinB")).isCloseTo(-stage.value("spinA") * 0.4 / 1.2, within(1e-3));
        assertThat(stage.element().locator("pinion-plot svg")).isVisible();
        Browsers.assertAccessible(page);
        Browsers.screenshot(page, "stage-controls");

        stage = open(page, "hold");
        stage.press(stage.control("push")).awaitGoal("parked").release();

        stage = open(page, "handle").dragHandle("start", 6, 6);
        assertThat(stage.position(stage.handle("start"))).containsExactly(new double[] {6, 4.5}, within(0.02));
        stage.play().awaitGoal("landed");
        Browsers.screenshot(page, "stage-handle");

        stage = open(page, "drag");
        stage.press(stage.body("dart")).moveTo(6, 2.5).awaitGoal("moved").release();
    }

    @Test
    void everyControlWorksByTouch() {
        Page page = browsers.phone(ColorScheme.DARK);
        StageDriver stage = open(page, "controls");
        stage.control("power").locator("input").tap();
        stage.control("size").locator("[value='0.8']").tap();
        stage.control("speed").locator("[type=range]").tap();
        stage.button("play").tap();
        stage.awaitReadout("spinA", spin -> Math.abs(spin - 5) < 0.5);
        assertThat(page.evaluate("document.documentElement.scrollWidth")).isEqualTo(390);
        Browsers.screenshot(page, "stage-controls-phone");

        stage = open(page, "hold");
        stage.touch(stage.control("push")).awaitGoal("parked").lift();

        // A touch that the browser takes for scrolling is cancelled, and would leave these short of their marks.
        page.setViewportSize(390, 600);
        stage = open(page, "handle");
        stage.swipe(stage.handle("start"), 2, 3)
                .lift()
                .swipe(stage.handle("start"), 6, 4.2)
                .lift();
        assertThat(stage.position(stage.handle("start"))).containsExactly(new double[] {6, 4.2}, within(0.05));

        StageDriver drag = open(page, "drag");
        drag.swipe(drag.body("dart"), 2, 4.2);
        page.waitForCondition(() -> drag.position(drag.body("dart"))[1] > 4);
        drag.lift().swipe(drag.element().locator("pinion-canvas"), 4, 5);
        double scrolled = scrollOf(page);
        drag.lift();
        page.waitForCondition(() -> scrolled > 0 || scrollOf(page) > 0);
    }

    @Test
    void onATabletAHandleMovesAndThePageDoesNot() {
        Page page = browsers.tablet();
        StageDriver stage = open(page, "handle");
        page.evaluate("document.body.style.paddingBottom = '100vh'");

        stage.swipe(stage.handle("start"), 2, 3).lift();
        stage.swipe(stage.handle("start"), 3, 4.5).lift();
        Browsers.screenshot(page, "stage-handle-tablet");

        assertThat(stage.position(stage.handle("start"))).containsExactly(new double[] {3, 4.5}, within(0.05));
        assertThat(scrollOf(page)).isZero();
        stage.swipe(stage.element().locator("pinion-canvas"), 4, 5).lift();
        page.waitForCondition(() -> scrollOf(page) > 0);
    }

    @Test
    void everyControlWorksByKeyboardAndIsSpoken() {
        Page page = browsers.desktop(ColorScheme.DARK);
        page.emulateMedia(new Page.EmulateMediaOptions().setReducedMotion(ReducedMotion.REDUCE));
        page.addInitScript("moved = []; onanimationend = end => end.elapsedTime && moved.push(end.animationName)");
        StageDriver stage = open(page, "controls").setNumber("speed", 6.999);
        stage.control("speed").locator("[type=range]").press("PageUp");
        press(stage.control("speed").locator("[type=range]"), "ArrowLeft", 10);
        press(stage.control("size").locator(":checked"), "ArrowRight", 2);
        stage.control("power").locator("input").press("Space");
        stage.button("play").press("Enter");
        stage.awaitGoal("fast").awaitGoal("large");
        assertThat(stage.value("spinA")).isCloseTo(7.9, within(1e-3));
        Locator spoken = stage.element().locator(".stage-spoken[role=status]");
        assertThat(spoken).containsText("Goal met");
        stage.awaitTick(stage.tick() + 60).button("pause").press("Enter");
        assertThat(spoken).containsText(Pattern.compile("The run paused at [\\d.]+ seconds. Spin of A: 7.90 rad/s."));
        // All that may be left is a message that is held back, and Vaadin's loading bar.
        assertThat(page.evaluate("moved.filter(name => !/stage-appear|v-progress/.test(name)).join()"))
                .isEqualTo("");

        stage = open(page, "hold");
        stage.button("play").focus();
        page.keyboard().down("ArrowRight");
        stage.awaitGoal("parked");
        page.keyboard().up("ArrowRight");
        assertThat(stage.control("push").locator("button")).hasAttribute("aria-pressed", "false");
        Browsers.screenshot(page, "stage-hold-dark");

        stage = open(page, "handle");
        press(stage.handle("start"), "ArrowRight", 35);
        stage.handle("start").press("Shift+ArrowDown");
        assertThat(stage.position(stage.handle("start"))).containsExactly(5.5, 3.99);
        Browsers.assertAccessible(page);
        stage.play().awaitGoal("landed");

        stage = open(page, "drag");
        assertThat(stage.body("dart")).hasAttribute("data-at", "2 2.5");
        press(stage.body("dart"), "ArrowRight", 40);
        stage.awaitGoal("moved");
        Browsers.screenshot(page, "stage-drag-dark");
    }

    @Test
    void aPlayerIsSteeredAndAGearIsTurnedFromWhereItIsHeld() {
        Page page = browsers.phone();
        page.navigate(Server.shared().url("/lessons/by-hand/play"));
        StageDriver stage = StageDriver.on(page);

        // From the top of the gear to its left side is a quarter turn anticlockwise.
        stage.moveTo(6, 3.2);
        page.mouse().down();
        stage.moveTo(5.3, 2.5).awaitReadout("turned", angle -> Math.abs(angle - Math.PI / 2) < 0.05);
        stage.release();

        page.keyboard().down("KeyW");
        stage.awaitReadout("vy", speed -> speed > 0.9);
        page.keyboard().up("KeyW");
        stage.awaitReadout("vy", speed -> Math.abs(speed) < 0.01);

        stage.swipe(stage.element().locator("[data-joystick]"), 8, -3).awaitReadout("vx", speed -> speed > 0.9);
        stage.lift().awaitReadout("vx", speed -> Math.abs(speed) < 0.01);
        Browsers.screenshot(page, "stage-steering-phone");
    }

    @Test
    void aFormulaIsTypesetCheckedAndTriedOnOtherNumbers() {
        Page page = browsers.desktop();
        StageDriver stage = open(page, "formula").typeFormula("rule", "-wA * rC / rB");
        assertThat(stage.control("rule").locator("mark")).hasText("rC");
        Browsers.screenshot(page, "stage-formula-mistake");

        // It holds for this student's own rate, and for no other.
        String rate = page.getByText("A turns at").textContent().replaceAll("(?s).*turns at (\\d).*", "$1");
        stage.typeFormula("rule", "-" + rate + " * rA / rB");
        assertThat(stage.control("rule").locator(".katex .mfrac")).isVisible();
        stage.play().awaitGoal("no-slip", "failed-trial");
        assertThat(stage.goal("no-slip")).containsText("but not with rate = ");
        Browsers.assertAccessible(page);
        Browsers.screenshot(page, "stage-formula-trial");

        stage.typeFormula("rule", "-wA * rA / rB").awaitGoal("no-slip").awaitGoal("exact");
    }

    @Test
    void aFormulaIsReadAsPrintedAndPlayUsesWhatIsInTheBox() {
        Page page = browsers.phone();
        StageDriver stage = open(page, "formula");
        Locator box = stage.control("rule").locator("input");
        // As on a touch screen, where a tap on Play leaves the focus in the box.
        box.fill("-wArA/rB rA");
        stage.button("play").dispatchEvent("click");
        assertThat(stage.element().locator(".stage-warnings")).containsText("cannot be read yet");
        assertThat(stage.control("rule")).containsText("(-wArA/rB) rA or -wArA/(rB rA)");
        assertThat(stage.element()).hasAttribute("data-tick", "0");
        Browsers.screenshot(page, "stage-formula-two-readings");

        box.fill("-0.9999ω_A r_A / r_B");
        stage.button("play").dispatchEvent("click");
        assertThat(stage.goal("exact")).containsText("Only your formula for “Spin of B” is holding this back");
        assertThat(stage.control("rule")).containsText("close, but not exact");
        Browsers.screenshot(page, "stage-formula-near-miss");

        stage.typeFormula("rule", "wB = -wArA/rB;").awaitGoal("exact");
    }

    @Test
    void theTransportPausesStepsSlowsAndResets() {
        Page page = browsers.desktop();
        StageDriver stage = open(page, "handle");
        stage.button("step").click();
        assertThat(stage.element()).hasAttribute("data-tick", "1");

        stage.button("slow").click();
        assertThat(stage.button("slow")).hasAttribute("aria-pressed", "true");
        int paused = stage.play().awaitTick(5).pause().tick();
        stage.button("step").click();
        assertThat(stage.element()).hasAttribute("data-tick", Integer.toString(paused + 1));

        String plain = stage.pixels();
        stage.button("look-inside").click();
        stage.element().locator("[data-overlay=velocity]").check();
        page.waitForCondition(() -> !stage.pixels().equals(plain));

        stage.button("full-screen").click();
        page.waitForFunction("document.fullscreenElement?.localName === 'pinion-stage'");
        Browsers.screenshot(page, "stage-full-screen");
        stage.button("full-screen").click();
        assertThat(stage.reset().tick()).isZero();
    }

    @Test
    void aDroppedConnectionIsToldAndTheRunCarriesOn() {
        Page page = browsers.desktop();
        var down = new AtomicBoolean();
        List<WebSocketRoute> sockets = new ArrayList<>();
        page.routeWebSocket("**/live", socket -> {
            if (down.get()) {
                socket.close();
            } else {
                sockets.add(socket);
                socket.connectToServer();
            }
        });
        StageDriver stage =
                open(page, "controls").setSwitch("power", true).play().awaitTick(60);

        down.set(true);
        sockets.getLast().close();
        int reached = stage.awaitStatus("offline").tick();
        assertThat(stage.element()).containsText("Connection lost");
        Browsers.screenshot(page, "stage-offline");
        down.set(false);

        assertThat(stage.awaitStatus("playing").tick()).isGreaterThanOrEqualTo(reached);
        stage.setNumber("speed", 7.5).awaitGoal("fast");
    }

    @Test
    void showMeMovesTheControlsAndMarksOneGoalAssisted() {
        Page page = browsers.open(new NewContextOptions().setViewportSize(1280, 800));
        StageDriver stage = open(page, "controls");
        page.getByRole(AriaRole.BUTTON, new GetByRoleOptions().setName("hint")).click();
        assertThat(page.getByText("SECRET-HINT-1")).isVisible();
        page.getByRole(AriaRole.BUTTON, new GetByRoleOptions().setName("hint")).click();
        page.getByRole(AriaRole.BUTTON, new GetByRoleOptions().setName("Show me"))
                .click();

        assertThat(stage.control("speed").locator("[type=number]")).hasValue("7.31");
        stage.awaitGoal("fast", "assisted")
                .awaitGoal("large", "open")
                .awaitReadout("spinA", spin -> Math.abs(spin - 7.31) < 1e-3);
        assertThat(stage.control("power").locator("input")).isChecked();
        assertThat(stage.goal("fast")).isInViewport();
        Browsers.screenshot(page, "stage-shown");
    }

    @Test
    void twoStudentsAtOnceDoNotAffectEachOther() {
        StageDriver ada = open(browsers.desktop(), "controls");
        StageDriver ben = open(browsers.desktop(), "controls");

        ben.setSwitch("power", true).setNumber("speed", 2).play();
        ada.setSwitch("power", true)
                .setNumber("speed", 7.5)
                .play()
                .awaitGoal("fast")
                .reset();

        ben.awaitTick(ben.tick() + 30).awaitGoal("fast", "open");
        assertThat(ben.value("spinA")).isCloseTo(2, within(1e-4));
        assertThat(ada.tick()).isZero();
    }

    static StageDriver open(Page page, String step) {
        page.navigate(Server.shared().url("/lessons/every-kind/" + step));
        return StageDriver.on(page, step);
    }

    private static void press(Locator target, String key, int times) {
        target.focus();
        for (int press = 0; press < times; press++) {
            target.page().keyboard().press(key);
        }
    }

    private static double scrollOf(Page page) {
        return ((Number) page.evaluate("Math.max(...[...document.querySelectorAll('*')].map(e => e.scrollTop))"))
                .doubleValue();
    }
}
