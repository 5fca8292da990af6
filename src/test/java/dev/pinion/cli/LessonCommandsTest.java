package dev.pinion.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LessonCommandsTest {
    private static final String EVERY_KIND = "src/test/resources/lessons/every-kind.md";

    @TempDir
    Path folder;

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    private int pinion(String... args) {
        return Main.commandLine()
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(err))
                .execute(args);
    }

    private String write(String name, String text) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text).toString();
    }

    @Test
    void theExampleAndTestLessonsPassWithoutAWarning() {
        int status = pinion("check", "examples", "src/test/resources/lessons");
        assertThat(out.toString().strip()).matches("Checked \\d+ lessons: passed\\.");
        assertThat(status).isZero();
    }

    @Test
    void aBrokenLessonDoesNotHideTheOthers() throws IOException {
        String broken = write("a.md", "---\nminutes: few\n---\n");
        String first = write("b/lesson.md", "![](gone.png)");
        String second = write("c.md", "---\nid: b\n---\nText");

        assertThat(pinion("check", folder.toString(), first)).isOne();
        assertThat(out.toString().lines())
                .satisfiesExactly(
                        line -> assertThat(line).startsWith(broken + ":2:10: error: expected a whole number"),
                        line -> assertThat(line).isEqualTo(first + ":1:1: warning: the image 'gone.png' is missing"),
                        line -> assertThat(line)
                                .startsWith(second + ":1:1: error: " + first + " already has the id 'b'"),
                        line -> assertThat(line).isEqualTo("Checked 3 lessons: failed with 2 errors, 1 warning."));
    }

    @Test
    void aBareSceneIsRunAndNotReadAsALessonsText() throws IOException {
        String scene = write("apart.yaml", """
                parts:
                  ball: {type: circle, at: [0, 0], radius: 0.1}
                  left: {type: rod, bodies: [ball], anchors: [[0, 0], [-2, 0]], length: 1}
                  right: {type: rod, bodies: [ball], anchors: [[0, 0], [2, 0]], length: 1}
                """);
        String sound = write("sound.yaml", "parts: {ball: {type: circle, radius: 0.1, static: true}}");
        String lesson = write("a.md", "Text");

        assertThat(pinion("check", scene, sound, lesson)).isOne();
        assertThat(out.toString().lines())
                .satisfiesExactly(
                        line -> assertThat(line).startsWith(scene).contains("cannot be held together"),
                        line -> assertThat(line).isEqualTo("Checked 1 lesson and 2 scenes: failed with 1 error."));
    }

    @Test
    void aWarningAloneIsNoFailure() throws IOException {
        assertThat(pinion("check", write("a.md", "{% raw %}"))).isZero();
    }

    @Test
    void aPathWithNoLessonIsAnError() {
        assertThat(pinion("check", folder.toString(), "missing.md")).isOne();
        assertThat(out.toString())
                .contains("this folder holds no lesson", "missing.md:1:1: error: there is no such file");
    }

    @Test
    void renderShowsWhatStudentsReadAndNoHelp() {
        assertThat(pinion("render", EVERY_KIND)).isZero();
        assertThat(out.toString())
                .contains(
                        "<span class=\"math\">p = m v</span>",
                        "Which of these are vectors?",
                        "<li>Push the crate into the bay</li>")
                .containsPattern("A turns at [234] rad/s")
                .doesNotContain(
                        "SECRET-HINT", "SECRET-FEEDBACK", "SECRET-EXPLAIN", "7.31", "4271", "0.8137", "correct");
        assertThat(err.toString()).isEmpty();
    }

    @Test
    void renderKeepsMessagesOutOfTheHtml() throws IOException {
        assertThat(pinion("render", write("a.md", "```question\nid: q\n```"))).isOne();
        assertThat(out.toString()).isEmpty();
        assertThat(err.toString()).contains("a.md:2:1: error: a question needs 'ask'");
    }
}
