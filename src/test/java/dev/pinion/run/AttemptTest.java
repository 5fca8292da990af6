package dev.pinion.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pinion.formula.Formula;
import dev.pinion.run.GoalVerdict.Status;
import dev.pinion.scene.Input;
import dev.pinion.scene.Scene;
import dev.pinion.scene.Script;
import dev.pinion.scene.Setting;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AttemptTest {
    private static final Scene SCENE = Lab.scene("""
            given:
              rate: {pick: [2, 3]}
            controls:
              drive: {min: 0, max: 9, step: 1, value: 0}
              size: {min: 0.2, max: 1, step: 0.1, value: 0.4}
              rule: {arguments: [w], value: "0"}
              boost: {value: false, hold: true}
              brake: {value: false, hold: true}
            parts:
              a: {type: gear, at: [2, 2], radius: size, motor: "if(boost, 20, drive + rule(rate))"}
            goals:
              slow: {text: Slow, when: "near(a.spin, 1, 0.01)", after: double}
              moving: {text: Moving, when: a.spin > 3, after: double}
              double: {text: Double, when: "near(a.spin, 2 * rate, 0.01)", trials: 1}
              calm: {text: Calm, when: t > 0.5, handsOff: true}
            solution:
              set: {rule: 2 * w}
            """);

    private Attempt attempt = new Attempt(SCENE, 0, Map.of(), goal -> false);

    @Test
    void anAttemptEndsAtThirtyThousandInputsThoughALongerOneThatIsStoredReplaysWhole() {
        Scene scene = Lab.scene(
                "duration: 3600\ncontrols: {n: {min: 0, max: 9, step: 1, value: 0}}\nreadouts: {n: {value: n}}");
        var script = new Script(
                Map.of(),
                IntStream.rangeClosed(1, 30_100)
                        .mapToObj(tick -> new Script.Timed(tick, new Input.Set("n", Setting.of(tick % 10))))
                        .toList());

        var live = new ScriptPlayer(scene, 0, script);
        live.play(30_200, each -> {});
        assertThat(live.attempt().simulation().fault().orElseThrow().message()).contains("at most 30,000 inputs");
        assertThat(live.attempt().simulation().recording().script().inputs()).hasSize(30_000);

        var stored = new ScriptPlayer(scene, new Recording("older", 0, script, 30_200, ""), goal -> true);
        stored.play(30_200, each -> {});
        assertThat(stored.attempt().simulation().recording().script().inputs()).hasSize(30_100);
    }

    @Test
    void aLiveControlCarriesOnWhileAFormulaOrAFixedFieldStartsAgain() {
        advance(5).set("drive", 2);
        assertThat(attempt.simulation().tick()).isEqualTo(5);

        set("rule", "w");
        assertThat(attempt.simulation().tick()).isZero();

        advance(5).set("size", 0.8);
        assertThat(attempt.simulation().tick()).isZero();
        assertThat(attempt.simulation().settings())
                .containsEntry("drive", Setting.of(2))
                .containsEntry("rule", Setting.of("w"));
    }

    @Test
    void aStoredRunWithAFormulaChangedInMidRunIsPlayedAsItWent() {
        var simulation = new Simulation(SCENE, 0, Map.of());
        simulation.advance();
        simulation.apply(new Input.Set("rule", Setting.of("w")));
        simulation.advance();

        assertThat(Replays.endsAsRecorded(
                        SCENE, Recording.decode(simulation.recording().encode())))
                .isTrue();
    }

    @Test
    void aTapLastsOneTickEvenAtTheStartAndBesideAnotherButton() {
        set("boost", true).set("boost", false).set("brake", true);

        assertThat(advance(1).spin()).isCloseTo(20, within(1e-3));
        assertThat(advance(1).spin()).isCloseTo(0, within(1e-3));
        assertThat(Replays.endsAsRecorded(SCENE, attempt.simulation().recording()))
                .isTrue();
    }

    @Test
    void aHeldButtonStaysDownThroughARestartButNotThroughAResetOrALostPage() {
        advance(1).set("boost", true).advance(1).set("size", 0.8);
        assertThat(advance(1).spin()).isCloseTo(20, within(1e-3));
        assertThat(attempt.reset().simulation().settings()).containsEntry("boost", Setting.of(false));

        attempt = attempt.releaseAll();
        assertThat(advance(1).spin()).isCloseTo(0, within(1e-3));
    }

    @Test
    void aButtonHeldFromTheStartIsNotHandsOff() {
        assertThat(set("brake", true).advance(40).status("calm")).isEqualTo(Status.RULED_OUT);

        attempt = attempt.reset();
        assertThat(advance(40).status("calm")).isEqualTo(Status.PASSED);
    }

    @Test
    void aGoalCountsInTheSameTickAsTheOneThatItFollows() {
        set("rule", "2 * w").advance(1);

        assertThat(attempt.goals().passed()).containsOnly("double", "moving");
    }

    @Test
    void aGoalMetBeforeItsTurnCountsOnlyWhenItsConditionIsTrueAgain() {
        set("drive", 1).advance(1).set("drive", 0).advance(1);
        attempt.setGoalOpen(goal -> true);
        assertThat(status("slow")).isEqualTo(Status.TOO_EARLY);

        assertThat(set("drive", 1).advance(1).status("slow")).isEqualTo(Status.PASSED);
    }

    @Test
    void aGoalThatFollowsAFailedTrialDoesNotCount() {
        set("drive", 2 * SCENE.variant(0).values().get("rate")).advance(1);

        assertThat(status("double")).isEqualTo(Status.FAILED_TRIAL);
        assertThat(attempt.goals().passed()).isEmpty();
    }

    @Test
    void checkRefusesASolutionThatNeedsAFormulaChangedInMidRun() {
        assertThat(Lab.mistakes("""
                duration: 3
                controls:
                  rule: {arguments: [w], value: "0"}
                parts:
                  a: {type: gear, at: [2, 2], radius: 0.4, motor: rule(1)}
                goals:
                  both: {text: Both ways, when: ever(a.spin > 0.5) and a.spin < -0.5}
                solution:
                  set: {rule: w}
                  inputs: [{at: 1, set: {rule: -w}}]
                """)).singleElement().asString().contains("the solution does not meet the goal 'both'");
    }

    @ParameterizedTest
    @ValueSource(strings = {"set: {push: true}", "inputs: [{at: 0, set: {push: true}}]"})
    void checkRefusesASolutionThatHoldsAButtonUnderHandsOff(String solution) {
        assertThat(Lab.mistakes("""
                duration: 3
                controls:
                  push: {value: false, hold: true}
                parts:
                  a: {type: gear, at: [2, 2], radius: 0.4, motor: "if(push, 2, 0)"}
                goals:
                  turn: {text: Turn, when: a.spin > 1, handsOff: true}
                solution:
                  %s
                """.formatted(solution)))
                .singleElement()
                .asString()
                .contains("the solution does not meet the goal 'turn': it is ruled out");
    }

    private AttemptTest set(String control, Object value) {
        attempt = attempt.apply(new Input.Set(control, Setting.of(value)));
        return this;
    }

    private AttemptTest advance(int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            attempt.advance();
            attempt.goals().gradeClaims();
        }
        return this;
    }

    private Status status(String goal) {
        return attempt.goals().verdict(goal).status();
    }

    private double spin() {
        return attempt.simulation().watch(Formula.parse("a.spin")).getAsDouble();
    }
}
