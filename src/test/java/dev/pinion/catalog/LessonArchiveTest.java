package dev.pinion.catalog;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pinion.refusal.RefusedException;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LessonArchiveTest {
    private static final byte[] TEXT = "# Gears\n".getBytes(UTF_8);

    private final List<String> remarks = new ArrayList<>();

    @Test
    void whatIsExportedImportsAsItWas() throws IOException {
        var exported = new LessonArchive("zahnräder", "# Räder\n", Map.of("art/a.png", new byte[] {1, 2}));
        LessonArchive imported = read("download (1).zip", exported.zip());
        assertThat(imported).usingRecursiveComparison().isEqualTo(exported);
        assertThat(remarks).isEmpty();
    }

    @Test
    void aFileFromNotepadBecomesPlainText() throws IOException {
        assertThat(read("My Lesson.MD", "# A\r\nB".getBytes(UTF_16)))
                .isEqualTo(new LessonArchive("my-lesson", "# A\nB", Map.of()));
    }

    @Test
    void saysWhatItLeftOut() throws IOException {
        var files = Map.of("lesson.md", TEXT, "README.md", TEXT, "__MACOSX/._lesson.md", TEXT, "notes.docx", TEXT);
        assertThat(read("gears.zip", zip(files)).name()).isEqualTo("gears");
        assertThat(remarks).singleElement().asString().endsWith("README.md, notes.docx.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"../a.png", "art/../../a.png", "/a.png", "..\\a.png", "C:a.png"})
    void refusesAnEntryThatClimbsOut(String path) throws IOException {
        assertRefused(
                "a.zip",
                zip(Map.of("lesson.md", TEXT, path, TEXT)),
                "climbs out of its folder: “" + path.replace('\\', '/'));
    }

    @Test
    void refusesWhatIsTooLargeOnceUnpacked() throws IOException {
        assertRefused("a.md", new byte[(1 << 20) + 1], "limit of 1 MB");
        assertRefused("a.zip", new byte[LessonArchive.MAX_BYTES + 1], "limit of 25 MB");
        assertRefused("a.zip", zip(Map.of("lesson.md", TEXT, "bomb.png", new byte[6 << 20])), "“bomb.png” is larger");

        var files = new HashMap<>(Map.of("lesson.md", TEXT));
        IntStream.range(0, 5).forEach(number -> files.put(number + ".png", new byte[5 << 20]));
        assertRefused("a.zip", zip(files), "20 MB");
        IntStream.range(0, 1000).forEach(number -> files.put(number + ".png", TEXT));
        assertRefused("a.zip", zip(files), "1,000 files");
    }

    @Test
    void refusesWhatIsNotOneWholeLesson() throws IOException {
        byte[] whole = zip(Map.of("lesson.md", TEXT, "a.png", TEXT));
        assertRefused("a.zip", Arrays.copyOf(whole, whole.length - 30), "damaged");
        assertRefused("a.zip", zip(Map.of("a.png", TEXT)), "no .md file");
        assertRefused("a.zip", zip(Map.of("a.md", TEXT, "b.md", TEXT)), "several lessons (a.md, b.md)");
        assertRefused("a.docx", TEXT, "neither");
        assertRefused("a.md", whole, "not a text file");
    }

    @Test
    void anAccentedNameFromAMacMatchesTheLessonsText() throws IOException {
        assertThat(read("a.zip", zip(Map.of("lesson.md", TEXT, "ra\u0308der.png", TEXT)))
                        .images())
                .containsOnlyKeys("räder.png");
    }

    @Test
    void aZipDamagedAnywhereIsRefusedOrKeepsItsText() throws IOException {
        byte[] whole = zip(Map.of("gears/lesson.md", TEXT, "gears/ä.png", TEXT));
        for (int at = 0; at < whole.length; at++) {
            for (int wrong : new int[] {0x00, 0x7F, 0xFF}) {
                byte[] damaged = whole.clone();
                damaged[at] = (byte) wrong;
                try {
                    LessonArchive read = read("a.zip", damaged);
                    assertThat(read.text()).isEqualTo("# Gears\n");
                    assertThat(read.images().keySet()).noneMatch(path -> path.contains("\0"));
                } catch (RefusedException refused) {
                    assertThat(refused).hasMessageStartingWith("“a.zip”");
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"IBM437, false", "UTF-8, true"})
    void aNameThatIsNotMarkedAsUtf8IsReadAsWindowsOrAMacWroteIt(String encoding, boolean unix) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipArchiveOutputStream(bytes)) {
            zip.setEncoding(encoding);
            zip.setUseLanguageEncodingFlag(false);
            for (String name : List.of("Räder.md", "größe.svg")) {
                var entry = new ZipArchiveEntry(name);
                if (unix) {
                    entry.setUnixMode(0644);
                }
                zip.putArchiveEntry(entry);
                zip.write("Text".getBytes(UTF_8));
                zip.closeArchiveEntry();
            }
        }

        assertThat(read("lesson.zip", bytes.toByteArray()).images()).containsOnlyKeys("größe.svg");
    }

    private void assertRefused(String name, byte[] content, String cause) {
        assertThatThrownBy(() -> read(name, content))
                .isInstanceOf(RefusedException.class)
                .hasMessageContaining(cause);
    }

    private LessonArchive read(String name, byte[] content) throws IOException {
        return LessonArchive.read(name, new ByteArrayInputStream(content), remarks::add);
    }

    private static byte[] zip(Map<String, byte[]> files) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes)) {
            for (var file : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue());
            }
        }
        return bytes.toByteArray();
    }
}
