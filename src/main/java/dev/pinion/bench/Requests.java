package dev.pinion.bench;

import dev.pinion.scene.Input;
import dev.pinion.scene.Setting;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.json.JsonMapper;

/** Writes the requests of the live protocol, as a page does. */
final class Requests {
    private Requests() {}

    static String open(String lesson, String step) {
        return json(Map.of("type", "open", "lesson", lesson, "step", step, "resume", ""));
    }

    static String action(String type) {
        return json(Map.of("type", type));
    }

    static String of(Input input) {
        return json(
                switch (input) {
                    case Input.Set(String control, Setting setting) ->
                        Map.of("type", "set", "control", control, "value", setting.plain());
                    case Input.Move(double x, double y) -> Map.of("type", "move", "to", List.of(x, y));
                    case Input.Drag(String part, double x, double y) ->
                        Map.of("type", "drag", "part", part, "to", List.of(x, y));
                    case Input.Release(String part) -> Map.of("type", "release", "part", part);
                });
    }

    private static String json(Map<String, ?> fields) {
        return JsonMapper.shared().writeValueAsString(fields);
    }
}
