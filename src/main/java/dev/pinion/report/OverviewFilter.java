package dev.pinion.report;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.Optional;

/**
 * What the school's overview is narrowed to.
 *
 * @param classId empty for every student, guests included
 * @param from the first day, and {@code to} the last, as they fall in the zone
 */
public record OverviewFilter(
        Optional<Long> classId, Optional<String> lessonId, LocalDate from, LocalDate to, ZoneId zone) {
    private static final int MAX_YEARS = 20;

    /** @throws DateTimeException if the dates make no sense */
    public OverviewFilter {
        if (to.isBefore(from)) {
            throw new DateTimeException("“From” is later than “To”. Choose an earlier day for it.");
        }
        if (ChronoUnit.YEARS.between(from, to) >= MAX_YEARS) {
            throw new DateTimeException("“From” and “To” must be less than " + MAX_YEARS + " years apart.");
        }
    }
}
