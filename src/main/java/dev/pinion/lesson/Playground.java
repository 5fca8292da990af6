package dev.pinion.lesson;

import dev.pinion.source.Position;

/**
 * JavaScript for Matter.js that a student edits and runs in their browser. It is no task, so it never counts.
 *
 * @param code what the student starts with
 * @param checks the author's script that runs after the student's, or empty
 */
public record Playground(String code, String checks, Position position) implements Block {
    /** In characters, of the starting code, of the checks, and of what a student saves. */
    public static final int MAX_LENGTH = 50_000;
}
