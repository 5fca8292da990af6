package dev.pinion.report;

import dev.pinion.formula.Numbers;
import dev.pinion.run.Recording;
import dev.pinion.scene.Control;
import dev.pinion.scene.Input;
import dev.pinion.scene.Scene;
import dev.pinion.scene.SceneOptions;
import dev.pinion.scene.Script;
import dev.pinion.scene.Setting;
import dev.pinion.scene.kit.KitPartType;
import dev.pinion.scene.kit.PlacedPart;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * An attempt's settings and first inputs, to be put in words. It needs only the recording, so it holds when no replay can
 * be made.
 *
 * @param more how many inputs are left out
 */
public record InputLog(long seed, Script start, int more) {
    private static final int MAX_INPUTS = 2_000;

    /** Keeps only what it will show, since a page holds one for each of twenty attempts. */
    public static InputLog of(Recording recording) {
        List<Script.Timed> inputs = recording.script().inputs();
        int shown = Math.min(inputs.size(), MAX_INPUTS);
        return new InputLog(
                recording.seed(),
                new Script(recording.script().settings(), List.copyOf(inputs.subList(0, shown))),
                inputs.size() - shown);
    }

    /** The scene gives the labels. A control that it no longer has goes by its id. */
    public List<String> lines(Scene scene) {
        Map<String, Control> controls = scene.controls(scene.variant(seed));
        var lines = new ArrayList<String>();
        start.settings()
                .forEach((control, setting) ->
                        lines.add("At the start: " + describe(new Input.Set(control, setting), controls)));
        start.inputs().forEach(timed -> lines.add(describe(timed, controls)));
        if (more > 0) {
            lines.add("And %d more inputs".formatted(more));
        }
        return lines;
    }

    private static String describe(Script.Timed timed, Map<String, Control> controls) {
        double seconds = (double) timed.tick() / SceneOptions.TICKS_PER_SECOND;
        return String.format(Locale.ROOT, "At %.2f s: %s", seconds, describe(timed.input(), controls));
    }

    private static String describe(Input input, Map<String, Control> controls) {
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
            case Setting.Build(List<PlacedPart> parts) ->
                parts.isEmpty()
                        ? "nothing placed"
                        : parts.stream().map(InputLog::describe).collect(Collectors.joining("; "));
        };
    }

    private static String describe(PlacedPart part) {
        String points = part.points().stream().map(at -> point(at.x(), at.y())).collect(Collectors.joining(", "));
        return part.type().word()
                + (part.type().isRound() ? " of radius " + Numbers.format(part.radius()) + " m" : "")
                + (part.type() == KitPartType.PORTAL ? " facing " + Numbers.format(part.degrees()) + "°" : "")
                + (part.type().isLine() ? " along " : " at ")
                + points;
    }

    private static String point(double x, double y) {
        return "[" + Numbers.format(Numbers.toFourDigits(x)) + ", " + Numbers.format(Numbers.toFourDigits(y)) + "]";
    }
}
