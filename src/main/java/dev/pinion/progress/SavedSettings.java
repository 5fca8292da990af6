package dev.pinion.progress;

import dev.pinion.refusal.RefusedException;
import dev.pinion.scene.Control;
import dev.pinion.scene.Setting;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** A student's last settings as JSON, such as {@code {"drive": 3.0, "aim": [1.0, 2.0]}}. */
final class SavedSettings {
    private static final JsonMapper JSON = JsonMapper.shared();

    private SavedSettings() {}

    static String encode(Map<String, Setting> settings) {
        ObjectNode saved = JSON.createObjectNode();
        settings.forEach((control, setting) -> {
            switch (setting) {
                case Setting.Amount amount -> saved.put(control, amount.value());
                case Setting.Word word -> saved.put(control, word.value());
                case Setting.Flag flag -> saved.put(control, flag.value());
                case Setting.Point point ->
                    saved.putArray(control).add(point.x()).add(point.y());
            }
        });
        return saved.toString();
    }

    static Map<String, Setting> decode(@Nullable String json, Map<String, Control> controls) {
        JsonNode saved = JSON.readTree(json == null ? "{}" : json);
        var settings = new LinkedHashMap<String, Setting>();
        controls.forEach((id, control) -> read(saved.path(id))
                .flatMap(setting -> accepted(control, setting))
                .ifPresent(setting -> settings.put(id, setting)));
        return settings;
    }

    private static Optional<Setting> read(JsonNode value) {
        return switch (value.getNodeType()) {
            case NUMBER -> Optional.of(new Setting.Amount(value.asDouble()));
            case STRING -> Optional.of(new Setting.Word(value.asString()));
            case BOOLEAN -> Optional.of(new Setting.Flag(value.asBoolean()));
            case ARRAY ->
                Optional.of(new Setting.Point(
                        value.path(0).asDouble(), value.path(1).asDouble()));
            default -> Optional.empty();
        };
    }

    private static Optional<Setting> accepted(Control control, Setting setting) {
        try {
            return Optional.of(control.accept(setting));
        } catch (RefusedException lessonWasEdited) {
            return Optional.empty();
        }
    }
}
