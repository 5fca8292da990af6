package dev.pinion.ui.dashboard;

import com.vaadin.flow.component.datepicker.DatePicker;
import com.vaadin.flow.data.binder.Result;
import dev.pinion.refusal.RefusedException;
import dev.pinion.ui.BrowserTime;
import java.time.LocalDate;
import java.time.temporal.WeekFields;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A date picker that shows its date in words, and reads what is typed in the browser's locale. Text that it cannot read
 * leaves the date as it was.
 */
final class DateField extends DatePicker {

    /**
     * Vaadin's calendar reports that it has opened from a timer, which closing does not cancel. The picker then takes the
     * focus and hides the rest of the page from screen readers, with no closing left to undo that.
     */
    private static final String IGNORE_STALE_OPENINGS = """
            await customElements.whenDefined(this.localName);
            await this.updateComplete;
            let reported = false;
            this.addEventListener("opened-changed", () => { reported = false; });
            this.shadowRoot.addEventListener("vaadin-overlay-open", (event) => {
              if (reported || !this.opened) event.stopPropagation();
              reported = true;
            }, true);""";

    private final TypedDates dates = new TypedDates(BrowserTime.locale());
    private final LocalDate today = LocalDate.now(BrowserTime.zone());
    private final FieldError error = new FieldError(this);

    /** @param changed is told of each date that the user gives, and of null if they clear the field */
    DateField(@Nullable LocalDate initial, Consumer<@Nullable LocalDate> changed) {
        // The browser reads only this format, which has one meaning. All else goes to the fallback parser.
        setI18n(new DatePickerI18n()
                .setDateFormat("d MMM yyyy")
                .setFirstDayOfWeek(
                        WeekFields.of(BrowserTime.locale()).getFirstDayOfWeek().getValue() % 7));
        setFallbackParser(this::read);
        setValue(initial);
        addAttachListener(attached -> getElement().executeJs(IGNORE_STALE_OPENINGS));
        addValueChangeListener(change -> {
            LocalDate day = change.getValue();
            if (!change.isFromClient()) {
                return;
            }
            if (day != null && day.getYear() < TypedDates.FIRST_YEAR) {
                setValue(change.getOldValue());
                error.show(dates.unreadable(Formats.dates("d MMM y").format(day), today));
            } else {
                error.clear();
                changed.accept(day);
            }
        });
    }

    /** For the field's owner to place. */
    FieldError error() {
        return error;
    }

    private Result<@Nullable LocalDate> read(String typed) {
        error.clear();
        try {
            return Result.ok(typed.isBlank() ? null : dates.read(typed, today));
        } catch (RefusedException refused) {
            error.show(refused);
            return Result.ok(getValue());
        }
    }
}
