package dev.pinion.ui.dashboard;

import static dev.pinion.ui.Elements.styled;

import com.vaadin.flow.component.html.Span;
import dev.pinion.catalog.StepRef;
import dev.pinion.formula.Numbers;
import dev.pinion.lesson.Lesson;
import dev.pinion.lesson.Step;
import dev.pinion.report.GridCell;
import dev.pinion.ui.BrowserTime;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Locale;

/** How the dashboards write their figures. */
public final class Formats {
    static final String NOTHING = "–";

    private Formats() {}

    /** "45 s", "3 min 20 s", "1 h 5 min" */
    static String time(Duration time) {
        if (time.toHours() > 0) {
            return time.toHours() + " h " + time.toMinutesPart() + " min";
        }
        return (time.toMinutes() > 0 ? time.toMinutes() + " min " : "") + time.toSecondsPart() + " s";
    }

    static String decimal(double value) {
        return String.format(Locale.ROOT, "%.1f", value);
    }

    static String whole(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }

    static String share(int part, int all) {
        return Math.round(100.0 * part / all) + "%";
    }

    public static String measure(double value) {
        return Numbers.format(Numbers.toFourDigits(value));
    }

    static DateTimeFormatter dates(String pattern) {
        return DateTimeFormatter.ofPattern(pattern, Locale.ENGLISH);
    }

    /** "14:05" today, and "3 Jan, 14:05" on any other day. */
    public static String recent(Instant moment) {
        ZonedDateTime local = moment.atZone(BrowserTime.zone());
        boolean today = local.toLocalDate().equals(LocalDate.now(local.getZone()));
        return dates(today ? "HH:mm" : "d MMM, HH:mm").format(local);
    }

    /** "3. Gear trains" */
    public static String step(Lesson lesson, Step step) {
        return (lesson.steps().indexOf(step) + 1) + ". " + step.title();
    }

    public static String step(StepRef stepRef) {
        return step(stepRef.lesson(), stepRef.step());
    }

    /** "not-started", as the style sheet and the grid know it. */
    static String key(GridCell.Status status) {
        return status.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    static String label(GridCell.Status status) {
        return status.name().charAt(0) + key(status).substring(1).replace('-', ' ');
    }

    /** The status's shape, and then its name. */
    static Span marked(GridCell.Status status) {
        return styled(
                new Span(styled(new Span(), "standing " + key(status)), new Span(label(status))), "standing-label");
    }
}
