package dev.pinion.ui.dashboard;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.LocalDate;
import java.time.LocalTime;
import java.util.Locale;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Dates and times as they are typed in different countries. An empty result means that the text is refused. */
class TypedDatesTest {
    private static final LocalDate TODAY = LocalDate.of(2026, 12, 30);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            en-GB | 22/01/2027                | 2027-01-22
            en-GB | 22-01-27                  | 2027-01-22
            en-GB | 2/1/27                    | 2027-01-02
            en-US | 2/1/27                    | 2027-02-01
            en-US | 2027-01-02                | 2027-01-02
            de-DE | 22.1.                     | 2027-01-22
            de-DE | 3. März 2027              | 2027-03-03
            fr-FR | 1er févr. 2027            | 2027-02-01
            es-ES | mar, 2 de marzo de 2027   | 2027-03-02
            en-US | Jan 22, 27                | 2027-01-22
            en-GB | Friday 22nd of January    | 2027-01-22
            en-GB | 1 Dec                     | 2026-12-01
            ja-JP | ２０２７年1月22日         | 2027-01-22
            ko-KR | 2027년 1월 22일           | 2027-01-22
            en-CA | 2027/01/22                | 2027-01-22
            en-GB | 22/01/25                  | 2025-01-22
            en-US | 22/01/2027                |
            en-US | 22-01-27                  |
            sv-SE | 22/01/2027                |
            en-GB | 29/02/2027                |
            en-GB | 22/01/202                 |
            en-GB | 22/01/2                   |
            en-GB | 22/01/20277               |
            en-GB | Monday 22 Jan 2027        |
            en-GB | Jan 2027                  |
            en-GB | 22                        |
            en-GB | 22/01/2027 16:30          |
            en-GB | soon                      |
            """)
    void aDateIsReadInTheLocalesOrder(String locale, String typed, LocalDate expected) {
        assertRead(() -> new TypedDates(Locale.forLanguageTag(locale)).read(typed, TODAY), expected);
    }

    @ParameterizedTest
    @CsvSource({"en-CA,22/01/27", "en-CA,01/02/27", "sv-SE,27-01-22", "hu-HU,27. jan. 22.", "en-GB,27-01-22"})
    void aTwoDigitYearThatMayBeTheDayIsRefused(String locale, String typed) {
        assertThatThrownBy(() -> new TypedDates(Locale.forLanguageTag(locale)).read(typed, TODAY))
                .hasMessageContaining("Write all four digits");
    }

    @ParameterizedTest
    @ValueSource(strings = {"4:30", "4", "930", "10:15", "12:00"})
    void aTwelveHourClockNeedsTheHalfOfTheDay(String typed) {
        assertThatThrownBy(() -> new TypedTimes(Locale.US).read(typed)).hasMessageContaining("Add AM or PM");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            en-GB | 4:30 PM     | 16:30
            en-US | 4.30p.m.    | 16:30
            en-US | 4p          | 16:00
            en-US | 12 am       | 00:00
            en-US | 12:15 pm    | 12:15
            en-US | 16:30:00    | 16:30
            en-US | 04:30       | 04:30
            en-US | 0:30        | 00:30
            en-US | 13:00       | 13:00
            en-GB | 4:30        | 04:30
            en-GB | 930         | 09:30
            en-GB | 1630        | 16:30
            en-GB | 16          | 16:00
            fr-FR | 16h30       | 16:30
            fr-FR | 16 h        | 16:00
            de-DE | 16.30 Uhr   | 16:30
            ja-JP | 午後4時30分 | 16:30
            en-US | 16:30 AM    |
            en-GB | 24:00       |
            en-GB | 4:75        |
            en-GB | 4:3         |
            en-GB | 4 tonight   |
            en-GB | -4          |
            """)
    void aTimeIsReadOnEitherClock(String locale, String typed, LocalTime expected) {
        assertRead(() -> new TypedTimes(Locale.forLanguageTag(locale)).read(typed), expected);
    }

    @Test
    void everyLocaleReadsWhatItIsShown() {
        LocalDate day = LocalDate.of(2027, 1, 22);
        LocalTime time = LocalTime.of(16, 30);
        assertThat(Locale.getAvailableLocales()).allSatisfy(locale -> {
            var dates = new TypedDates(locale);
            var times = new TypedTimes(locale);
            assertThat(dates.read(dates.example(day), TODAY)).isEqualTo(day);
            assertThat(times.read(times.format(time))).isEqualTo(time);
        });
    }

    private static <T> void assertRead(Supplier<T> read, T expected) {
        if (expected == null) {
            assertThatThrownBy(read::get).hasMessageContaining("could not be read");
        } else {
            assertThat(read.get()).isEqualTo(expected);
        }
    }
}
