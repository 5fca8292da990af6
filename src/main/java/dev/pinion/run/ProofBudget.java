package dev.pinion.run;

import dev.pinion.scene.ControlValues;
import dev.pinion.scene.Goal;
import dev.pinion.scene.Scene;
import dev.pinion.scene.SceneOptions;
import dev.pinion.scene.SceneScope;
import dev.pinion.scene.Variant;
import dev.pinion.scene.part.Quantity;
import dev.pinion.source.Diagnostics;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Refuses a proof that could take hours, before any of it is run. It counts parts times simulated seconds. */
public final class ProofBudget {
    private static final long MAX_PART_SECONDS = 30_000_000;

    /** A scene to prove, and how many predictions it has, each of which is a further run. */
    public record Item(Scene scene, int predictions) {
        long cost() {
            return (long) scene.variants().stream().mapToDouble(this::cost).sum();
        }

        /** As if no run ended early. */
        private double cost(Variant variant) {
            SceneScope setup = scene.names(variant, new ControlValues(scene.controls(variant), Map.of()));
            SceneOptions options = scene.options();
            double duration = options.duration().value(setup);
            Quantity substeps = options.substeps();
            int trials = scene.goals().values().stream().mapToInt(Goal::trials).sum();
            int scripts = scene.wrong(variant).size() + (scene.solution(variant).isPresent() ? 1 + trials : 0);
            double untouched =
                    scene.goals().isEmpty() ? Math.min(duration, ScriptResult.secondsWithoutGoals(variant)) : duration;
            int measurements = predictions + (scene.experiment().isPresent() ? 2 : 0);
            int placed = scene.kit(variant).map(kit -> kit.rules().most()).orElse(0);
            double seconds = untouched + (scripts + measurements) * duration;
            return seconds * (scene.parts().size() + placed) * (substeps == null ? 1 : substeps.count(setup));
        }
    }

    private ProofBudget() {}

    /** If the scenes together are too much, reports that at the dearest of them. */
    public static boolean allows(List<Item> items, Diagnostics diagnostics) {
        long total = items.stream().mapToLong(Item::cost).sum();
        if (total <= MAX_PART_SECONDS) {
            return true;
        }
        Item dearest = items.stream().max(Comparator.comparingLong(Item::cost)).orElseThrow();
        diagnostics.error(
                dearest.scene().position(),
                String.format(
                        Locale.ROOT,
                        "proving this could take %,d part-seconds, and the limit is %,d;"
                                + " this scene takes the most, so shorten its 'duration', or give it fewer parts, 'substeps' or 'given' values",
                        total,
                        MAX_PART_SECONDS));
        return false;
    }
}
