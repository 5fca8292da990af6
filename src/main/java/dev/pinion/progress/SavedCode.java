package dev.pinion.progress;

import java.util.Optional;

/**
 * What is stored of a student's work in one playground.
 *
 * @param code empty while they have the lesson's own code
 * @param spare another version, which they wrote as a guest or in an account that has been merged into theirs
 */
public record SavedCode(Optional<String> code, Optional<String> spare) {}
