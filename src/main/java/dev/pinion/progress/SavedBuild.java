package dev.pinion.progress;

import dev.pinion.scene.Control;
import dev.pinion.scene.Setting;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a student's saved settings hold for a kit.
 *
 * @param build as much of it as the kit now allows
 * @param lost how many of its parts an edit to the kit has left out
 * @param spares further builds, from merges of accounts or from before a kit was made smaller. Each can be swapped with the one in use
 */
public record SavedBuild(Optional<Setting> build, int lost, List<Setting> spares) {
    public static SavedBuild read(@Nullable String settings, Control.Kit kit) {
        Map<String, Setting> saved = SavedControlSettings.parse(settings);
        Optional<Setting> whole = Optional.ofNullable(saved.get(kit.id()));
        Optional<Setting> kept = whole.flatMap(kit::keep);
        return new SavedBuild(
                kept,
                size(whole.orElse(null)) - size(kept.orElse(null)),
                spares(saved, kit.id()).stream()
                        .flatMap(spare -> kit.keep(spare).stream())
                        .toList());
    }

    /** Spares are saved beside the controls. No control's id has a space. */
    public static String spareKey(String kit, int index) {
        return kit + " spare " + index;
    }

    /** The settings that prevail in a merge, with any build from the others that would otherwise be lost. */
    static @Nullable String merged(@Nullable String prevailing, @Nullable String others) {
        Map<String, Setting> all = SavedControlSettings.parse(prevailing);
        SavedControlSettings.parse(others).forEach((key, build) -> {
            String kit = key.replaceFirst(" .*", "");
            List<Setting> spares = spares(all, kit);
            if (size(build) > 0 && !build.equals(all.get(kit)) && !spares.contains(build)) {
                all.put(size(all.get(kit)) == 0 ? kit : spareKey(kit, spares.size()), build);
            }
        });
        return all.isEmpty() ? prevailing : SavedControlSettings.merge(null, all);
    }

    /** The settings, with the saved build as a spare if the kit leaves part of it out, for when it is about to be replaced. */
    static @Nullable String withUncutAsSpare(@Nullable String settings, Control.Kit kit) {
        Setting uncut = SavedControlSettings.parse(settings).get(kit.id());
        SavedBuild saved = read(settings, kit);
        return uncut == null || saved.lost() == 0
                ? settings
                : SavedControlSettings.merge(
                        settings, Map.of(spareKey(kit.id(), saved.spares().size()), uncut));
    }

    private static List<Setting> spares(Map<String, Setting> saved, String kit) {
        var spares = new ArrayList<Setting>();
        while (saved.containsKey(spareKey(kit, spares.size()))) {
            spares.add(saved.get(spareKey(kit, spares.size())));
        }
        return spares;
    }

    private static int size(@Nullable Setting setting) {
        return setting instanceof Setting.Build build ? build.parts().size() : 0;
    }
}
