package dev.pinion.lesson;

import static dev.pinion.lesson.TestLesson.fence;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pinion.lesson.question.NumberQuestion;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LessonReaderTest {
    private static final String NUMBER = "id: q\ntype: number\nask: How many?\nanswer: 1\n";

    private static String number(String id, String more) {
        return fence("question", NUMBER.replace("id: q", "id: " + id) + more);
    }

    @Test
    void anOrdinaryMarkdownFileIsALesson() {
        TestLesson reading = TestLesson.of(
                "# Levers & *arms*\n\n## What's a lever?\n\n### Deeper\n\n## Again\n## Again\n## 力與斜面 📒\n## Last {#end}\n");
        assertThat(reading.lesson().id()).isEqualTo("a");
        assertThat(reading.lesson().title()).isEqualTo("Levers & arms");
        assertThat(reading.lesson().gating()).isEqualTo(Lesson.Gating.STRICT);
        assertThat(reading.stepIds()).containsExactly("whats-a-lever", "again", "again-2", "力與斜面", "end");
        assertThat(reading.lesson().steps().getLast().title()).isEqualTo("Last");
        assertThat(reading.messages()).isEmpty();
    }

    @Test
    void textBeforeTheFirstHeadingIsTheIntro() {
        TestLesson reading = TestLesson.of("# Title\n\nHello.\n\n## Intro\n");
        assertThat(reading.stepIds()).containsExactly("intro", "intro-2");
        assertThat(reading.step().title()).isEqualTo("Title");
        assertThat(reading.html()).isEqualTo("<p>Hello.</p>");
        assertThat(TestLesson.of("---\ntitle: T\n---\n# Other\n<!-- note -->\n## A")
                        .stepIds())
                .containsExactly("a");
    }

    @Test
    void frontMatterIsReadAndOtherKeysAreIgnored() {
        Lesson lesson = TestLesson.of("""
                ---
                id: levers
                theme: {{ not: yaml
                title: Levers
                summary: >
                  Long
                  arms.
                order: 3
                minutes: 15
                gating: open
                ---
                Text.
                """).lesson();
        assertThat(lesson)
                .extracting(Lesson::id, Lesson::title, Lesson::summary, Lesson::order, Lesson::minutes, Lesson::gating)
                .containsExactly(
                        "levers", "Levers", "Long arms.", OptionalInt.of(3), OptionalInt.of(15), Lesson.Gating.OPEN);
    }

    @Test
    void anOpeningRuleIsNoFrontMatter() {
        assertThat(TestLesson.of("---\nJust text.\n\n---\nMore.").page().text()).isEqualTo("Just text. More.");
    }

    @Test
    void aNewerFormatIsRefusedByName() {
        assertThat(TestLesson.of("---\nformat: 2\ngating: new\n---\n").onlyMessage())
                .startsWith("a.md:2:9: error: this lesson is in format 2");
    }

    @Test
    void blocksAndTasksKeepTheAuthorsOrder() {
        Step step = TestLesson.of("Before.\n" + number("first", "") + "Between.\n"
                        + fence(
                                "scene",
                                "controls: {go: {label: Go, value: false}}\ngoals: {g: {text: Go *on*, when: go, after: first, hints: [$x$]}}\nsolution: {set: {go: true}}")
                        + number("last", "optional: true"))
                .step();
        assertThat(step.blocks())
                .hasExactlyElementsOfTypes(
                        Prose.class, NumberQuestion.class, Prose.class, SceneBlock.class, NumberQuestion.class);
        assertThat(step.tasks()).extracting(Task::id).containsExactly("first", "g", "last");
        assertThat(step.tasks()).extracting(Task::optional).containsExactly(false, false, true);
        Task goal = step.task("g").orElseThrow();
        assertThat(goal.text().html(step.variant(0))).isEqualTo("Go <em>on</em>");
        assertThat(goal.hints().getFirst().html(step.variant(0))).isEqualTo("<span class=\"math\">x</span>");
        assertThat(goal.after()).contains("first");
    }

    @Test
    void aSceneExtendsAnEarlierOneWithoutItsTasks() {
        Lesson lesson = TestLesson.of(
                        "## A\n" + fence("scene", "given: {n: 2}\nreadouts: {r: {label: R, value: n, after: q}}")
                                + number("q", "") + "## B\n" + fence("scene", "extends: a\ngiven: {m: n * 3}"))
                .lesson();
        Step second = lesson.steps().getLast();
        assertThat(second.variant(0).values()).isEqualTo(Map.of("n", 2.0, "m", 6.0));
        assertThat(second.scene().orElseThrow().readouts().get("r").after()).isNull();
    }

    @Test
    void everyMistakeIsReportedInOnePassWithItsPlace() {
        TestLesson reading = TestLesson.of("""
                ---
                gating: opne
                ---
                ## One {#same}
                ```scene
                extends: two
                ```
                ## Two {#same}
                1. In a list:

                   ```question
                   id: q
                   type: number
                   ask: How many?
                   answer: 2 * speed
                   tolerence: 1
                   ```
                > ```question
                > {id: q, type: essay, ask: Why?, after: z}
                > ```
                """);
        assertThat(reading.result()).isEmpty();
        assertThat(reading.messages())
                .satisfiesExactly(
                        message -> assertThat(message)
                                .startsWith("a.md:2:9: error:")
                                .contains("did you mean 'open'"),
                        message -> assertThat(message).startsWith("a.md:6:10: error: no earlier step called 'two'"),
                        message -> assertThat(message)
                                .isEqualTo("a.md:8:1: error: the step on line 4 already has the id 'same'"),
                        message -> assertThat(message)
                                .startsWith("a.md:15:16: error:")
                                .contains("speed"),
                        message -> assertThat(message)
                                .startsWith("a.md:16:4: error:")
                                .contains("did you mean 'tolerance'"),
                        message -> assertThat(message)
                                .isEqualTo("a.md:19:8: error: the task on line 12 already has the id 'q'"),
                        message -> assertThat(message).startsWith("a.md:19:17: error: 'essay'"),
                        message -> assertThat(message)
                                .startsWith("a.md:19:42: error: this step has no goal or question called 'z'"));
    }

    @Test
    void tasksThatWaitForEachOtherAreRefused() {
        String scene = fence("scene", "goals: {g: {text: Wait, when: t > 1, after: q}}\nsolution: {set: {}}");
        assertThat(TestLesson.of(scene + number("q", "after: g")).onlyMessage())
                .contains("error:")
                .endsWith("g after q after g");
    }

    @Test
    void aBrokenSceneIsBlamedOnlyOnce() {
        String lesson = "## A\n" + fence("scene", "given: [") + fence("question", NUMBER.replace("1", "n") + "after: g")
                + "## B\n" + fence("scene", "extends: a");
        assertThat(TestLesson.of(lesson).onlyMessage()).contains("error:");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ```scene¶view: [0, 0, 1, 1]                 | 1:1: error: this fence is never closed
            ```question¶```                             | 1:1: error: this question is empty
            ```scene¶{}¶```¶```scene¶{}¶```             | 4:1: error: a step may hold only one scene
            ---¶title: Open¶¶Text                       | 1:1: error: this front matter is never closed
            Text¶## A {#a/b}                            | 2:1: error: an id is
            Text¶\033[1m## Bold                         | 2:1: warning: remove the invisible character U+001B
            +++¶title = "Gears"¶+++                     | 1:1: warning: front matter must be YAML
            ---¶title: One¶---¶# Another¶## Step        | 4:1: warning: this heading is not shown
            Ring [us](tel:123)                          | 1:6: warning: a link may lead only to
            {\\rtf1 Gears}                              | 1:1: error: this is Rich Text
            Text¶¶<!-- note¶¶Text                       | 3:1: warning: this comment is never closed
            """)
    void slipsAreNamed(String markdown, String message) {
        assertThat(TestLesson.of(markdown.replace('¶', '\n')).onlyMessage()).startsWith("a.md:" + message);
    }

    @Test
    void curlyQuotesGiveTheSameLessonAsStraightOnes() {
        String straight = """
                ---
                title: "Gears"
                ---
                !!! note "Look"
                    At <a href="https://example.org">this</a>.

                ```question
                id: "q"
                type: choice
                ask: "{{ 1 + 1 }} gears turn how?"
                options: [{text: "Apart", correct: true}, "Alike"]
                ```
                """;
        TestLesson curly = TestLesson.of(straight.replaceAll("\"(.*?)\"", "“$1”"));
        assertThat(curly.messages()).isEmpty();
        assertThat(LessonPage.html(curly.lesson(), 0))
                .isEqualTo(LessonPage.html(TestLesson.of(straight).lesson(), 0));
    }

    @Test
    void howAFileWasSavedMakesNoDifference() {
        String clean = "---\ntitle: Café\n---\n## Où {#where}\n\n- It’s $x$\n\n" + number("q", "");
        String expected = LessonPage.html(TestLesson.of(clean).lesson(), 0);
        assertThat(List.of(
                        TestLesson.of("\uFEFF" + clean),
                        TestLesson.of(clean.replace("\n", "\r\n")),
                        TestLesson.of(clean.replace(' ', '\u00A0')),
                        TestLesson.of(clean.replace(' ', '\u202F')),
                        TestLesson.of(clean.replaceAll("(?<=[:#-]) ", "\t")),
                        TestLesson.of(clean.replace("\n", "\u200B\n\uFEFF")),
                        TestLesson.of(clean.getBytes(StandardCharsets.UTF_16)),
                        TestLesson.of(clean.getBytes(Charset.forName("windows-1252")))))
                .allSatisfy(reading ->
                        assertThat(LessonPage.html(reading.lesson(), 0)).isEqualTo(expected));
    }
}
