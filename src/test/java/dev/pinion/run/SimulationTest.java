package dev.pinion.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.pinion.refusal.RefusedException;
import dev.pinion.scene.Input;
import dev.pinion.scene.Scene;
import dev.pinion.scene.Script;
import dev.pinion.scene.Setting;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SimulationTest {
    private static final String CART = """
            gravity: [0, 0]
            given: {m: {pick: [1, 2, 3, 4]}}
            controls:
              push: {min: -1, max: 10, step: 0.25, value: 0}
              size: {min: 0.1, max: 1, step: 0.1, value: 0.5}
              law: {arguments: [mass], value: 0, answer: 2 * mass}
            parts:
              cart: {type: circle, radius: size, mass: m, force: [push + law(m), 0]}
              toy: {type: circle, radius: 0.1, at: [0, 3], drag: true}
            solution: {}
            """;

    private static Input.Set push(double newtons) {
        return new Input.Set("push", new Setting.Amount(newtons));
    }

    private static GoalState goalAfter(double seconds, String goal, Input... inputs) {
        Lab lab = Lab.of(CART + "goals: {g: {text: Go, " + goal + "}}").tick();
        Stream.of(inputs).forEach(lab::apply);
        return lab.run(seconds).simulation().goals().getFirst();
    }

    @Test
    void goalIsMetOnceItHasHeldLongEnoughWithoutABreak() {
        assertThat(goalAfter(3, "when: t >= 1").metAtTick()).hasValue(60);
        assertThat(goalAfter(3, "when: t >= 1, for: 0.5").metAtTick()).hasValue(90);
        assertThat(goalAfter(3, "when: t >= 1 and t != 1.25, for: 0.5").metAtTick())
                .hasValue(106);
    }

    @Test
    void unlessWinsATieAndStaysInForce() {
        assertThat(goalAfter(3, "when: t >= 1, unless: t == 1")).matches(goal -> goal.ruledOut() && !goal.met());
        assertThat(goalAfter(3, "when: t >= 1, unless: t > 1").met()).isTrue();
    }

    @Test
    void anyInputRulesOutAHandsOffGoal() {
        assertThat(goalAfter(2, "when: t >= 1, handsOff: true").met()).isTrue();
        assertThat(goalAfter(2, "when: t >= 1, handsOff: true", push(1)).ruledOut())
                .isTrue();
        assertThat(goalAfter(2, "when: t >= 1, handsOff: true", new Input.Drag("toy", 1, 1))
                        .ruledOut())
                .isTrue();
    }

    @Test
    void historyFunctionsLookBackOverTheRun() {
        String wave = "sin(2pi * t + 0.1)";
        List<String> all = List.of(
                "initial(" + wave + ")",
                "peak(-abs(t - 1))",
                "ever(t == 1)",
                "count(" + wave + " < 0)",
                "when(t >= 2, 3 * t)");
        Lab lab = Lab.of(CART).watching(all.toArray(String[]::new));
        assertThat(lab.get(all.getLast())).isNaN();
        assertThat(all.stream().mapToDouble(lab.run(3)::get).toArray())
                .containsExactly(new double[] {Math.sin(0.1), 0, 1, 3, 6}, within(1e-12));
    }

    @Test
    void everyInputIsCheckedAgainstTheScene() {
        Simulation run = Lab.of(CART).tick().simulation();
        List<Input> refused = List.of(
                push(10.5),
                push(Double.NaN),
                new Input.Set("push", new Setting.Word("3")),
                new Input.Set("m", new Setting.Amount(1)),
                new Input.Set("size", new Setting.Amount(0.2)),
                new Input.Set("law", new Setting.Word("cart.mass")),
                new Input.Set("law", new Setting.Word("m")),
                new Input.Drag("cart", 1, 1),
                new Input.Drag("toy", Double.POSITIVE_INFINITY, 1),
                new Input.Move(1, 0));
        assertThat(refused)
                .allSatisfy(input -> assertThatThrownBy(() -> run.apply(input)).isInstanceOf(RefusedException.class));
        run.advance();
        assertThat(run.recording().script().inputs()).isEmpty();
    }

    @Test
    void slidersSnapAndOnlyTheLastInputOfATickIsKept() {
        Lab lab = Lab.of(CART).tick().apply(push(9)).apply(push(2.3)).tick();
        assertThat(lab.simulation().recording().script().inputs()).containsExactly(new Script.Timed(1, push(2.25)));
    }

    @Test
    void typedFormulaTakesEffectAtOnceAndKnowsIfItIsCorrect() {
        Lab lab = Lab.of(CART).tick();
        assertThat(lab.get("law.correct")).isZero();
        lab.apply(new Input.Set("law", new Setting.Word("mass + mass"))).run(1);
        assertThat(lab.get("law.correct")).isEqualTo(1);
        assertThat(lab.get("cart.vx")).isCloseTo(2, within(1e-4));
    }

    @Test
    void formulaWithoutAValueStopsTheRunWithAPlainMessage() {
        Simulation run = Lab.of(CART)
                .tick()
                .apply(new Input.Set("law", new Setting.Word("mass / 0")))
                .tick()
                .simulation();
        assertThat(run.ended()).isTrue();
        assertThat(run.fault().orElseThrow().message())
                .isEqualTo("'force' of 'cart' is infinite; look for a division by zero");
    }

    @Test
    void aWrongFormulaIsNamedOnceAllElseHasHeldForLongEnough() {
        Lab lab = Lab.of("""
                        controls:
                          law: {label: Law, arguments: [mass], value: mass, answer: 2 * mass}
                        goals:
                          held: {text: Hold, when: law.correct and t > 1, for: 1}
                          brief: {text: Hold, when: law.correct and t < 0.5, for: 1}
                          never: {text: Never, when: law.correct and t < 0}
                        solution: {set: {law: 2 * mass}}
                        """).run(1.9);
        Simulation run = lab.simulation();
        assertThat(run.goal("held").wrongFormulas()).isEmpty();

        lab.run(0.2);
        assertThat(run.goal("held").wrongFormulas()).containsExactly("Law");
        assertThat(run.goal("held").met()).isFalse();
        assertThat(run.goal("brief").wrongFormulas()).isEmpty();
        assertThat(run.goal("never").wrongFormulas()).isEmpty();
        assertThat(lab.get("law.correct")).isZero();
    }

    @Test
    void recordingSurvivesStorageAndReplaysToItsHash() {
        Scene scene = Lab.scene(CART);
        Lab lab = new Lab(new Simulation(
                        scene, -7, Map.of("size", new Setting.Amount(0.3), "law", new Setting.Word("-mass\n * π"))))
                .run(0.5);
        lab.apply(push(4)).apply(new Input.Drag("toy", 0.4, 0.1)).run(0.5);
        lab.apply(new Input.Release("toy")).run(1);
        Recording made = lab.simulation().recording();
        assertThat(Recording.decode(made.encode())).isEqualTo(made);
        assertThat(Replays.endsAsRecorded(scene, made)).isTrue();
        assertThat(Replays.endsAsRecorded(scene, Recording.decode(made.encode().replace("amount 4.0", "amount 4.25"))))
                .isFalse();
    }

    @Test
    void recordingInTheFirstFormatStillOpens() {
        Recording stored = Recording.decode("""
                pinion-run/1 jbox2d-2.2.1.1/1 5 90 00112233aabbccdd
                start law word 2+*+mass
                start spot point 1.0 -2.5
                10 set on flag true
                11 move 0.0 -1.0
                12 drag toy 1.0 2.0
                13 release toy""");
        assertThat(stored.script().settings())
                .containsExactly(
                        Map.entry("law", new Setting.Word("2 * mass")), Map.entry("spot", new Setting.Point(1, -2.5)));
        assertThat(stored.script().inputs())
                .extracting(Script.Timed::input)
                .containsExactly(
                        new Input.Set("on", new Setting.Flag(true)),
                        new Input.Move(0, -1),
                        new Input.Drag("toy", 1, 2),
                        new Input.Release("toy"));
        assertThatThrownBy(() -> Recording.decode("pinion-run/1 e 5 90 h\n3 jump"))
                .hasMessageContaining("line 2");
    }
}
