package dev.pinion.ui.dashboard;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.HasValidation;
import com.vaadin.flow.component.datepicker.DatePicker;
import com.vaadin.flow.data.binder.Result;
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
    private final TypedDates dates = new TypedDates(BrowserTime.locale());
    private final LocalDate today = LocalDate.now(BrowserTime.zone());

    /** @param changed is told of each date that the user gives, and of null if they clear the field */
    DateField(@Nullable LocalDate initial, Consumer<@Nullable LocalDate> changed) {
        // The browser reads only this format, which has one meaning. All else goes to the fallback parser.
        setI18n(new DatePickerI18n()
                .setDateFormat("d MMM yyyy")
                .setFirstDayOfWeek(
                        WeekFields.of(BrowserTime.locale()).getFirstDayOfWeek().getValue() % 7));
        validateByHand(this);
        setFallbackParser(this::read);
        setValue(initial);
        addValueChangeListener(change -> {
            LocalDate day = change.getValue();
            if (!change.isFromClient()) {
                return;
            }
            if (day != null && day.getYear() < TypedDates.FIRST_YEAR) {
                setValue(change.getOldValue());
                refuse(Formats.dates("d MMM y").format(day));
            } else {
                setInvalid(false);
                changed.accept(day);
            }
        });
    }

    private Result<@Nullable LocalDate> read(String typed) {
        setInvalid(false);
        LocalDate day = dates.read(typed, today).orElse(null);
        if (day == null && !typed.isBlank()) {
            refuse(typed);
            return Result.ok(getValue());
        }
        return Result.ok(day);
    }

    /** Typing clears the error, since typing the old value again is no change and would never be heard of. */
    static <T extends Component & HasValidation> void validateByHand(T field) {
        field.setManualValidation(true);
        field.getElement()
                .addEventListener("input", typed -> field.setInvalid(false))
                .setFilter("element.invalid");
    }

    static String unreadable(String typed, String example) {
        return "“" + typed + "” could not be read, so nothing changed. Write it like " + example + ".";
    }

    private void refuse(String typed) {
        setErrorMessage(unreadable(typed, dates.example(today.withDayOfMonth(22))));
        setInvalid(true);
    }
}
