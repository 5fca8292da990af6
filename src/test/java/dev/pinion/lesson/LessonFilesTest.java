package dev.pinion.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pinion.lesson.read.LessonFiles;
import dev.pinion.lesson.read.LessonReader;
import dev.pinion.source.Diagnostics;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LessonFilesTest {
    @TempDir
    Path folder;

    private static Path write(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }

    @Test
    void lessonsAndTheirImagesAreFoundInsideAZip() throws IOException {
        try (FileSystem zip = FileSystems.newFileSystem(folder.resolve("course.zip"), Map.of("create", "true"))) {
            Path root = zip.getPath("/lessons");
            for (String name :
                    List.of("b.md", "README.md", ".draft.md", "notes.txt", "a/notes.md", "a/pics/a gear.png")) {
                write(root.resolve(name), "Text");
            }
            write(
                    root.resolve("a/lesson.md"),
                    "![Gear](./pics/a%20gear.png) <img src=\"pics/a gear.png\" width=\"90\">");

            List<Path> files = LessonFiles.in(root);
            assertThat(files).map(LessonFiles::name).containsExactly("a", "b");
            Lesson lesson = LessonReader.read(files.getFirst(), "/images/a/", new Diagnostics())
                    .orElseThrow();
            assertThat(lesson.id()).isEqualTo("a");
            assertThat(lesson.images()).containsExactly("pics/a gear.png");
            assertThat(Jsoup.parse(LessonPage.html(lesson, 0)).select("img").eachAttr("src"))
                    .containsExactly("/images/a/pics/a%20gear.png", "/images/a/pics/a%20gear.png");
        }
    }

    @Test
    void onlyImagesInsideTheLessonsFolderAreServed() throws IOException {
        write(folder.resolve("outside.png"), "");
        Path file = write(
                folder.resolve("a/lesson.md"),
                "![Gone](gone.png)\n![](../outside.png)\n![](lesson.md)\n\n<p>\n <img src=\"%2e%2e/outside.png\">");
        var diagnostics = new Diagnostics();
        Lesson lesson = LessonReader.read(file, "", diagnostics).orElseThrow();
        assertThat(lesson.images()).isEmpty();
        assertThat(diagnostics.all())
                .extracting(found -> found.position().line())
                .containsExactly(1, 2, 3, 6);
        assertThat(LessonPage.html(lesson, 0))
                .contains("<span class=\"missing-image\">Gone</span>")
                .doesNotContain("<img");
    }

    @Test
    void anOversizedImageIsRefused() throws IOException {
        Files.write(folder.resolve("big.png"), new byte[(5 << 20) + 1]);
        var diagnostics = new Diagnostics();
        assertThat(LessonReader.read(write(folder.resolve("a.md"), "![](big.png)"), "", diagnostics))
                .isEmpty();
        assertThat(TestLesson.printed(diagnostics)).singleElement().asString().contains("5 MB");
    }
}
