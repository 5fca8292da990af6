package dev.pinion.scene;

import java.util.List;
import java.util.Map;

/**
 * Settings to start from and inputs to make, in order: a solution, a wrong answer or a recorded run.
 *
 * @param settings only those that differ from the controls' own are needed
 */
public record Script(Map<String, Setting> settings, List<Timed> inputs) {
    public static final Script UNTOUCHED = new Script(Map.of(), List.of());

    /** An input made after {@code tick} ticks have passed. */
    public record Timed(int tick, Input input) {}
}
