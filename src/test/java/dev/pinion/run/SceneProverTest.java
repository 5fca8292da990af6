package dev.pinion.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class SceneProverTest {
    private static final String CART = """
            goals:
              g: {text: Go, %s}
            gravity: [0, 0]
            duration: 3
            given: {m: {pick: [1, 2, 4]}}
            controls:
              law: {arguments: [mass], value: 0}
              size: {min: 0.1, max: 1, step: 0.1, value: 0.5}
            parts:
              cart: {type: circle, radius: size, mass: m, force: [law(m), 0]}
            %s
            """;
    private static final String ACCELERATES = "when: 't >= 1 and near(cart.vx, 2 * t, 0.01)'";

    private static List<String> mistakes(String goal, String scripts) {
        return Lab.mistakes(CART.formatted(goal, scripts));
    }

    @Test
    void soundSceneHasNoMistakes() {
        assertThat(mistakes(
                        ACCELERATES + ", trials: 2",
                        "solution: {set: {law: 2 * mass}}\nwrong: [{set: {law: '{{ 2 * m }}'}}]"))
                .isEmpty();
    }

    @Test
    void solutionMustWorkOnEveryVariant() {
        assertThat(mistakes(ACCELERATES, "solution: {set: {law: 'min(2 * mass, 4)'}}"))
                .singleElement()
                .asString()
                .matches(
                        "s.yaml:2:3: error: the solution does not meet the goal 'g': the run ends first \\(variant \\d: m = 4\\)");
    }

    @Test
    void constantThatSuitsOneStudentFailsTheTrials() {
        String ownConstant = "solution: {set: {law: '{{ 2 * m }}'}}";
        assertThat(mistakes(ACCELERATES, ownConstant)).isEmpty();
        assertThat(mistakes(ACCELERATES + ", trials: 1", ownConstant))
                .singleElement()
                .asString()
                .contains("its trial with m = ", "2 more");
    }

    @Test
    void goalMustNotBeMetByWaiting() {
        assertThat(mistakes("when: t > 2.9", "solution: {}"))
                .singleElement()
                .asString()
                .contains("is met with nothing touched");
    }

    @Test
    void wrongEntryMustNotPass() {
        assertThat(mistakes(ACCELERATES, "solution: {set: {law: 2 * mass}}\nwrong: [{set: {law: mass^2}}]"))
                .singleElement()
                .asString()
                .startsWith("s.yaml:12:9: error: this wrong entry meets every goal")
                .endsWith("m = 2)");
    }

    @Test
    void solutionMayDoOnlyWhatAStudentCan() {
        assertThat(mistakes("when: cart.x > 1", "solution: {inputs: [{at: 0.1, drag: cart, to: [2, 0], for: 1}]}"))
                .anyMatch(mistake -> mistake.contains("a student could not do this: 'cart' cannot be dragged"));
        assertThat(mistakes("when: size > 1", "solution: {set: {size: 2}}"))
                .anyMatch(mistake -> mistake.contains("from 0.1 to 1, not 2"));
    }

    @Test
    void solutionMayRestartTheRunAsAStudentWould() {
        assertThat(mistakes("when: t < 0.5 and size > 0.9", "solution: {inputs: [{at: 1, set: {size: 1}}]}"))
                .isEmpty();
    }
}
