package dev.pinion.report;

import dev.pinion.formula.Numbers;
import dev.pinion.run.Recording;
import dev.pinion.scene.Control;
import dev.pinion.scene.Input;
import dev.pinion.scene.Scene;
import dev.pinion.scene.SceneOptions;
import dev.pinion.scene.Script;
import dev.pinion.scene.Setting;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** An attempt's settings and inputs in words. It needs only the recording, so it holds when no replay can be made. */
public final class InputLog {
    private static final int MAX_INPUTS = 2_000;

    private final Map<String, Control> controls;

    private InputLog(Map<String, Control> controls) {
        this.controls = controls;
    }

    /** The scene gives the labels. A control that it no longer has goes by its id. */
    public static List<String> lines(Recording recording, Scene scene) {
        var log = new InputLog(scene.controls(scene.variant(recording.seed())));
        var lines = new ArrayList<String>();
        recording
                .script()
                .settings()
                .forEach((control, setting) ->
                        lines.add("At the start: " + log.describe(new Input.Set(control, setting))));
        List<Script.Timed> inputs = recording.script().inputs();
        inputs.stream().limit(MAX_INPUTS).map(log::describe).forEach(lines::add);
        if (inputs.size() > MAX_INPUTS) {
            lines.add("And %d more inputs".formatted(inputs.size() - MAX_INPUTS));
        }
        return lines;
    }

    private String describe(Script.Timed timed) {
        double seconds = (double) timed.tick() / SceneOptions.TICKS_PER_SECOND;
        return String.format(Locale.ROOT, "At %.2f s: %s", seconds, describe(timed.input()));
    }

    private String describe(Input input) {
        return switch (input) {
            case Input.Set(String id, Setting setting) -> {
                Control control = controls.get(id);
                String unit = control instanceof Control.Slider slider ? slider.unit() : "";
                yield (control == null ? id : control.label()) + " = " + describe(setting)
                        + (unit.isEmpty() || unit.equals("°") ? unit : " " + unit);
            }
            case Input.Move(double x, double y) -> "steered " + point(x, y);
            case Input.Drag(String part, double x, double y) -> "dragged " + part + " to " + point(x, y);
            case Input.Release(String part) -> "let go of " + part;
        };
    }

    private static String describe(Setting setting) {
        return switch (setting) {
            case Setting.Amount(double value) -> Numbers.format(value);
            case Setting.Word(String text) -> text;
            case Setting.Flag(boolean on) -> on ? "on" : "off";
            case Setting.Point(double x, double y) -> point(x, y);
        };
    }

    private static String point(double x, double y) {
        return "[" + Numbers.format(Numbers.toFourDigits(x)) + ", " + Numbers.format(Numbers.toFourDigits(y)) + "]";
    }
}
