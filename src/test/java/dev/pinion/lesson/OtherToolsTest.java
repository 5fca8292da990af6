package dev.pinion.lesson;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pinion.lesson.read.LessonReader;
import dev.pinion.scene.Variant;
import dev.pinion.source.Diagnostics;
import java.util.List;
import java.util.UUID;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Markdown that was written for another tool. A ¶ ends a line. */
class OtherToolsTest {
    private static TestLesson read(String text) {
        return TestLesson.of(text.replace('¶', '\n'));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '"', textBlock = """
            At \\\\(a_1 * b_2 * c\\\\) it stops. => a_1 * b_2 * c => math
            At \\\\(\\\\frac{a\\_1}{2}\\\\). => \\frac{a_1}{2} => math
            \\\\[ a \\\\ b \\\\] => a \\\\ b => math display
            \\\\[¶a¶+ b¶\\\\] => "a¶+ b" => math display
            \\\\(\\begin{matrix}1\\\\2\\end{matrix}\\\\) => \\begin{matrix}1\\\\2\\end{matrix} => math
            | a | b |¶|---|---|¶| \\\\(|v|\\\\) | 2 | => |v| => math
            Let $$h$$ be it. => h => math
            **Let $$h$$** => h => math
            So¶$$h$$ (1)¶holds. => h => math display
            So¶\\begin{align*} a &= 1 \\end{align*} => \\begin{align*} a &= 1 \\end{align*} => math display
            | a | b |¶|---|---|¶| $|v| + |u|$ | 2 | => |v| + |u| => math
            | \\(|v|\\) | b |¶|:--|--:|¶| 1 | 2 | => |v| => math
            """)
    void mathsIsFound(String markdown, String tex, String classes) {
        TestLesson reading = read(markdown);

        assertThat(reading.formulas()).containsExactly(tex.replace('¶', '\n'));
        assertThat(reading.page().selectFirst(".math").className()).isEqualTo(classes);
        assertThat(reading.messages()).isEmpty();
    }

    @Test
    void barsAreEscapedOnlyWhereTheyWouldBreakARow() {
        String table = "|a|b|¶|-|-|¶|$|v|$|speed|¶|$5|6$|¶";
        Element page = read(table + "¶```md¶" + table + "```").page();

        assertThat(page.select("td").eachText()).containsExactly("|v|", "speed", "$5", "6$");
        assertThat(page.select("pre").text()).contains("|$|v|$|speed|");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '"', textBlock = """
            > [!info]+ Mind $x$¶> Body => div => Mind x
            > [!faq]- Why?¶>¶> Body => details => Why?
            > [!example]¶> Body => div => Example
            > [!NOTE] Body => div => Note
            ```{tip} Mind $x$¶Body¶``` => div => Mind x
            ```{admonition} Why?¶:class: dropdown¶¶Body¶``` => details => Why?
            ```{note}¶---¶name: one¶---¶Body¶``` => div => Note
            :::{warning}¶:name: one¶Body¶::: => div => Warning
            :::{admonition} Mind **x**¶---¶class: toggle¶---¶Body¶::: => details => Mind x
            ::: figure Fig. 1¶Body¶::: => div => Fig. 1
            """)
    void aCalloutHasItsTitleAndItsBody(String markdown, String element, String title) {
        TestLesson reading = read(markdown);
        Element callout = reading.page().selectFirst(element + ".callout");

        assertThat(callout.children().eachText()).containsExactly(title, "Body");
        assertThat(reading.messages()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "```{figure} %s¶:width: 40%%¶:alt: Cam¶¶A *cam*.¶```",
                ":::{figure} %s¶---¶width: 40%%¶alt: >¶  Cam¶---¶A *cam*.¶:::",
                ":::{figure} %s¶:width: 40%%¶:alt: Cam¶A *cam*.¶:::"
            })
    void aFigureHasItsImageAndItsCaption(String markdown) {
        Element figure =
                read(markdown.formatted("https://example.org/cam.png")).page().selectFirst("figure");

        assertThat(figure.selectFirst("img").outerHtml())
                .isEqualTo("<img src=\"https://example.org/cam.png\" alt=\"Cam\" width=\"40%\">");
        assertThat(figure.select("figcaption em").text()).isEqualTo("cam");
        assertThat(read("Text¶¶" + markdown.formatted("cam.png")).onlyMessage())
                .startsWith("a.md:3:")
                .endsWith("warning: the image 'cam.png' is missing");
    }

    @Test
    void whatIsWrongWithinADirectiveIsReportedOnItsOwnLine() {
        assertThat(read("One¶¶`````{note}¶Two¶¶````{tip}¶![](x.png)¶¶```question¶id: q¶```¶````¶`````")
                        .messages())
                .satisfiesExactly(
                        image -> assertThat(image).startsWith("a.md:7:"),
                        question -> assertThat(question).startsWith("a.md:9:").contains("answers and all"));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", textBlock = """
            :::tip¶:bulb: Try a cart.¶::: => Try a cart. => shown as text
            :::{tip}¶:bulb: Try a cart.¶::: => Try a cart. => shown as text
            > [!NOTE]¶> How many? [[ 4 ]] => How many? => quiz
            <div>¶It has {=4 ~3} wheels.¶</div> => wheels => quiz
            The unit of force:¶1. [x] newton¶1. [ ] joule => newton => quiz
            What is g? {¶=9.8¶} => 9.8 => quiz
            """)
    void aWarningWithinABlockIsOnItsOwnLineAndNoTextIsLost(String markdown, String text, String warning) {
        TestLesson reading = read(markdown);

        assertThat(reading.page().text()).contains(text);
        assertThat(reading.onlyMessage()).startsWith("a.md:2:").contains(warning);
    }

    @Test
    void cellsThatATableInADirectiveLosesAreReported() {
        assertThat(read("```{note}¶|a|¶|-|¶|1|2|¶```").onlyMessage())
                .startsWith("a.md:4:")
                .contains("more cells");
    }

    @Test
    void obsidiansImagesAreShownAndItsLinksBecomeTheirWords() {
        TestLesson reading = read("![[my cam.png|300]]¶¶See [[cams#Lift|the cam page]].");

        assertThat(reading.page().select(".missing-image").text()).isEqualTo("my cam.png");
        assertThat(reading.page().text()).endsWith("See the cam page.");
        assertThat(reading.messages())
                .satisfiesExactly(
                        image -> assertThat(image).startsWith("a.md:1:").endsWith("'my cam.png' is missing"),
                        link -> assertThat(link).startsWith("a.md:3:").contains("plain text"));
    }

    @Test
    void aLinkToAnotherFileIsTextAndOneToALessonIsALink() {
        TestLesson reading =
                read("[Back](../a/index.md)¶[](./cam.java)¶<a href='b.html'>On</a>¶[Gears](/lessons/gears) [Up](#top)");

        assertThat(reading.page().text()).isEqualTo("Back ./cam.java On Gears Up");
        assertThat(reading.page().select("a").eachAttr("href")).containsExactly("/lessons/gears", "#top");
        assertThat(reading.messages())
                .extracting(message -> message.substring(0, 6))
                .containsExactly("a.md:1", "a.md:2", "a.md:3");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '"', textBlock = """
            How many? [[ 4 ]] => quiz, and students
            [[X]] Four => quiz, and students
            - [(X)] Four => quiz, and students
            "    [( )] Three" => quiz, and students
            It is [[ red | (blue) ]]. => quiz, and students
            (x) Four => quiz, and students
            A cart has {=four ~three} wheels. => quiz, and students
            It weighs {1:NUMERICAL:=4} kg. => quiz, and students
            ANSWER: B => quiz, and students
            - [x] Four¶- [ ] Three => quiz, and students
            ```quizdown¶1. Four¶``` => quiz, and students
            ::: quiz¶Four¶::: => quiz, and students
            It is [[9,81]] => quiz, and students
            [ [X] [ ] ] Mass => quiz, and students
            Mass is a vector.{FALSE#No} => quiz, and students
            Answer: A => quiz, and students
            `r fitb(9.8)` => quiz, and students
            ::: {.callout-tip collapse="true"}¶Four¶::: => would hide this
            :::{dropdown} Show¶Four¶::: => would hide this
            :::{math}¶a¶::: => shown as a call-out
            Find it. %% half is 50% %% => comment
            % The answer is 4 => comment
            It is ||four|| => spoiler
            ;;; => front matter
            So $ F = ma $ holds => TeX is shown as text
            See [[Gears, part 2]]. => wiki link
            {{2}} => animation
            See {ref}`cams`. => role
            .. note:: Cams => directive
            (cams)= => directive
            [!INCLUDE cams] => include
            [TOC] => table of contents
            A [word]{.red} here => attributes
            As in [@newton1687]. => citation
            Shown %%and not%% here => comment
            A ==bright== word => emphasis
            Then $ \\frac{a}{b} $ holds => TeX is shown as text
            ```{code-cell} python¶x = 1¶``` => shown as code
            ```{question}¶Why does it tip?¶``` => shown as code
            ```mermaid¶graph LR¶``` => shown as code
            """)
    void anythingElseStaysAsTextWithAWarningOnItsLine(String markdown, String warning) {
        TestLesson reading = read("Which is it?¶¶" + markdown);

        assertThat(reading.onlyMessage()).startsWith("a.md:3:").contains("warning", warning);
        if (!markdown.contains("¶")) {
            assertThat(reading.page().text())
                    .endsWith(markdown.replaceAll("^- |`", "").strip());
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "The matrix [[1, 0], [0, 1]] and the set {1, 2}.",
                "If a == b and c == d, then i++ and C++ apply.",
                "Meet at 10:30:15, in ratio a:b:c, or write to a@example.org.",
                "`[[ 4 ]]` and $\\frac{a}{b}$ and C:\\Users\\me",
                "To do:¶¶- [x] Read¶- [ ] Try",
                "!!! question \"Think\"¶    Why?",
                "Two and two are {{ 4 }}, ~5 or ~6, and 2^3^2.",
                "(x) is position, a[[0]] is 10^[-3], and {x=1, y=2} has ||v|| = 1.",
                "{\"x\": 1, \"y\": 2}¶is a vector.",
                "(a) First, f(x) = 2."
            })
    void ordinaryWritingDrawsNoWarning(String markdown) {
        assertThat(read(markdown).messages()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "---¶{\"title\":\"Cams\",\"order\":2,\"draft\":false}¶---",
                "---json¶{¶\t\"title\": \"Cams\",¶\t\"order\": 2¶}¶---",
                "{¶  \"params\": {\"a\": \"}\"},¶  \"title\": \"Cams\",¶  \"order\": 2¶}"
            })
    void jsonFrontMatterIsReadAndStaysSoOnceStored(String front) {
        String text = (front + "¶¶It turns.").replace('¶', '\n');
        String stored = new String(LessonReader.toStore(text.getBytes(UTF_8)), UTF_8);

        assertThat(List.of(TestLesson.of(text), TestLesson.stored(stored), TestLesson.of(stored)))
                .allSatisfy(reading -> {
                    assertThat(reading.lesson().title()).isEqualTo("Cams");
                    assertThat(reading.lesson().order()).hasValue(2);
                    assertThat(reading.stepIds()).containsExactly("intro");
                    assertThat(reading.html()).isEqualTo("<p>It turns.</p>");
                    assertThat(reading.messages()).isEmpty();
                });
    }

    @Test
    void whatTheFirstReleaseStoredKeepsItsIds() {
        TestLesson reading = TestLesson.stored(
                "---\n{\"id\":\"b\"}\n---\n\n## The \\\\(n\\\\)th gear\n" + TestLesson.fence("question", """
                        id: q
                        type: choice
                        ask: Which?
                        options: [{text: 'At $$h$$', correct: true}, Never]"""));
        String rendered = "At <span class=\"math display\">h</span>";

        assertThat(reading.lesson().id()).isEqualTo("a");
        assertThat(reading.stepIds()).containsExactly("intro", "id-b", "the-n-th-gear");
        assertThat(reading.lesson()
                        .steps()
                        .getLast()
                        .question("q")
                        .orElseThrow()
                        .rightAnswer(Variant.NONE))
                .isEqualTo(UUID.nameUUIDFromBytes(rendered.getBytes(UTF_8))
                        .toString()
                        .substring(0, 8));
    }

    @Test
    void everyFormulaIsListedForTheStudioToTry() {
        var diagnostics = new Diagnostics();
        String text = "$a^{{ 1 + 1 }}$\n\n<div>\n$b$\n</div>\n\n```math\nc\n```\n";
        LessonReader.read(text.getBytes(UTF_8), "a.md", Images.NONE, diagnostics);

        assertThat(diagnostics.tex())
                .extracting(tex -> tex.position().line() + " " + tex.source())
                .containsExactly("1 a^2", "4 b", "7 c");
    }
}
