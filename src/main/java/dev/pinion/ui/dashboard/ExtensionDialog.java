package dev.pinion.ui.dashboard;

import com.vaadin.flow.component.textfield.TextField;
import dev.pinion.refusal.RefusedException;
import dev.pinion.ui.BrowserTime;
import dev.pinion.ui.Dialogs;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Gives one student a later due date. */
final class ExtensionDialog {
    private ExtensionDialog() {}

    /** @param save is given the new date, or null to take the extension back */
    static void open(String name, Instant classDue, Optional<Instant> extension, Consumer<@Nullable Instant> save) {
        var times = new TypedTimes(BrowserTime.locale());
        ZonedDateTime present = extension.orElse(classDue).atZone(BrowserTime.zone());
        var date = new DateField(extension.isPresent() ? present.toLocalDate() : null, day -> {});
        date.setLabel("Due date");
        date.setClearButtonVisible(true);
        date.setHelperText("The class’s is " + BrowserTime.format(classDue) + "."
                + (extension.isPresent() ? " Clear it to go back to that." : ""));
        var time = new TextField("Time", times.format(present.toLocalTime()), "");
        Dialogs.fillIn(
                "Extension for " + name,
                "Save",
                () -> {
                    LocalDate day = date.getValue();
                    if (date.isInvalid() || (day == null && extension.isEmpty())) {
                        throw new RefusedException("Give a date that Pinion can read.");
                    }
                    save.accept(
                            day == null
                                    ? null
                                    : day.atTime(
                                                    time.getValue().isBlank()
                                                            ? present.toLocalTime()
                                                            : times.read(time.getValue()))
                                            .atZone(BrowserTime.zone())
                                            .toInstant());
                },
                List.of(time),
                date,
                date.error(),
                time);
    }
}
