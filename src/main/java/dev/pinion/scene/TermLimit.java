package dev.pinion.scene;

import dev.pinion.source.Position;
import dev.pinion.source.SourceException;

/**
 * Counts the terms that definitions expand to as a lesson is read. They are expanded where they are used, so a few lines
 * could double forty times over, and every step that extends the scene does it all again.
 */
public final class TermLimit {
    /** In one scene as it runs, and in all the scenes of a lesson as they are read. */
    static final int MAX_TERMS = 300_000;

    private static final TermLimit NONE = new TermLimit();

    private int terms;

    /** For text that has been read before. */
    public static TermLimit none() {
        return NONE;
    }

    public boolean isExceeded() {
        return terms > MAX_TERMS;
    }

    /** The mistake is the scene's as a whole, and so is reported once, whichever of its expressions meet it. */
    void spend(Position scene) {
        if (this != NONE && ++terms > MAX_TERMS) {
            throw new SourceException(
                    scene,
                    "with this scene, the lesson's definitions expand to more than 300,000 terms in all; use long ones less often");
        }
    }
}
