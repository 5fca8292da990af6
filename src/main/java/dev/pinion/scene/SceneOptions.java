package dev.pinion.scene;

import dev.pinion.geometry.Vec;
import dev.pinion.scene.part.Condition;
import dev.pinion.scene.part.DeclaredNames;
import dev.pinion.scene.part.ExpressionUse;
import dev.pinion.scene.part.Limits;
import dev.pinion.scene.part.Pair;
import dev.pinion.scene.part.PartFields;
import dev.pinion.scene.part.Quantity;
import dev.pinion.source.Fields;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The settings of a scene as a whole: its gravity, how finely it is stepped and when it ends. The engine chooses a count that is null. */
public record SceneOptions(
        Pair gravity,
        Quantity duration,
        @Nullable Condition stop,
        @Nullable Quantity substeps,
        @Nullable Quantity iterations,
        Condition continuous,
        List<ExpressionUse> uses) {

    public static final int TICKS_PER_SECOND = 60;

    /** Seconds. */
    public static final int MAX_SECONDS = 3_600;

    /** The first tick at or after the given time. */
    public static int ticks(double seconds) {
        return (int) Math.ceil(seconds * TICKS_PER_SECOND - 1e-6);
    }

    static SceneOptions read(Fields scene, DeclaredNames declaredNames) {
        PartFields fields = new PartFields("", scene, declaredNames);
        return new SceneOptions(
                fields.pair("gravity", Limits.COORDINATE, new Vec(0, -9.81)),
                fields.number("duration", new Limits(0, MAX_SECONDS), 120),
                fields.live().optionalCondition("stop"),
                fields.optionalNumber("substeps", new Limits(1, 16)),
                fields.optionalNumber("iterations", new Limits(1, 200)),
                fields.condition("continuous", true),
                fields.uses());
    }
}
