package dev.pinion.physics;

import static dev.pinion.physics.Accuracy.count;
import static dev.pinion.physics.Accuracy.hold;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pinion.geometry.Vec;
import dev.pinion.run.Lab;
import dev.pinion.scene.Input;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CurveTest {
    private static final String BOWL = """
            parts:
              bowl: {type: rail, points: [[1, 4], [1, 0], [7, 0], [7, 4]], segments: %s, thickness: 0, friction: 0, restitution: 0}
              ball: {type: circle, radius: %s, at: [%s, 4], mass: %s, friction: 0}
            """;
    private static final String WAVE = "type: spline, points: [[-12, 0], [-4, 1], [0, -0.5], [4, 0.8], [12, 0]]";
    private static final String ARCH = "type: rail, points: [[-12, 0], [-4, 2], [4, -2], [12, 0]]";

    private static double lossAtTheBottom(int segments, double radius, double mass) {
        Lab lab = Lab.of(BOWL, segments, radius, 1 + radius, mass);
        double start = lab.get("ball.energy");
        lab.until("ball.x >= 4");
        return (start - lab.get("ball.energy")) / (mass * 9.81 * (4 - lab.get("ball.y")));
    }

    @Test
    void frictionlessBallKeepsItsEnergy() {
        hold(
                "frictionless bowl, energy",
                0.02,
                20,
                dice -> lossAtTheBottom(200, dice.nextDouble(0.06, 0.3), dice.nextDouble(0.1, 10)));
    }

    @Test
    void cornersCostEnergyInProportionToTheirAngle() {
        // Each corner of angle a keeps cos^2 a of the energy, so n corners lose about n a^2, which goes as 1/n.
        assertThat(lossAtTheBottom(40, 0.1, 1) / lossAtTheBottom(200, 0.1, 1)).isBetween(4.0, 6.0);
        assertThat(lossAtTheBottom(10, 0.1, 1)).isGreaterThan(0.2);
    }

    /** Fires a ball or a spinning box at the middle of a long wall, from above or from below. */
    private static boolean crosses(Random dice, String wall, String scene, double slowest, double fastest) {
        int side = dice.nextBoolean() ? 1 : -1;
        double speed = dice.nextDouble(slowest, fastest);
        String body = dice.nextBoolean()
                ? "type: circle, radius: " + dice.nextDouble(0.03, 0.3)
                : "type: box, size: [%s, %s], angle: %s, spin: %s"
                        .formatted(
                                dice.nextDouble(0.06, 0.5),
                                dice.nextDouble(0.06, 0.5),
                                dice.nextDouble(7),
                                dice.nextDouble(-20, 20));
        Vec velocity = new Vec(0, -side * speed).rotated(dice.nextDouble(-0.7, 0.7));
        Lab lab = Lab.of(
                "{%s gravity: [0, 0], parts: {wall: {%s}, b: {%s, at: [%s, %s], velocity: %s, restitution: %s}}}",
                scene,
                wall,
                body,
                dice.nextDouble(-2, 2),
                side * dice.nextDouble(2, 2.5),
                Lab.at(velocity),
                dice.nextDouble());
        return lab.watching("wall.crossings").run(7 / speed).get("wall.crossings") > 0;
    }

    @Test
    void nothingCrossesASolidSpline() {
        assertThat(count("crossings of a solid spline", 1_000, dice -> crosses(dice, WAVE, "", 5, 119)))
                .isZero();
    }

    @Test
    void nothingCrossesAChainRail() {
        assertThat(count(
                        "crossings of a chain rail",
                        1_000,
                        dice -> crosses(dice, ARCH + ", thickness: " + (dice.nextBoolean() ? 0 : 0.12), "", 5, 119)))
                .isZero();
    }

    @Test
    void wallThatIsReachedInTheVeryFirstStepStillHolds() {
        // No earlier step has brought the two near, so their contact is new when the sweep needs it.
        Lab lab = Lab.of("""
                parts:
                  wall: {type: spline, points: [[-2, 0], [2, 0]]}
                  b: {type: circle, radius: 0.03, at: [0, 0.3], velocity: [0, -119]}
                """);
        assertThat(lab.tick().get("b.y")).isPositive();
    }

    @ParameterizedTest
    @ValueSource(strings = {"segments", "decomposed"})
    void piecesStopFastBodiesOnlyWithSweptCollision(String method) {
        String rail = ARCH + ", method: " + method;
        assertThat(count("crossings of " + method + ", swept", 200, dice -> crosses(dice, rail, "", 60, 119)))
                .isZero();
        assertThat(count(
                        "crossings of " + method + ", not swept",
                        200,
                        dice -> crosses(dice, rail, "continuous: false,", 60, 119)))
                .isGreaterThan(20);
    }

    @ParameterizedTest
    @CsvSource({"1.0, 0", "1.15, 0", "1.4, 1", "3, 1"})
    void proximityHoldsOnlyAPlayerSlowerThanItsPush(double pace, int crossings) {
        // 0.02 m a tick is 1.2 m/s.
        Lab lab = Lab.of("""
                parts:
                  wall: {type: spline, points: [[0, 0], [4, 0]], method: proximity}
                  p: {type: player, at: [2, 1], pace: %s}
                """, pace).watching("wall.crossings");
        assertThat(lab.apply(new Input.Move(0, -1)).run(5).get("wall.crossings"))
                .isEqualTo(crossings);
    }

    @Test
    void proximityLeavesGapsBetweenSparseSamples() {
        // Samples at 0, 2 and 4 m, each reaching 0.2 m.
        Lab lab = Lab.of("""
                parts:
                  wall: {type: spline, points: [[0, 0], [4, 0]], method: proximity, samples: 2}
                  p: {type: player, at: [1, 1], pace: 0.5}
                """).watching("wall.crossings");
        assertThat(lab.apply(new Input.Move(0, -1)).run(4).get("wall.crossings"))
                .isEqualTo(1);
    }

    @Test
    void hiddenSplineStillStopsThePlayer() {
        Lab lab = Lab.of("""
                parts:
                  wall: {type: spline, points: [[0, 0], [4, 0]], visible: false}
                  p: {type: player, radius: 0.2, at: [2, 1], pace: 20}
                """);
        assertThat(lab.apply(new Input.Move(0, -1)).run(1).get("p.y")).isCloseTo(0.2, within(1e-4));
        assertThat(lab.shape("wall")).containsEntry("visible", false);
    }

    @Test
    void railTakesTheNormalThatALessonGives() {
        String scene = """
                parts:
                  r: {type: rail, points: [[0, 0], [1, 0], [3, 0], [4, 0]], thickness: 0.2, restitution: 0,
                      normal: ["-%1$s * dy / hypot(dx, dy)", "%1$s * dx / hypot(dx, dy)"]}
                  ball: {type: circle, radius: 0.1, at: [2, 1]}
                """;
        assertThat(Lab.of(scene, 1).run(1).get("ball.y")).isCloseTo(0.2, within(1e-4));
        assertThat(Lab.of(scene, 3).run(1).get("ball.y")).isCloseTo(0.4, within(1e-4));
    }

    @Test
    void materialsMixAsGeometricMeanAndMaximum() {
        Lab lab = Lab.of("""
                parts:
                  r: {type: rail, points: [[-5, 0], [0, 0], [10, 0], [20, 0]], thickness: 0, friction: 0.05, restitution: 0.5}
                  sled: {type: box, size: [0.6, 0.2], at: [0, 0.1], velocity: [6, 0], friction: 0.8}
                  ball: {type: circle, radius: 0.1, at: [-3, 1.1], restitution: 0.2}
                """).watching("peak(ball.vy)").run(1);
        assertThat(lab.get("sled.vx")).isCloseTo(6 - Math.sqrt(0.05 * 0.8) * 9.81, within(1e-4));
        assertThat(lab.get("peak(ball.vy)")).isCloseTo(0.5 * Math.sqrt(2 * 9.81), within(0.2));
    }

    @Test
    void curveFromFormulasHasTheLengthOfItsCircle() {
        Lab lab = Lab.of("{parts: {ring: {type: curve, x: 2 * cos(2pi * s), y: 2 * sin(2pi * s), segments: 100}}}");
        assertThat(lab.get("ring.length")).isCloseTo(100 * 2 * 2 * Math.sin(Math.PI / 100), within(1e-9));
    }

    @Test
    void curveHasAGapWhereItsFormulaHasNoValue() {
        Lab lab = Lab.of("{parts: {c: {type: curve, x: s, y: 0 * sqrt(s - 0.5), segments: 10}}}");
        assertThat(lab.get("c.length")).isCloseTo(0.5, within(1e-12));
        assertThat(lab.warnings()).containsExactly("'c' has a gap: at s = 0 its formula gives (0, NaN)");
    }
}
