package dev.pinion.scene;

import dev.pinion.formula.Numbers;
import dev.pinion.geometry.Vec;
import dev.pinion.scene.kit.KitPartType;
import dev.pinion.scene.kit.PlacedPart;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Puts a script in the form that {@link ScriptReader} reads, as plain maps and lists. */
public final class ScriptWriter {
    private ScriptWriter() {}

    /** A drag that was never released lasts to the end of the run, after {@code ticks}. */
    public static Map<String, Object> write(Script script, int ticks) {
        var set = new LinkedHashMap<String, Object>();
        script.settings().forEach((control, setting) -> set.put(control, write(setting)));
        var inputs = new ArrayList<Map<String, Object>>();
        List<Script.Timed> all = script.inputs();
        for (int i = 0; i < all.size(); i++) {
            int tick = all.get(i).tick();
            var entry = new LinkedHashMap<String, Object>(Map.of("at", seconds(tick)));
            switch (all.get(i).input()) {
                case Input.Set(String control, Setting setting) -> entry.put("set", Map.of(control, write(setting)));
                case Input.Move(double x, double y) -> entry.put("move", List.of(x, y));
                case Input.Drag(String part, double x, double y) -> {
                    entry.put("drag", part);
                    entry.put("to", List.of(x, y));
                    entry.put("for", seconds(endOfDrag(part, all.subList(i + 1, all.size()), ticks) - tick));
                }
                case Input.Release endsItsDrag -> {
                    continue;
                }
            }
            inputs.add(entry);
        }
        var written = new LinkedHashMap<String, Object>();
        if (!set.isEmpty()) {
            written.put("set", set);
        }
        if (!inputs.isEmpty()) {
            written.put("inputs", inputs);
        }
        return written;
    }

    private static int endOfDrag(String part, List<Script.Timed> later, int ticks) {
        return later.stream()
                .filter(timed ->
                        (timed.input() instanceof Input.Drag next && next.part().equals(part))
                                || timed.input().equals(new Input.Release(part)))
                .mapToInt(Script.Timed::tick)
                .findFirst()
                .orElse(ticks);
    }

    /** Rounded down, because reading rounds up to a tick. */
    private static double seconds(int ticks) {
        return Math.floorDiv(ticks * 100, SceneOptions.TICKS_PER_SECOND) / 100.0;
    }

    private static Object write(Setting setting) {
        return setting instanceof Setting.Build(List<PlacedPart> parts)
                ? parts.stream().map(ScriptWriter::write).toList()
                : setting.plain();
    }

    private static Map<String, Object> write(PlacedPart part) {
        var fields =
                new LinkedHashMap<String, Object>(Map.of("type", part.type().word()));
        if (part.type().isLine()) {
            fields.put("points", part.points().stream().map(ScriptWriter::pair).toList());
        } else {
            fields.put("at", pair(part.at()));
        }
        if (part.type().isRound()) {
            fields.put("radius", part.radius());
        } else if (part.type() == KitPartType.PORTAL) {
            fields.put("angle", Numbers.format(part.degrees()) + "deg");
        }
        return fields;
    }

    private static List<Double> pair(Vec point) {
        return List.of(point.x(), point.y());
    }
}
