package dev.pinion.lesson.question;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pinion.lesson.AnswerForm;
import dev.pinion.lesson.Mark;
import dev.pinion.lesson.Prose;
import dev.pinion.lesson.Question;
import dev.pinion.lesson.TestLesson;
import dev.pinion.scene.Variant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QuestionTest {
    private static final Variant VARIANT = new Variant(0, Map.of("n", 4.0));

    private static String lesson(String yaml) {
        return TestLesson.fence("question", "id: q\nask: Well?\n" + yaml) + TestLesson.fence("scene", "given: {n: 4}");
    }

    private static Question question(String yaml) {
        return TestLesson.of(lesson(yaml)).step().questions().getFirst();
    }

    private static String mark(Question question, String answer) {
        return switch (question.mark(answer, VARIANT)) {
            case Mark.Right(var feedback) -> "right" + shown(feedback);
            case Mark.Wrong(var feedback) -> "wrong" + shown(feedback);
            case Mark.Unreadable(String message) -> "unreadable: " + message;
        };
    }

    private static String shown(Optional<Prose> prose) {
        return prose.map(text -> ": " + text.html(VARIANT)).orElse("");
    }

    private static String pick(Question question, int... indexes) {
        var choice = (ChoiceQuestion) question;
        return IntStream.of(indexes)
                .mapToObj(index -> choice.options().get(index).key())
                .sorted()
                .collect(Collectors.joining(","));
    }

    @Test
    void aSingleChoiceGivesThePickedOptionsFeedback() {
        Question question = question(
                "type: choice\noptions: [{text: A, feedback: 'Not {{ n }}'}, {text: B, correct: true, feedback: Yes}, C]");
        assertThat(mark(question, pick(question, 0))).isEqualTo("wrong: Not 4");
        assertThat(mark(question, pick(question, 1))).isEqualTo("right: Yes");
        assertThat(mark(question, pick(question, 2))).isEqualTo("wrong");
        assertThat(List.of("", "0", pick(question, 0, 1)))
                .allSatisfy(answer -> assertThat(mark(question, answer)).startsWith("unreadable"));
    }

    @Test
    void aMultipleChoiceNeedsExactlyTheRightOnes() {
        var question = (ChoiceQuestion)
                question(
                        "type: choice\noptions: [{text: A, correct: true, feedback: Yes}, {text: B, correct: true}, {text: C, feedback: No}]");
        assertThat(question.form(0).multiple()).isTrue();
        assertThat(mark(question, pick(question, 1, 0))).isEqualTo("right: Yes");
        assertThat(mark(question, pick(question, 0))).isEqualTo("wrong");
        assertThat(mark(question, pick(question, 0, 1, 2))).isEqualTo("wrong: No");
        assertThat(shown(question.revealed(VARIANT))).isEqualTo(": A; B");
    }

    @Test
    void optionsAreShuffledForEachStudentAndStayPut() {
        var question =
                (ChoiceQuestion) question("type: choice\noptions: [{text: '4.', correct: true}, '> 0', '- 1', '1.5']");
        assertThat(question.options())
                .map(option -> option.text().plainText(VARIANT))
                .containsExactly("4.", "> 0", "- 1", "1.5");
        assertThat(question.form(7).options())
                .isEqualTo(question.form(7).options())
                .map(AnswerForm.Options.Option::text)
                .containsExactlyInAnyOrderElementsOf(question.options().stream()
                        .map(ChoiceQuestion.Option::text)
                        .toList());
        assertThat(IntStream.range(0, 30)
                        .mapToObj(
                                seed -> question.form(seed).options().getFirst().key())
                        .distinct())
                .hasSize(4);
    }

    @Test
    void aNumberIsRightWithinOnePercentAndKnownMistakesAreNamed() {
        Question question = question(
                "type: number\nanswer: -400 / n\nunit: m/s\nattempts: 2\nmistakes: [{answer: 400 / n, feedback: Sign?}]");
        assertThat(mark(question, "-101 m/s")).isEqualTo("right");
        assertThat(mark(question, "-101.01")).isEqualTo("wrong");
        assertThat(mark(question, "99.5")).isEqualTo("wrong: Sign?");
        assertThat(mark(question, "16,000"))
                .isEqualTo("unreadable: Does 16,000 mean 16000 or 16? Type it without the comma.");
        assertThat(mark(question, "-400 / n")).startsWith("unreadable: Type a number in m/s");
        assertThat(question.attempts()).hasValue(2);
        assertThat(shown(question.revealed(VARIANT))).isEqualTo(": -100 m/s");
    }

    @ParameterizedTest
    @CsvSource({
        "10, 0.5, 10.5, right",
        "10, 0.5, 10.6, wrong",
        "10, 10%, 9, right",
        "10, 10 %, 8.9, wrong",
        "0, 1%, 0, right",
        "6.67e-11, 1%, 0, wrong",
        "1.6e-19, 1%, 0, wrong"
    })
    void toleranceIsAbsoluteOrAPercentage(String answer, String tolerance, String typed, String verdict) {
        assertThat(mark(question("type: number\nanswer: " + answer + "\ntolerance: " + tolerance), typed))
                .isEqualTo(verdict);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            12000 | 12.000 | unreadable: Does 12.000 mean 12000 or 12? Type the one that you mean.
            12345 | 12.345 | unreadable: Does 12.345 mean 12345 or 12.3450? Type the one that you mean.
            500   | 1.500  | unreadable: Does 1.500 mean 1500 or 1.5? Type the one that you mean.
            12    | 12.000 | right
            pi    | 3.142  | right
            5     | 3.142  | wrong
            12345 | 12.3450 | wrong
            0.025 | 2.5x10-2 | unreadable: Does that mean 0.025 or 23? Type the one that you mean.
            23    | 2.5*10-2 | right
            3000  | 3x103  | unreadable: Does that mean 3000 or 309? Type the one that you mean.
            0.05  | 5.10^-2 | unreadable: Does that mean 0.05 or 0.0384468? Type the one that you mean.
            9.81  | 9·81   | unreadable: Does that mean 9.81 or 729? Type the one that you mean.
            1/3   | 0.(3)  | unreadable: Does that mean 0.333333 or 0? Type the one that you mean.
            1.5   | 1 125/250 | unreadable: Does that mean 1.5 or 4.5? Type the one that you mean.
            """)
    void aNumberWithTwoReadingsCostsNoTry(String answer, String typed, String verdict) {
        assertThat(mark(question("type: number\nanswer: " + answer), typed)).isEqualTo(verdict);
    }

    @Test
    void aFormulaIsReadAsPrintedAndANearMissIsExplained() {
        Question question = question("type: formula\nvariables: [r, h]\nanswer: pi * r^2 * h");
        assertThat(mark(question, "V = πr²h")).isEqualTo("right");
        assertThat(mark(question, "3.14r^2h")).startsWith("wrong").contains("3.14 is only close to π");
        assertThat(mark(question, "r > h")).startsWith("unreadable").contains("comparison");
        assertThat(mark(question, "h/2r")).startsWith("unreadable").contains("(h/2)r or h/(2r)");
    }

    @Test
    void aComparisonIsStillMarkedWhereOneCanBeRight() {
        Question condition = question("type: formula\nvariables: [a, b]\nanswer: a < b");
        assertThat(mark(condition, "b > a")).isEqualTo("right");
        assertThat(mark(condition, "a > b")).isEqualTo("wrong");
        assertThat(mark(question("type: formula\nvariables: [a]\nanswer: if(a > 1, 1, 0)"), "a > 1"))
                .isEqualTo("right");
    }

    @Test
    void aFormulaIsRightInAnyFormWithinItsRanges() {
        Question question = question("type: formula\nvariables: [m, v]\nanswer: m * abs(v) / n\nranges: {v: [-2, 2]}");
        assertThat(mark(question, "0.25 * sqrt(v^2) * m")).isEqualTo("right");
        assertThat(mark(question, "m * v / 4")).isEqualTo("wrong");
        assertThat(mark(question, "m * w")).startsWith("unreadable").contains("'w'");
        assertThat(mark(question, "m *")).startsWith("unreadable");
        assertThat(shown(question.revealed(VARIANT))).contains("class=\"math\"", "{4}");
    }

    @Test
    void anyReadablePredictionIsAccepted() {
        var question = (Prediction) question("type: predict\nmeasure: t * n\nat: 0.5\nunit: m");
        assertThat(mark(question, "1,5 m")).isEqualTo("right");
        assertThat(question.value("1,5 m")).hasValue(1.5);
        assertThat(mark(question, "3.142")).isEqualTo("right");
        assertThat(mark(question, "1.500")).startsWith("unreadable").contains("1500 or 1.5");
        assertThat(mark(question, "far")).startsWith("unreadable");
        assertThat(question.moment().evaluate(Map.of("t", 29 / 60.0))).isZero();
        assertThat(question.moment().evaluate(Map.of("t", 30 / 60.0))).isOne();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            type: choice¶options: [A, B]                             | 5:10: error: no option is right
            type: choice¶options: [{text: A, correct: true}]         | 5:10: error: a choice needs at least two
            type: number                                             | 2:1: error: a question needs 'answer'
            type: number¶anwser: 1                                   | 5:1: error: unknown key 'anwser'
            type: number¶answer: 1¶attempts: 0                       | 6:11: error: expected a whole number
            type: number¶answer: 1¶hints:¶- Remember: this           | 7:3: error: the colon makes YAML read this as a map
            type: formula¶variables: [x]¶answer: x¶ranges: {y: [0, 1]} | 7:10: error: 'y' is not one of the variables
            type: formula¶variables: [pi]¶answer: 1                  | 5:13: error: 'pi' cannot be the name
            type: predict¶measure: t                                 | 2:1: error: a prediction needs either 'at'
            type: predict¶measure: ball.x¶at: 1                      | 5:10: error:
            """)
    void mistakesInAQuestionAreNamed(String yaml, String message) {
        assertThat(TestLesson.of(lesson(yaml.replace('¶', '\n'))).onlyMessage()).startsWith("a.md:" + message);
    }

    @Test
    void aPredictionNeedsAScene() {
        assertThat(TestLesson.of(TestLesson.fence("question", "{id: q, type: predict, ask: Well, measure: t, at: 1}"))
                        .onlyMessage())
                .endsWith("a prediction needs a scene in its step");
    }
}
