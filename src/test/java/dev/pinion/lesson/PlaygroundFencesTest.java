package dev.pinion.lesson;

import static dev.pinion.lesson.TestLesson.fence;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlaygroundFencesTest {
    private static final String CODE = fence("playground", "let a = 1 < 2;");
    private static final String CHECKS = fence("playground checks", "check('SECRET', () => a);");

    @Test
    void aPlaygroundTakesItsPlaceWithItsChecksAndIsNoTask() {
        TestLesson read = TestLesson.of("Before\n\n" + CODE + "\nBetween\n\n" + CHECKS + "\nAfter\n");

        assertThat(read.messages()).isEmpty();
        assertThat(read.step().blocks())
                .<Class<?>>extracting(Block::getClass)
                .containsExactly(Prose.class, Playground.class, Prose.class);
        assertThat(read.step().playground().orElseThrow())
                .returns("let a = 1 < 2;\n", Playground::code)
                .returns("check('SECRET', () => a);\n", Playground::checks)
                .returns(3, playground -> playground.position().line());
        assertThat(read.step().tasks()).isEmpty();
        assertThat(LessonPage.html(read.lesson(), 0))
                .contains("let a = 1 &lt; 2;", "Between", "After")
                .doesNotContain("SECRET");
    }

    @Test
    void codeThatLooksLikeLessonSyntaxIsLeftAsItIs() {
        String code = """
                const body = Body.create({
                  parts: [a, b],
                  duration: 3
                });
                console.log(`${{ a }} $x$`);
                // ## Not a step
                """;

        TestLesson read = TestLesson.of(
                "- In a list:\n\n" + fence("Playground", code).indent(2).replace("\n", "\r\n"));

        assertThat(read.messages()).isEmpty();
        assertThat(read.step().playground().orElseThrow().code()).isEqualTo(code);
    }

    static Stream<Arguments> mistakes() {
        return Stream.of(
                arguments(CODE + CODE, "4:1", "only one playground"),
                arguments(CHECKS, "1:1", "need a ```playground fence above them"),
                arguments(CHECKS + CODE, "1:1", "need a ```playground fence above them"),
                arguments(CODE + "## Next\n" + CHECKS, "5:1", "in the same step"),
                arguments(CODE + CHECKS + CHECKS, "7:1", "only one fence of checks"),
                arguments(fence("playground", " "), "1:1", "this playground is empty"),
                arguments(CODE + fence("playground checks", ""), "4:1", "this fence of checks is empty"),
                arguments(fence("playground", "x".repeat(Playground.MAX_LENGTH)), "1:1", "at most 50,000 characters"),
                arguments("```playground\nlet a;\n\n## Next\n", "1:1", "never closed"),
                arguments("A[^n]\n\n[^n]: Note\n\n" + CODE.indent(4), "5:5", "a footnote cannot hold a playground"),
                arguments(fence("playgound", "a") + CHECKS, "1:1", "open this with ```playground, not ```playgound"),
                arguments(fence("js playground", "a"), "1:1", "open this with ```playground, not"),
                arguments(fence("playground js", "a"), "1:1", "open this with ```playground, not"),
                arguments(fence("{playground}", "a"), "1:1", "open this with ```playground, not"),
                arguments(CODE + fence("playground-checks", "a"), "4:1", "open this with ```playground checks, not"),
                arguments(CODE + fence("playground check", "a"), "4:1", "open this with ```playground checks, not"),
                arguments(CODE + fence("checks", "a"), "4:1", "open this with ```playground checks, not"));
    }

    @ParameterizedTest(name = "{index}: {2}")
    @MethodSource("mistakes")
    void aMistakeIsReportedWhereItIsAndAStoredRevisionStillOpens(String text, String position, String words) {
        TestLesson read = TestLesson.of(text);

        assertThat(read.result()).isEmpty();
        assertThat(read.messages())
                .anyMatch(message -> message.startsWith("a.md:" + position) && message.contains(words));
        assertThat(TestLesson.stored(text).result()).isPresent();
    }

    @Test
    void aStoredRevisionShowsASecondPlaygroundAsTheListingThatItWas() {
        assertThat(TestLesson.stored(CODE + fence("playground", "second();")).html())
                .contains("second();");
    }

    @ParameterizedTest
    @ValueSource(strings = {"js", "checks", "swift playground", "js title=playground.js"})
    void otherListingsAreLeftAlone(String name) {
        TestLesson read = TestLesson.of(fence(name, "let a;"));

        assertThat(read.step().playground()).isEmpty();
        assertThat(read.html()).contains("let a;");
    }
}
