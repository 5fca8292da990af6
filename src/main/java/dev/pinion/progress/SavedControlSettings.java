package dev.pinion.progress;

import dev.pinion.scene.Control;
import dev.pinion.scene.Setting;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.json.JsonMapper;

/** A student's last settings as JSON, such as {@code {"drive": 3.0, "aim": [1.0, 2.0]}}. */
final class SavedControlSettings {
    private static final TypeReference<LinkedHashMap<String, Setting>> BY_CONTROL = new TypeReference<>() {};

    private SavedControlSettings() {}

    /** Other controls keep what is saved for them, which another tab may have set. */
    static String merge(@Nullable String json, Map<String, Setting> changed) {
        Map<String, Setting> settings = parse(json);
        settings.putAll(changed);
        return JsonMapper.shared().writeValueAsString(settings);
    }

    /** Leaves out whatever these controls do not take, as after an edit to the lesson. */
    static Map<String, Setting> decode(@Nullable String json, Map<String, Control> controls) {
        return accepted(parse(json), controls);
    }

    static Map<String, Setting> accepted(Map<String, Setting> saved, Map<String, Control> controls) {
        var settings = new LinkedHashMap<String, Setting>();
        controls.forEach((id, control) -> Optional.ofNullable(saved.get(id))
                .flatMap(control::keep)
                .ifPresent(setting -> settings.put(id, setting)));
        return settings;
    }

    static Map<String, Setting> parse(@Nullable String json) {
        return JsonMapper.shared().readValue(json == null ? "{}" : json, BY_CONTROL);
    }
}
