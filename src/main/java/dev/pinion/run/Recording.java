package dev.pinion.run;

import dev.pinion.physics.SceneWorld;
import dev.pinion.scene.Script;

/**
 * Everything that, with the lesson's revision, gives a run again.
 *
 * @param engine the version of the physics that made it
 * @param hash of the state after the last tick
 */
public record Recording(String engine, long seed, Script script, int ticks, String hash) {
    /** Whether playing it again would use other physics than made it. */
    public boolean isFromOlderEngine() {
        return !engine.equals(SceneWorld.ENGINE);
    }

    /** As text, in the form that docs/architecture.md describes. Every later release reads it. */
    public String encode() {
        return RecordingText.write(this);
    }

    /** Throws an {@link IllegalArgumentException} naming the line, if the text is no recording. */
    public static Recording decode(String text) {
        return RecordingText.read(text);
    }
}
