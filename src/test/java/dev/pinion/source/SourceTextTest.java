package dev.pinion.source;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class SourceTextTest {
    private static final String POLISH =
            "# Koła zębate\n\nMałe koło obraca się szybciej niż duże, bo ma mniej zębów.\n";

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "x-UTF-16LE-BOM", "UTF-16", "UTF-16LE", "UTF-16BE", "windows-1252"})
    void everyUsualEncodingGivesTheSameText(String charset) {
        byte[] saved = "# Zoë’s gears\r\nTurn\r".getBytes(Charset.forName(charset));

        assertThat(SourceText.decode(saved, "l.md", new Diagnostics())).isEqualTo("# Zoë’s gears\nTurn\n");
        assertThat(SourceText.decodeStored(saved)).isEqualTo("# Zoë’s gears\nTurn\n");
        assertThat(SourceText.toStore(saved)).isEqualTo(saved);
    }

    @Test
    void oneAccentInPlainEnglishIsStillUtf8() {
        String text =
                "The ball and the wall are in the way of the thing that is on the floor, and then it is the end of"
                        + " the line for all of them at the café.";
        var diagnostics = new Diagnostics();

        assertThat(SourceText.decode(text.getBytes(UTF_8), "l.md", diagnostics)).isEqualTo(text);
        assertThat(diagnostics.all()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Windows-1250 | Małe koło obraca się szybciej niż duże, ponieważ mają różną liczbę zębów.
            Windows-1251 | Малое колесо вращается быстрее, чем большое, потому что у него меньше зубьев.
            Shift-JIS    | 小さい歯車は、歯の数が少ないので、大きい歯車よりも速く回ります。
            GBK          | 小齿轮的齿数比较少，所以它比大齿轮转得更快，这是我们要学的第一个道理。
            """)
    void anOlderEncodingIsReadAndNamed(String charset, String prose) {
        var diagnostics = new Diagnostics();
        byte[] saved = ("#\n" + prose).getBytes(Charset.forName(charset));

        assertThat(SourceText.decode(saved, "l.md", diagnostics)).isEqualTo("#\n" + prose);
        assertThat(diagnostics.all()).singleElement().asString().contains("l.md:2:", charset);
    }

    @ParameterizedTest
    @ValueSource(strings = {"# Été\n", "# Kraft\n\nGröße: 5 µm, 30°C\n", "# Ça"})
    void aFewBytesThatICUCannotPlaceAreNotTakenForUtf16(String text) {
        byte[] saved = text.getBytes(Charset.forName("windows-1252"));
        var diagnostics = new Diagnostics();

        assertThat(SourceText.decodeStored(saved)).isEqualTo(text);
        assertThat(SourceText.decode(saved, "l.md", diagnostics)).startsWith("# ");
        assertThat(diagnostics.all()).singleElement().asString().contains("not clean UTF-8");
    }

    @Test
    void aStoredRevisionIsReadAsItWasWhenItWasStored() {
        byte[] saved = POLISH.getBytes(Charset.forName("windows-1250"));

        assertThat(SourceText.decodeStored(saved)).startsWith("# Ko³a zêbate");
        assertThat(SourceText.decodeStored(SourceText.toStore(saved))).isEqualTo(POLISH);
    }

    @ParameterizedTest
    @EnumSource(names = "UTF_16.*", mode = EnumSource.Mode.MATCH_NONE)
    void everyEncodingThatCanBeChosenExists(Encoding encoding) {
        assertThat(encoding.decode("Ann".getBytes(UTF_8))).isEqualTo("Ann");
        assertThat(Encoding.named(encoding.shortName())).contains(encoding);
    }
}
