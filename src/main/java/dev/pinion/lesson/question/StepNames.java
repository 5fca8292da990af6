package dev.pinion.lesson.question;

import dev.pinion.scene.Scene;
import dev.pinion.scene.Variants;
import java.util.Optional;

/**
 * What the expressions of a step's questions may name.
 *
 * @param broken true if the scene or the {@code given} could not be read: no name is then reported as missing
 */
public record StepNames(Optional<Scene> scene, Variants given, boolean broken) {

    public static StepNames of(Scene scene) {
        return new StepNames(Optional.of(scene), scene.given(), false);
    }

    /** For a step without a scene, whose questions may have the {@code given}. */
    public static StepNames of(Variants given) {
        return new StepNames(Optional.empty(), given, false);
    }

    public static StepNames unknown() {
        return new StepNames(Optional.empty(), Variants.NONE, true);
    }
}
