package dev.pinion.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pinion.lesson.Prose;
import dev.pinion.scene.Variant;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LessonReadingTest {
    @TempDir
    Path folder;

    @Test
    void aLessonThatWasReadUnderItsStoredNameIsNotReadAgain() throws IOException {
        LessonReading.Found found = read("Text", "gears.md");

        assertThat(found.revision().orElseThrow().lesson()).isSameAs(found.lesson());
    }

    @Test
    void aRevisionNeverHoldsThePathOfItsFile() throws IOException {
        LessonReading.Found found = read("Text", "private/gears.md");

        assertThat(found.revision().orElseThrow().lesson()).isNotSameAs(found.lesson());
    }

    @Test
    void imagesGetTheRevisionsAddress() throws IOException {
        Files.writeString(folder.resolve("gear.svg"), "<svg/>");
        Revision revision = read("![A gear](gear.svg)", "gears.md").revision().orElseThrow();

        assertThat(((Prose) revision.lesson().steps().getFirst().blocks().getFirst()).html(Variant.NONE))
                .contains(ImageController.FOLDER + revision.hash() + "/gear.svg");
    }

    private LessonReading.Found read(String text, String name) throws IOException {
        return LessonReading.of(Files.writeString(folder.resolve("gears.md"), text), name)
                .found()
                .orElseThrow();
    }
}
