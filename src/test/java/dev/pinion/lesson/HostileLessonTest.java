package dev.pinion.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pinion.lesson.check.LessonChecker;
import dev.pinion.source.Diagnostics;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HostileLessonTest {
    private static final List<String> FRAGMENTS = List.of(
            "\n",
            "\n\n",
            " ",
            "    ",
            "\t",
            "## ",
            "# ",
            "> ",
            "- ",
            "---\n",
            "```",
            "```scene\n",
            "```question\n",
            "\n```\n",
            "$",
            "$$",
            "\\(",
            "\\)",
            "\\[",
            "\\]",
            "\\",
            "`",
            "{{",
            "}}",
            "{%",
            "{#",
            "}",
            ":::",
            "::: note\n",
            "!!! tip\n",
            "[^a]",
            "[^a]: ",
            "[!NOTE]",
            "```{note}\n",
            "```{figure} a.png\n",
            ":alt: a\n",
            "[[",
            "]]",
            "![",
            "](",
            ")",
            "<",
            ">",
            "<!--",
            "<iframe>",
            "<img src=",
            "<math>",
            "|",
            "|-|\n",
            "id: a\n",
            "type: choice\n",
            "type: predict\n",
            "type: formula\n",
            "ask: ",
            "options: ",
            "after: a\n",
            "goals: ",
            "extends: intro\n",
            "title: ",
            "[",
            "]",
            "x",
            "1",
            "😀");

    @Test
    void limitsAreNamed() {
        assertThat(TestLesson.of("x".repeat((1 << 20) + 1)).onlyMessage())
                .contains("error: a lesson may be at most 1 MB");
        assertThat(TestLesson.of("## Step\n".repeat(200)).stepIds()).hasSize(200);
        assertThat(TestLesson.of("## Step\n".repeat(201)).onlyMessage())
                .isEqualTo("a.md:201:1: error: a lesson may have at most 200 steps");
    }

    @Test
    void theLimitOnTermsIsForTheWholeLessonUnlessItIsStoredAlready() {
        String first = "## First\n"
                + TestLesson.fence(
                        "scene",
                        IntStream.range(1, 13)
                                .mapToObj(i -> "  d%d: d%d + d%2$d\n".formatted(i, i - 1))
                                .collect(Collectors.joining("", "define:\n  d0: 1\n", "readouts: {r: {value: d12}}")));
        String again = "## Again\n" + TestLesson.fence("scene", "extends: first");
        String predictions = IntStream.range(0, 30)
                .mapToObj(i ->
                        TestLesson.fence("question", "{id: p" + i + ", type: predict, ask: So?, measure: d12, at: 1}"))
                .collect(Collectors.joining());

        assertThat(TestLesson.of(first + again).messages()).isEmpty();
        assertThat(TestLesson.of(first + again.repeat(199)).onlyMessage()).contains("more than 300,000 terms");
        assertThat(TestLesson.of(first + predictions).onlyMessage()).contains("more than 300,000 terms");
        String plain = "## First\n"
                + TestLesson.fence(
                        "scene",
                        IntStream.range(0, 20)
                                .mapToObj(i ->
                                        "  r" + i + ": {value: " + "t+".repeat(40) + "(" + "t*".repeat(40) + "t)}\n")
                                .collect(Collectors.joining("", "readouts:\n", "")));
        assertThat(TestLesson.of(plain + again.repeat(199)).onlyMessage()).contains("more than 300,000 terms");
        String wordy = "## First\n" + TestLesson.fence("scene", "description: " + "x".repeat(10_000));
        assertThat(TestLesson.of(wordy + again.repeat(199)).onlyMessage()).contains("more than 1 MB");
        assertThat(TestLesson.stored(first + again.repeat(8)).stepIds()).hasSize(9);
    }

    @Test
    void aProofPastTheBudgetIsRefusedAtItsDearestSceneBeforeAnyStepIsTried() {
        String balls = IntStream.range(0, 20)
                .mapToObj(i -> "b%d: {type: circle, radius: 0.1, at: [%1$d, 0]}".formatted(i))
                .collect(Collectors.joining(", "));
        Lesson lesson = TestLesson.of("## Cheap\n" + TestLesson.fence("scene", "duration: 1") + "## Dear\n"
                        + TestLesson.fence("scene", """
                given: {g: {between: [1, 32], step: 1}}
                duration: 3600
                substeps: 8
                parts: {%s}
                controls: {go: {value: false}}
                goals: {gone: {text: Go, when: go}}
                solution: {set: {go: true}}""".formatted(balls)))
                .lesson();
        var diagnostics = new Diagnostics();
        var tried = new ArrayList<Step>();

        LessonChecker.check(lesson, diagnostics, tried::add);

        // 32 variants, 2 runs, 3,600 s, 20 parts and 8 substeps.
        assertThat(TestLesson.printed(diagnostics))
                .singleElement()
                .asString()
                .startsWith("a.md:7:")
                .contains("36,864,000 part-seconds");
        assertThat(tried).isEmpty();
    }

    @Test
    void aSmallFileCannotMakeAHugePage() {
        String link = "[a]: https://example.org/" + "x".repeat(100_000) + "\n\n" + "[a] ".repeat(50_000);
        assertThat(TestLesson.of(link).onlyMessage()).contains("error: a lesson may make at most 8 MB");
        String table = "|a".repeat(2_000) + "\n" + "|-".repeat(2_000) + "\n" + "|b\n".repeat(1_000);
        assertThat(TestLesson.of(table).onlyMessage()).contains("error: a table may have at most");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "> ",
                "- ",
                "*a ",
                "[",
                "![a",
                "$a ",
                "\\(",
                "\\[ ",
                "{{",
                "{% ",
                "<p>$",
                "<p>\\(",
                "<p a=\"",
                "<p \" =\"",
                "<script>",
                "<!--",
                "::: a\n",
                "$$\n",
                "\\\\(",
                "![[a",
                "[[a|",
                "{.a ",
                "==a ",
                "```{note}\n"
            })
    void endlessOpeningsAreReadWithoutLosingTheText(String opening) {
        TestLesson reading = TestLesson.of("Start.\n\n" + opening.repeat(20_000) + "end");
        assertThat(reading.html()).startsWith("<p>Start.</p>");
    }

    @Test
    void aStringThatIsNeverClosedOpensNoFrontMatter() {
        assertThat(TestLesson.of("{\"a\":1,\n" + "\\\"".repeat(100_000) + "\nend")
                        .html())
                .endsWith("end</p>");
    }

    @Property(seed = "20", tries = 1000)
    void anyTextGivesALessonOrAnErrorWithinTheFile(@ForAll("jumbles") String text) {
        TestLesson reading = TestLesson.of(text);
        assertThat(reading.result().isEmpty())
                .isEqualTo(reading.messages().stream().anyMatch(message -> message.contains(": error: ")));
        int lines = text.split("\n", -1).length;
        assertThat(reading.messages())
                .allSatisfy(message ->
                        assertThat(Integer.parseInt(message.split(":", 3)[1])).isBetween(1, lines));
        reading.result()
                .ifPresent(lesson -> assertThat(LessonPage.html(lesson, 0)).doesNotContain("<iframe", "\0"));
    }

    @Provide
    Arbitrary<String> jumbles() {
        return Arbitraries.of(FRAGMENTS).list().ofMaxSize(40).map(parts -> String.join("", parts));
    }
}
