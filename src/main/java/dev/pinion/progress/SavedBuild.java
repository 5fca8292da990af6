package dev.pinion.progress;

import dev.pinion.scene.Control;
import dev.pinion.scene.Setting;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a student's saved settings hold for a kit.
 *
 * @param build as much of it as the kit now allows
 * @param lost how many of its parts an edit to the kit has left out
 * @param spare a second build, which came with a merge of accounts and can be swapped with the first
 */
public record SavedBuild(Optional<Setting> build, int lost, Optional<Setting> spare) {
    public static SavedBuild read(@Nullable String settings, Control.Kit kit) {
        Map<String, Setting> saved = SavedControlSettings.parse(settings);
        Optional<Setting> whole = Optional.ofNullable(saved.get(kit.id()));
        Optional<Setting> kept = whole.flatMap(kit::keep);
        return new SavedBuild(
                kept,
                size(whole.orElse(null)) - size(kept.orElse(null)),
                Optional.ofNullable(saved.get(spareKey(kit.id()))).flatMap(kit::keep));
    }

    /** The spare is saved beside the controls. No control's id has a space. */
    public static String spareKey(String kit) {
        return kit + " spare";
    }

    /** The settings that prevail in a merge, with any build from the others that would otherwise be lost. */
    static @Nullable String merged(@Nullable String prevailing, @Nullable String others) {
        Map<String, Setting> own = SavedControlSettings.parse(prevailing);
        var rescued = new LinkedHashMap<String, Setting>();
        SavedControlSettings.parse(others).forEach((key, build) -> {
            if (size(build) > 0 && size(own.get(key)) == 0) {
                rescued.putIfAbsent(key, build);
            } else if (size(build) > 0 && !build.equals(own.get(key))) {
                rescued.put(spareKey(key), build);
            }
        });
        return rescued.isEmpty() ? prevailing : SavedControlSettings.merge(prevailing, rescued);
    }

    private static int size(@Nullable Setting setting) {
        return setting instanceof Setting.Build build ? build.parts().size() : 0;
    }
}
