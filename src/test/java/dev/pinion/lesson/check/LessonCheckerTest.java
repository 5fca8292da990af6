package dev.pinion.lesson.check;

import static dev.pinion.lesson.TestLesson.fence;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pinion.lesson.TestLesson;
import dev.pinion.lesson.markdown.Markdown;
import dev.pinion.lesson.markdown.MarkdownTrees;
import dev.pinion.source.Diagnostics;
import dev.pinion.source.Position;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.commonmark.node.FencedCodeBlock;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class LessonCheckerTest {
    private static final String FALL = """
            duration: 1
            given: {n: {pick: [0, 1, 2]}}
            parts: {ball: {type: circle, at: [4, 4], radius: 0.1}}
            """;

    private static List<String> check(String markdown) {
        TestLesson reading = TestLesson.of(markdown);
        var diagnostics = new Diagnostics();
        LessonChecker.check(reading.lesson(), diagnostics);
        return Stream.concat(reading.messages().stream(), TestLesson.printed(diagnostics).stream())
                .toList();
    }

    private static List<String> check(String question, String scene) {
        return check(fence("question", "id: q\nask: Well?\n" + question) + fence("scene", scene));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            type: number¶answer: 1 / n                                       | 5:9: error: the answer is ∞ | n = 0
            type: number¶answer: 1¶tolerance: n - 1                          | 6:12: error: the tolerance must be | n = 0
            type: number¶answer: n + 2¶mistakes: [{answer: n * 2, feedback: No}] | 6:21: error: this mistake comes to 4 | n = 2
            type: number¶answer: cos(n * pi / 2)                             | 5:9: warning: the answer is 6.12 | n = 1
            type: formula¶variables: [x]¶answer: x / (n - 1)                 | 6:9: error: the answer has no value | n = 1
            type: choice¶options: [{text: '{{ n }}', correct: true}, '2']    | 2:1: error: two options both read '2' | n = 2
            type: predict¶measure: ball.y¶at: 0.1 + n / 2                    | 6:5: error: the run ends before | n = 2
            type: predict¶measure: ball.y¶when: ball.y < -n / 2              | 6:7: error: the run ends before | n = 2
            type: predict¶measure: when(t > n / 2, t)¶at: 0.75               | 5:10: error: at the moment predicted | n = 2
            """)
    void aQuestionThatFailsOnOneVariantNamesIt(String question, String message, String variant) {
        assertThat(check(question.replace('¶', '\n'), FALL))
                .singleElement()
                .asString()
                .startsWith("a.md:" + message)
                .contains(variant);
    }

    @Test
    void aMomentThatNeedsTheStudentIsReachedByTheSolution() {
        String question = "type: predict\nmeasure: t\nwhen: ball.x > 5";
        String scene = """
                duration: 1
                controls: {push: {min: 0, max: 9, step: 1, value: 0}}
                parts: {ball: {type: circle, at: [4, 4], radius: 0.1, velocity: [push, 0]}}
                """;
        assertThat(check(question, scene)).singleElement().asString().contains("warning: with nothing touched");
        assertThat(check(question, scene + "solution: {inputs: [{at: 0.5, set: {push: 2}}]}"))
                .isEmpty();
    }

    @Test
    void scenesAreProved() {
        assertThat(check(fence("scene", FALL + "goals: {up: {text: Rise, when: ball.y > 5}}\nsolution: {set: {}}")))
                .singleElement()
                .asString()
                .contains("error: the solution does not meet the goal 'up'");
    }

    @ParameterizedTest
    @MethodSource
    void everyExampleInTheReferencePasses(String lesson) {
        assertThat(check(lesson)).isEmpty();
    }

    static Stream<String> everyExampleInTheReferencePasses() throws IOException {
        return MarkdownTrees.all(
                        Markdown.parse(Files.readString(Path.of("docs/lesson-format.md")), Position.startOf("docs")))
                .stream()
                .flatMap(node -> node instanceof FencedCodeBlock example ? asLesson(example).stream() : Stream.empty());
    }

    private static Optional<String> asLesson(FencedCodeBlock example) {
        String text = example.getLiteral();
        return switch (example.getInfo()) {
            case "markdown" -> Optional.of(text);
            case "yaml" -> Optional.of(fence(text.startsWith("id:") ? "question" : "scene", text));
            default -> Optional.empty();
        };
    }
}
