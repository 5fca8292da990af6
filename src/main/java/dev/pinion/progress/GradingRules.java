package dev.pinion.progress;

import java.time.Instant;
import java.util.Map;
import java.util.Optional;

/**
 * What a class's teachers have settled about one lesson's scores.
 *
 * @param assistedPercent what an assisted task is worth, beside one that was earned
 * @param extensions by the student's id
 */
public record GradingRules(int assistedPercent, Optional<Instant> due, Map<Long, Instant> extensions) {
    /** For a student who is in no class. */
    public static final GradingRules DEFAULT = new GradingRules(0, Optional.empty(), Map.of());

    /** Empty too if the class's own date has since moved past it, or has been taken away. */
    public Optional<Instant> extension(long studentId) {
        return Optional.ofNullable(extensions.get(studentId))
                .filter(later -> due.filter(later::isAfter).isPresent());
    }

    public Optional<Instant> dueFor(long studentId) {
        return extension(studentId).or(() -> due);
    }
}
