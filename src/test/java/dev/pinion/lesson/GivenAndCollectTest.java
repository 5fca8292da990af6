package dev.pinion.lesson;

import static dev.pinion.lesson.TestLesson.fence;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.pinion.lesson.check.LessonChecker;
import dev.pinion.run.Simulation;
import dev.pinion.scene.Scene;
import dev.pinion.source.Diagnostics;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GivenAndCollectTest {

    private static final String BALL = "duration: 2\nparts:\n  ball: {type: circle, at: [0, 0], radius: 0.1}\n";

    @Test
    void theGivenOfAStepsQuestionsHoldsForAllOfIt() {
        Step step = TestLesson.of("## A\n\n{{ m }} kg at {{ v }} m/s\n\n"
                        + fence("question", "{id: a, type: number, ask: A, answer: m * v, given: {m: {pick: [2, 3]}}}")
                        + fence("question", "{id: b, type: number, ask: B, answer: v, given: {v: 2 * m}}"))
                .step();

        assertThat(step.variants())
                .extracting(
                        variant -> ((Prose) step.blocks().getFirst()).plainText(variant),
                        step.questions().getFirst()::rightAnswer)
                .containsExactlyInAnyOrder(tuple("2 kg at 4 m/s", "8"), tuple("3 kg at 6 m/s", "18"));
    }

    @Test
    void movingAGivenIntoASceneChangesNobodysNumbers() {
        String given = "given: {m: {between: [1, 90], step: 1}}";
        Step plain = TestLesson.of(fence("question", "{id: a, type: text, ask: A, " + given + "}"))
                .step();
        Step withScene = TestLesson.of(fence("scene", BALL + given)).step();

        assertThat(plain.given()).isEqualTo(withScene.given());
    }

    @Test
    void aGivenThatIsRepeatedOrBesideASceneIsNamed() {
        String question = fence("question", "{id: a, type: number, ask: A, answer: 1, given: {m: 2}}");

        assertThat(TestLesson.of(question + question.replace("id: a", "id: b")).onlyMessage())
                .contains("'m' is already the name of a given");
        assertThat(TestLesson.of(fence("scene", BALL) + question).onlyMessage()).contains("put its 'given' there");
        assertThat(TestLesson.of(fence("given", "m: 2")).onlyMessage()).contains("one of its questions");
    }

    @Test
    void aPointIsMeasuredOnceAtTheFirstTickOnWhichItHasAValue() {
        Scene scene = scene("{x: t, y: sqrt(t - 0.999) * 0 - ball.y, when: t > 0.5}")
                .step()
                .scene()
                .orElseThrow();
        var simulation = new Simulation(scene, 0, Map.of());

        IntStream.range(0, 120).forEach(tick -> simulation.advance());

        assertThat(simulation.point().orElseThrow().x()).isCloseTo(1, within(1e-9));
        assertThat(simulation.point().orElseThrow().y()).isCloseTo(9.81 / 2, within(1e-3));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {x: t, y: bal.y, when: t > 1}                           | ball.y
            {x: t, y: t}                                            | 'collect' needs 'when'
            {x: {value: t, label: "{{ 1 }} s"}, y: t, when: t > 1}  | the whole class shares this text
            {x: t, y: t, when: 1.5}                                 | write t >= 1.5
            {x: t, y: t, when: t > 1, xLabel: Time}                 | go with their axis
            {x: t, y: t, when: t > 3}                               | the run ends before 'when' holds
            {x: t, y: 1 / 0, when: t > 1}                           | the run ends before 'when' holds
            """)
    void aFaultyCollectIsNamed(String collect, String message) {
        TestLesson read = scene(collect);
        var diagnostics = new Diagnostics();
        read.result().ifPresent(lesson -> LessonChecker.check(lesson, diagnostics));

        assertThat(Stream.concat(read.messages().stream(), TestLesson.printed(diagnostics).stream()))
                .singleElement()
                .asString()
                .contains(message);
    }

    @Test
    void aCollectIsNotInherited() {
        Lesson lesson = TestLesson.of("## A\n" + fence("scene", BALL + "collect: {x: t, y: t, when: t > 1}") + "## B\n"
                        + fence("scene", "extends: a"))
                .lesson();

        assertThat(lesson.steps())
                .extracting(step -> step.experiment().isPresent())
                .containsExactly(true, false);
    }

    private static TestLesson scene(String collect) {
        return TestLesson.of(fence("scene", BALL + "collect: " + collect));
    }
}
