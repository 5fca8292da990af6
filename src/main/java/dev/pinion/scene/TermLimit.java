package dev.pinion.scene;

import dev.pinion.source.Position;
import dev.pinion.source.SourceException;
import dev.pinion.source.YamlNode;

/**
 * Counts what a lesson's scenes come to as they are read. Definitions are expanded where they are used, so a few lines
 * could double forty times over, and every step that extends a scene reads and keeps all of it again.
 */
public final class TermLimit {
    /** In one scene as it runs, and in all the scenes of a lesson as they are read. */
    static final int MAX_TERMS = 300_000;

    private static final int MAX_CHARACTERS = 1 << 20;
    private static final TermLimit NONE = new TermLimit();

    private int terms;
    private long characters;

    /** For text that has been read before. */
    public static TermLimit none() {
        return NONE;
    }

    public boolean isExceeded() {
        return terms > MAX_TERMS || characters > MAX_CHARACTERS;
    }

    /** The mistake is the scene's as a whole, and so is reported once, whichever of its expressions meet it. */
    void spend(Position scene) {
        if (this != NONE && ++terms > MAX_TERMS) {
            throw new SourceException(
                    scene,
                    "with this scene, the lesson's expressions come to more than 300,000 terms, counting what 'define' and 'extends' repeat; shorten them, or split the lesson");
        }
    }

    /** Call before reading a scene, with all that it inherits. */
    void spendOnText(YamlNode.Mapping scene) {
        if (this != NONE) {
            characters += length(scene);
            if (characters > MAX_CHARACTERS) {
                throw scene.error(
                        "with this scene, the lesson's scenes come to more than 1 MB, counting what 'extends' repeats; split the lesson");
            }
        }
    }

    private static long length(YamlNode node) {
        return switch (node) {
            case YamlNode.Mapping map ->
                map.entries().values().stream()
                        .mapToLong(entry -> entry.key().length() + length(entry.value()))
                        .sum();
            case YamlNode.Sequence list ->
                list.items().stream().mapToLong(TermLimit::length).sum();
            case YamlNode.Scalar text -> text.value().length();
            case YamlNode.Null none -> 0;
        };
    }
}
