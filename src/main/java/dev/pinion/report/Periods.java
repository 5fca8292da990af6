package dev.pinion.report;

import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.time.temporal.TemporalAdjusters;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** A filter's dates, cut into days, or into weeks or months where the days would be too many for a chart. */
final class Periods {
    private static final int MAX_COUNT = 100;

    private final ChronoUnit unit;
    private final List<LocalDate> firstDays;
    private final Instant[] starts;
    private final Instant end;

    Periods(OverviewFilter filter) {
        LocalDate after = filter.to().plusDays(1);
        unit = Stream.of(ChronoUnit.DAYS, ChronoUnit.WEEKS)
                .filter(length -> length.between(filter.from(), after) <= MAX_COUNT)
                .findFirst()
                .orElse(ChronoUnit.MONTHS);
        firstDays = Stream.iterate(filter.from(), after::isAfter, this::next).toList();
        starts = firstDays.stream()
                .map(day -> day.atStartOfDay(filter.zone()).toInstant())
                .toArray(Instant[]::new);
        end = after.atStartOfDay(filter.zone()).toInstant();
    }

    ChronoUnit unit() {
        return unit;
    }

    List<LocalDate> firstDays() {
        return firstDays;
    }

    boolean contain(Instant moment) {
        return !moment.isBefore(starts[0]) && endAfter(moment);
    }

    boolean endAfter(Instant moment) {
        return moment.isBefore(end);
    }

    /** Which period holds a moment that they {@link #contain}. */
    int indexOf(Instant moment) {
        int found = Arrays.binarySearch(starts, moment);
        return found >= 0 ? found : -found - 2;
    }

    /** Weeks and months are the calendar's, so the first and the last may be short. */
    private LocalDate next(LocalDate day) {
        return switch (unit) {
            case WEEKS -> day.with(TemporalAdjusters.next(DayOfWeek.MONDAY));
            case MONTHS -> day.with(TemporalAdjusters.firstDayOfNextMonth());
            default -> day.plusDays(1);
        };
    }
}
