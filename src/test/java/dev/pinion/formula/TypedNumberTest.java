package dev.pinion.formula;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TypedNumberTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            0,5                          |        | 0.5
            0,125                        |        | 0.125
            1/2                          |        | 0.5
            pi/2                         |        | 1.5707963267948966
            −3                           |        | -3
            +3                           |        | 3
            .5                           |        | 0.5
            1 200                        |        | 1200
            1’200                        |        | 1200
            1 200,500                    |        | 1200.5
            1,200.5                      |        | 1200.5
            1.200,5                      |        | 1200.5
            1,200,000                    |        | 1200000
            1.2e3                        |        | 1200
            1,2×10³                      |        | 1200
            6×10²³                       |        | 6e23
            2.5x10^-2                    |        | 0.025
            2,5 X 10⁻²                   |        | 0.025
            3 x 4                        |        | 12
            1 1/2                        |        | 1.5
            -1½                          |        | -1.5
            1/½                          |        | 2
            ２．５                        |        | 2.5
            2√4                          |        | 4
            v = 3 m/s.                   | m/s    | 3
            3m                           | m      | 3
            3 metres                     | m      | 3
            3 Meters                     | m      | 3
            3 m                          | metres | 3
            3 (m)                        | m      | 3
            (1/2) m                      | m      | 0.5
            1 1/2m                       | m      | 1.5
            4.9 ms^-1                    | m/s    | 4.9
            4.9 m s⁻¹                    | m/s    | 4.9
            4.9ms-1                      | m/s    | 4.9
            4.9 m/s                      | ms⁻¹   | 4.9
            4.9 metres per second        | m/s    | 4.9
            9.8 m/s^2                    | m/s²   | 9.8
            9.8 m/s/s                    | m/s²   | 9.8
            9.8 m/s2                     | m/s²   | 9.8
            9.8 meters per sec squared   | m/s²   | 9.8
            2 square metres              | m²     | 2
            6 kgms^-1                    | kg m/s | 6
            6 kg·m/s                     | kg m/s | 6
            6 Nm                         | N m    | 6
            6 newton-metres              | N m    | 6
            2 rads/sec                   | rad/s  | 2
            21/s                         | 1/s    | 21
            pi rad                       | rad    | 3.141592653589793
            90°                          | rad    | 1.5707963267948966
            90deg                        | °      | 90
            90º                          | °      | 90
            90°-60°                      | °      | 30
            30⁰;                         | °      | 30
            10 sin 30°                   | m      | 5
            2,5.10^-2                    |        | 0.025
            Math.pow(10,3)               |        | 1000
            ९.८ Metres Per Second        | m/s    | 9.8
            3 Kgms^{-1}                  | kg m/s | 3
            50 %                         | %      | 50
            50 per cent                  | %      | 50
            40 teeth                     | teeth  | 40
            """)
    void isReadAsStudentsTypeIt(String typed, String unit, double value) {
        assertThat(TypedNumber.read(typed, unit == null ? "" : unit))
                .isInstanceOfSatisfying(
                        TypedNumber.Value.class,
                        number -> assertThat(number.value()).isCloseTo(value, withinPercentage(1e-10)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ``         | m   | Type a number in m
            m          | m   | Type a number in m
            three      | m   | Type a number in m
            1/0        | m   | Type a number in m
            1,2,3      | m   | Type a number in m
            1 20       | m   | Type a number in m
            16,000     | m   | 16000 or 16?
            -1,500 m   | m   | 1500 or 1.5?
            3 km       | m   | Type the number in m; 'km' was not understood
            3 ms       | s   | 'ms' was not understood
            3 ms       | m/s | 'ms' was not understood
            3 mm       | m²  | 'mm' was not understood
            3 mN       | N m | 'mN' was not understood
            3 m/s      | m/s² | 'm/s' was not understood
            3 > 2      | m   | comparison
            1/2 pi     | m   | (1/2) pi or 1/(2 pi)
            2.5e^-2    | m   | power of ten
            2.5 e-2    | m   | power of ten
            5 degrees  | °C  | Type the number in °C
            3°         | m   | Type the number in m
            3 m/s²     | m/s | 'm/s^2' was not understood
            1/2.5x10^-2 | m  | above or below the line
            log(100)   | m   | base e or base 10
            1 3/2      | m   | Write + or *
            """)
    void whatIsNotClearlyThatNumberIsNotGuessedAt(String typed, String unit, String message) {
        assertThat(TypedNumber.read(typed, unit))
                .isInstanceOfSatisfying(
                        TypedNumber.Unreadable.class,
                        refusal -> assertThat(refusal.message()).contains(message));
    }
}
