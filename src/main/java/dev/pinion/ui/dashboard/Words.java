package dev.pinion.ui.dashboard;

import static dev.pinion.ui.dashboard.Parts.styled;

import com.vaadin.flow.component.html.Span;
import dev.pinion.report.Standing;
import java.time.Duration;
import java.util.Locale;

/** How the dashboards write their figures. */
final class Words {
    private Words() {}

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

    /** "not-started", as the style sheet and the grid know it. */
    static String key(Standing.Status status) {
        return status.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    static String label(Standing.Status status) {
        return status.name().charAt(0) + key(status).substring(1).replace('-', ' ');
    }

    /** The status's shape, and then its name. */
    static Span marked(Standing.Status status) {
        return styled(
                new Span(styled(new Span(), "standing " + key(status)), new Span(label(status))), "standing-label");
    }
}
