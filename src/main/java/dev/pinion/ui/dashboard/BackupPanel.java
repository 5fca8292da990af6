package dev.pinion.ui.dashboard;

import static dev.pinion.ui.Elements.count;
import static dev.pinion.ui.Elements.note;
import static dev.pinion.ui.Elements.styled;

import com.vaadin.flow.component.html.Code;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Section;
import dev.pinion.storage.DailyBackups;
import dev.pinion.ui.BrowserTime;
import java.util.Optional;

/** The latest daily backup, or why there is none. */
final class BackupPanel extends Section {
    BackupPanel(DailyBackups backups) {
        addClassNames("dash-panel", "report-backups");
        add(new H2("Backups"));
        backups.failure().ifPresent(reason -> {
            var alert = styled(
                    new Paragraph(
                            "Today’s backup could not be made (" + reason + "). Pinion tries again every ten minutes."),
                    "dash-alert");
            alert.getElement().setAttribute("role", "alert");
            add(alert);
        });
        backups.latest()
                .ifPresent(latest -> add(
                        new Paragraph("Latest: %s, %s MB"
                                .formatted(
                                        BrowserTime.format(latest.made()),
                                        Formats.decimal(Math.max(0.1, latest.bytes() / 1e6)))),
                        new Paragraph(new Code(latest.file().toString()))));
        if (backups.days() == 0) {
            add(note("Daily backups are turned off, with --keep-backups 0."));
            return;
        }
        if (backups.latest().isEmpty() && backups.failure().isEmpty()) {
            add(new Paragraph("The first backup is made a minute after the server starts."));
        }
        add(note("One is made each day and kept for " + count(backups.days(), "day")
                + ". They are on the same disk as the database, so copy them elsewhere too."));
    }

    /** For the admin who is about to erase a person. */
    static String whatOutlastsErasing(Optional<DailyBackups> backups) {
        return backups.filter(daily -> daily.days() > 0)
                .map(daily -> "This person stays in the daily backups until those expire, after "
                        + count(daily.days(), "day") + ", and in any other backup until you delete it.")
                .orElse("This person stays in earlier backups until you delete those.");
    }
}
