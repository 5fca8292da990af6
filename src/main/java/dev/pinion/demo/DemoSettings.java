package dev.pinion.demo;

import dev.pinion.geometry.Vec;
import dev.pinion.scene.Control;
import dev.pinion.scene.Scene;
import dev.pinion.scene.Script;
import dev.pinion.scene.Setting;
import dev.pinion.scene.Variant;
import dev.pinion.scene.kit.PlacedPart;
import java.util.HashMap;
import java.util.List;
import java.util.Random;

/** What a made-up student tries in a scene: the lesson's own solution, a mistake that its author foresaw, or a near miss. */
final class DemoSettings {

    private DemoSettings() {}

    /** A near miss may pass all the same: only the run can tell. */
    static Script script(Scene scene, Variant variant, boolean knows, Random random) {
        Script solution = scene.solution(variant).orElse(Script.UNTOUCHED);
        if (knows) {
            return solution;
        }
        List<Scene.Wrong> foreseen = scene.wrong(variant);
        if (!foreseen.isEmpty() && random.nextInt(3) > 0) {
            return pick(foreseen, random).script();
        }
        var settings = new HashMap<String, Setting>();
        scene.controls(variant).forEach((id, control) -> {
            Setting right = solution.settings().get(id);
            if (right != null) {
                settings.put(id, nearly(control, right, random));
            }
        });
        return new Script(
                settings, solution.inputs().subList(0, solution.inputs().size() / 2));
    }

    private static Setting nearly(Control control, Setting right, Random random) {
        double off = random.nextDouble(0.08, 0.3) * (random.nextBoolean() ? 1 : -1);
        if (control instanceof Control.Slider slider && right instanceof Setting.Amount(double value)) {
            double moved = value + off * (slider.max() - slider.min());
            return slider.accept(new Setting.Amount(Math.clamp(moved, slider.min(), slider.max())));
        }
        if (control instanceof Control.Handle handle && right instanceof Setting.Point(double x, double y)) {
            Vec moved = handle.within().clamp(new Vec(x + 4 * off, y + random.nextDouble(-1, 1)));
            return new Setting.Point(moved.x(), moved.y());
        }
        if (control instanceof Control.Typed && right instanceof Setting.Word(String formula)) {
            return new Setting.Word(
                    pick(List.of("-(%s)", "2 * (%s)", "(%s) / 2"), random).formatted(formula));
        }
        if (right instanceof Setting.Build(List<PlacedPart> parts) && !parts.isEmpty()) {
            var unfinished = new Setting.Build(parts.subList(0, random.nextInt(parts.size())));
            return control.keep(unfinished).orElseThrow();
        }
        return control.initial();
    }

    /** Favours the first, as a class favours one mistake. */
    static <T> T pick(List<T> choices, Random random) {
        return choices.get(Math.min(random.nextInt(choices.size()), random.nextInt(choices.size())));
    }
}
