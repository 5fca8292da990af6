package dev.pinion.course;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import dev.pinion.live.schedule.AdjustableCpu;
import dev.pinion.scene.Control;
import dev.pinion.scene.Input;
import dev.pinion.scene.Scene;
import dev.pinion.scene.Script;
import dev.pinion.scene.Setting;
import dev.pinion.scene.Variant;
import dev.pinion.testing.BuilderDriver;
import dev.pinion.testing.StageDriver;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Plays a script on a page's stage. All but the steering, whose keys give only eight directions, is done by keyboard. */
final class StageScriptPlayer {
    /** Once the last input is made, the rest is only watched. */
    private static final int WATCHING_SPEED = 10;

    private final AdjustableCpu clock;
    private final Page page;
    private final StageDriver stage;
    private final Scene scene;
    private final Map<String, Control> controls;
    private final Map<String, Setting> present = new HashMap<>();

    StageScriptPlayer(Page page, StageDriver stage, Scene scene, Variant variant, AdjustableCpu clock) {
        this.clock = clock;
        this.page = page;
        this.stage = stage;
        this.scene = scene;
        this.controls = scene.controls(variant);
        controls.forEach((id, control) -> present.put(id, control.initial()));
    }

    void play(Script script) {
        clock.setSpeed(1);
        press("reset", "ready");
        controls.forEach((id, control) -> set(id, script.settings().getOrDefault(id, control.initial())));
        // A held button or a push starts the run, and in slow motion it is stopped again within a tick or two.
        boolean timed = script.inputs().stream().anyMatch(each -> wakes(each.input()));
        toggleSlow(timed);
        int attemptBegan = 0;
        for (Script.Timed each : script.inputs()) {
            stepTo(each.tick() - attemptBegan);
            if (each.input() instanceof Input.Set(String id, Setting setting) && scene.restartsOn(id)) {
                page.mouse().up();
                press("reset", "ready");
                attemptBegan = each.tick();
                set(id, setting);
            } else {
                give(each.input());
            }
        }
        toggleSlow(timed);
        clock.setSpeed(WATCHING_SPEED);
        if (!stage.element().getAttribute("data-status").equals("ended")) {
            press("play", "playing|ended");
        }
    }

    void letGo() {
        page.mouse().up();
    }

    private boolean wakes(Input input) {
        if (input instanceof Input.Set(String id, Setting.Flag(boolean on))) {
            return on && controls.get(id) instanceof Control.Switch button && button.hold();
        }
        return input instanceof Input.Move || input instanceof Input.Drag;
    }

    private void toggleSlow(boolean wanted) {
        if (wanted) {
            stage.button("slow").press("Enter");
        }
    }

    /** Tick by tick, so that an input comes at its moment however busy the machine is. */
    private void stepTo(int tick) {
        step(tick - stage.tick());
        page.waitForFunction(
                "([stage, tick]) => stage.dataset.tick >= tick || stage.dataset.status === 'ended'",
                List.of(stage.element().elementHandle(), tick));
    }

    private void step(int ticks) {
        stage.button("step").evaluate("(button, ticks) => { while (ticks-- > 0) button.click(); }", ticks);
    }

    private void press(String button, String status) {
        stage.button(button).press("Enter");
        stage.awaitStatus(status);
    }

    private void give(Input input) {
        switch (input) {
            case Input.Set(String id, Setting setting) -> set(id, setting);
            case Input.Move(double x, double y) -> steer(x, y);
            case Input.Drag(String part, double x, double y) ->
                stage.press(stage.body(part)).moveTo(x, y);
            case Input.Release ignored -> stage.release();
        }
        if (wakes(input)) {
            stage.awaitStatus("playing|ended");
            step(1);
            stage.awaitStatus("paused|ended");
        }
    }

    private void steer(double x, double y) {
        page.mouse().up();
        Locator pad = stage.element().locator("[data-joystick]");
        pad.scrollIntoViewIfNeeded();
        BoundingBox box = pad.boundingBox();
        page.mouse().move(box.x + box.width * (0.5 + x / 3), box.y + box.width * (0.5 - y / 3));
        page.mouse().down();
    }

    private void set(String id, Setting setting) {
        Setting before = present.put(id, setting);
        if (setting.equals(before)) {
            return;
        }
        switch (setting) {
            case Setting.Amount(double value) -> stage.setNumber(id, value);
            case Setting.Word(String text)
            when controls.get(id) instanceof Control.Typed -> stage.typeFormula(id, text);
            case Setting.Word(String option) -> choose(id, option);
            case Setting.Flag(boolean on) -> flip((Control.Switch) controls.get(id), on);
            case Setting.Build build -> new BuilderDriver(page, stage).build(build);
            case Setting.Point(double x, double y) -> {
                walk(stage.handle(id), 0, x, "ArrowLeft", "ArrowRight");
                walk(stage.handle(id), 1, y, "ArrowDown", "ArrowUp");
            }
        }
    }

    private void choose(String id, String option) {
        Locator list = stage.control(id).locator("select");
        if (list.count() > 0) {
            list.selectOption(option);
        } else {
            stage.control(id).locator("[value='" + option + "']").press("Space");
        }
    }

    private void flip(Control.Switch control, boolean on) {
        if (!control.hold()) {
            stage.control(control.id()).locator("[role=switch]").press("Space");
        } else if (on) {
            page.keyboard().down(control.key());
        } else {
            page.keyboard().up(control.key());
        }
    }

    /** Coarse steps, and then fine ones with Shift. The first press of each shows how far a step goes. */
    private void walk(Locator handle, int axis, double target, String less, String more) {
        for (String shift : List.of("", "Shift+")) {
            double from = stage.position(handle)[axis];
            if (Math.abs(target - from) < 1e-9) {
                return;
            }
            handle.press(shift + (target > from ? more : less));
            page.waitForCondition(() -> stage.position(handle)[axis] != from);
            double now = stage.position(handle)[axis];
            long presses = Math.round(Math.abs((target - now) / (now - from)));
            for (int i = 0; i < presses; i++) {
                page.keyboard().press(shift + (target > now ? more : less));
            }
        }
    }
}
