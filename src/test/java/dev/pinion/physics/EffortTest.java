package dev.pinion.physics;

import static dev.pinion.physics.Accuracy.count;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.pinion.run.Lab;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The engine chooses its own effort, obeys a stated one, and stops where none is enough. */
class EffortTest {
    private static final String WHIRL = """
            gravity: [0, 0]
            %s
            parts:
              ball: {type: circle, at: [1, 0], radius: 0.05, velocity: [0, %s], damping: %s}
              string: {type: rod, bodies: [ball], anchors: [[0, 0], [0, 0]]}
            """;

    private static int substepsInATick(Lab lab) {
        int[] count = {0};
        lab.simulation().aroundSubsteps(substep -> {
            count[0]++;
            substep.run();
        });
        lab.tick();
        return count[0];
    }

    @Test
    void effortRisesWithTheMotionAndFallsAfterIt() {
        Lab lab = Lab.of(WHIRL, "", 60, 1);
        assertThat(substepsInATick(lab)).isGreaterThan(20);
        assertThat(substepsInATick(lab.run(8))).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3, 16})
    void statedSubstepsAreObeyed(int substeps) {
        assertThat(substepsInATick(Lab.of(WHIRL, "substeps: " + substeps, 20, 0).run(1)))
                .isEqualTo(substeps);
    }

    @Test
    void linksThatContradictEachOtherFailTheCheckByName() {
        assertThat(Lab.mistakes("""
                parts:
                  bob: {type: circle, radius: 0.1}
                  left: {type: rod, bodies: [bob], anchors: [[0, 0], [-2, 0]], length: 1}
                  right: {type: rod, bodies: [bob], anchors: [[0, 0], [2, 0]], length: 1}
                """))
                .singleElement()
                .asString()
                .containsPattern("error: '(left|right)' cannot be held together");
    }

    @Test
    void whirlThatIsTooFastForTheShortestSubstepFailsTheCheckByName() {
        assertThat(Lab.mistakes(WHIRL.formatted("", 1e5, 0)))
                .singleElement()
                .asString()
                .contains("error: 'string' turns too fast");
    }

    @Test
    void motorsThatFightFailTheCheckEvenLateInARunWithoutGoals() {
        assertThat(Lab.mistakes("""
                parts:
                  a: {type: gear, radius: 0.5, motor: 2}
                  b: {type: gear, radius: 0.5, at: [1, 0], motor: "if(t < 40, -2, 3)"}
                  teeth: {type: mesh, gears: [a, b]}
                """))
                .singleElement()
                .asString()
                .containsPattern("error: the motor of '[ab]' cannot reach its speed");
    }

    @Test
    void motorWithoutALimitThatDrivesAnArmIntoAWallFailsAndOneWithALimitStalls() {
        String scene = """
                gravity: [0, 0]
                parts:
                  wall: {type: box, size: [1, 1], at: [0, 1.2], static: true}
                  arm: {type: box, size: [1, 0.1], at: [0.5, 0]}
                  hub: {type: pin, bodies: [arm], at: [0, 0], motor: 2%s}
                """;
        assertThat(Lab.mistakes(scene.formatted("")))
                .singleElement()
                .asString()
                .contains("'wall'", "'arm'", "limit the motor");
        assertThat(Lab.of(scene, ", maxTorque: 50").run(2).get("arm.spin")).isCloseTo(0, within(1e-4));
    }

    @Test
    void rollersCarryAThousandTimesTheirMassAndARatioThatTheyCannotCarryFailsTheCheck() {
        String scene = """
                parts:
                  floor: {type: box, at: [0, -0.5], size: [60, 1], static: true}
                  slab: {type: box, size: [3, 1], at: [0, 0.6], mass: %s}
                  left: {type: circle, radius: 0.01, at: [-0.8, 0.01], mass: 0.02}
                  right: {type: circle, radius: 0.01, at: [0.8, 0.01], mass: 0.02}
                """;
        assertThat(Lab.of(scene, 20).run(3).get("slab.y")).isCloseTo(0.52, within(3e-4));
        assertThat(Lab.mistakes(scene.formatted(2e5)))
                .singleElement()
                .asString()
                .contains("are being forced through each other");
    }

    @Test
    void springThatIsTooStiffFailsTheCheckByName() {
        assertThat(Lab.mistakes("""
                parts:
                  bob: {type: circle, radius: 0.1, mass: 0.01}
                  coil: {type: spring, bodies: [bob], anchors: [[0, 0], [0, 1]], stiffness: 1e9}
                """)).singleElement().asString().contains("error: 'coil' is too stiff");
    }

    @Test
    void zoneSeesABodyThatCrossesItWithinOneSubstep() {
        Lab lab = Lab.of("""
                gravity: [0, 0]
                parts:
                  gate: {type: zone, at: [3.1, 0], size: [0.01, 1]}
                  shot: {type: circle, radius: 0.01, velocity: [300, 0]}
                """).watching("ever(touching(shot, gate))");
        assertThat(lab.run(0.1).get("ever(touching(shot, gate))")).isEqualTo(1);
    }

    @Test
    void chainThatSnapsTautThrowsItsLoadBackOrFailsButNeverSwallowsIt() {
        String scene = """
                gravity: [0, 0]
                duration: 0.05
                parts:
                  upper: {type: box, at: [0.08, 0.06], angle: 36.87deg, size: [0.2, 0.02], mass: 0.1}
                  lower: {type: box, at: [0.24, 0.06], angle: -36.87deg, size: [0.2, 0.02], mass: 0.1}
                  ball: {type: circle, at: [0.32, 0], radius: 0.01, mass: %s, velocity: [10, 0]}
                  hook: {type: pin, bodies: [upper], at: [0, 0]}
                  knee: {type: pin, bodies: [upper, lower], at: [0.16, 0.12]}
                  eye: {type: pin, bodies: [lower, ball], at: [0.32, 0]}
                """;
        assertThat(Lab.of(scene, 100).tick().get("ball.vx")).isCloseTo(-10, withinPercentage(2));
        assertThat(Lab.mistakes(scene.formatted(10_000)))
                .singleElement()
                .asString()
                .contains("too great a load");
    }

    @Test
    void pistonThatCrushesABoxAgainstAWallStopsTheRunWithinHalfASecond() {
        assertThat(Lab.mistakes("""
                        gravity: [0, 0]
                        duration: 1.3
                        parts:
                          piston: {type: box, at: [0, 0], size: [0.1, 0.1], mass: 1}
                          track: {type: slider, bodies: [piston], motor: 1}
                          box: {type: box, at: [0.5, 0], size: [0.1, 0.1], mass: 1}
                          wall: {type: box, at: [1, 0], size: [0.1, 1], static: true}
                        """)).singleElement().asString().contains("are being forced through each other");
    }
}
