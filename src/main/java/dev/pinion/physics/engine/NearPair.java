package dev.pinion.physics.engine;

import org.jspecify.annotations.Nullable;

/** Two shapes whose boxes overlap. It lasts until they part. */
@SuppressWarnings("NullAway.Init") // NearPairs sets the shapes as it lists the pair.
public abstract class NearPair {
    EngineShape keeper;
    EngineShape partner;

    @Nullable
    NearPair older;

    /** The next in its world's list. */
    public final @Nullable NearPair older() {
        return older;
    }
}
