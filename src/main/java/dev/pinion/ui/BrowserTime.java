package dev.pinion.ui;

import com.vaadin.flow.component.UI;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.Locale;

/** Dates as the visitor's own clock has them, wherever the server is. */
public final class BrowserTime {
    private static final DateTimeFormatter FORMAT =
            DateTimeFormatter.ofPattern("EEE d MMM yyyy, HH:mm", Locale.ENGLISH);

    private BrowserTime() {}

    /** The browser's first language, which says how its owner writes dates and times. */
    public static Locale locale() {
        return UI.getCurrent().getSession().getBrowser().getLocale();
    }

    public static ZoneId zone() {
        var browser = UI.getCurrent().getPage().getExtendedClientDetails();
        try {
            return ZoneId.of(String.valueOf(browser.getTimeZoneId()));
        } catch (DateTimeException unknownName) {
            return ZoneOffset.ofTotalSeconds(browser.getTimezoneOffset() / 1000);
        }
    }

    /** "16:00" */
    public static String timeOfDay(Instant instant) {
        return instant.atZone(zone())
                .toLocalTime()
                .truncatedTo(ChronoUnit.MINUTES)
                .toString();
    }

    /** "Fri 11 Jan 2030, 16:00" */
    public static String format(Instant instant) {
        return FORMAT.format(instant.atZone(zone()));
    }
}
