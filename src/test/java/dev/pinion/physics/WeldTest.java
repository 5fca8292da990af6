package dev.pinion.physics;

import static dev.pinion.physics.Accuracy.hold;
import static dev.pinion.physics.Accuracy.relative;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.pinion.geometry.Vec;
import dev.pinion.run.Lab;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WeldTest {
    private static final List<String> RIGID = List.of("joint", "two-pins", "compound");

    /** Two boxes in flight. The weld forms near the end of tick 6, and lets go early in tick 19. */
    private static Lab pair(Random dice, String method) {
        return Lab.of(
                """
                gravity: [0, 0]
                parts:
                  a: {type: box, size: [0.6, 0.4], at: [0, 2], angle: %s, velocity: [%s, %s], spin: %s, mass: %s}
                  b: {type: box, size: [0.6, 0.4], at: [1, 2.2], angle: %s, velocity: [%s, %s], spin: %s, mass: %s}
                  glue: {type: weld, bodies: [a, b], method: %s, from: t >= 23 / 240, until: t >= 73 / 240}
                """,
                dice.nextDouble(-7, 7),
                dice.nextDouble(1, 2),
                dice.nextDouble(-1, 1),
                dice.nextDouble(-2, 2),
                dice.nextDouble(0.5, 3),
                dice.nextDouble(-7, 7),
                dice.nextDouble(1, 2),
                dice.nextDouble(-1, 1),
                dice.nextDouble(-2, 2),
                dice.nextDouble(0.5, 3),
                method);
    }

    @ParameterizedTest
    @ValueSource(strings = {"joint", "two-pins", "one-pin", "compound"})
    void linearMomentumIsKept(String method) {
        hold("weld " + method + ", linear momentum", 1e-5, 50, dice -> {
            Lab lab = pair(dice, method);
            Vec before = lab.vec("total.px", "total.py");
            return relative(lab.run(0.5).vec("total.px", "total.py"), before);
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"joint", "two-pins", "one-pin", "compound"})
    void angularMomentumIsKeptAsItFormsAndAsItLetsGo(String method) {
        hold("weld " + method + ", angular momentum as it forms and lets go", 1e-5, 50, dice -> {
            Lab lab = pair(dice, method).run(5 / 60.0);
            double free = lab.get("total.angular");
            assertThat(lab.get("glue.active")).isZero();
            double forming = relative(lab.tick().get("total.angular"), free);
            double held = lab.run(12 / 60.0).get("total.angular");
            assertThat(lab.get("glue.active")).isEqualTo(1);
            double lettingGo = relative(lab.tick().get("total.angular"), held);
            assertThat(lab.get("glue.active")).isZero();
            return Math.max(Math.abs(forming), Math.abs(lettingGo));
        });
    }

    @Test
    void formsAtAnyAnglesWithoutASnap() {
        hold("weld snap in degrees", 0.001, 150, dice -> {
            Lab lab = pair(dice, RIGID.get(dice.nextInt(3))).run(0.1);
            double formed = lab.get("b.angle - a.angle");
            String moved = "peak(abs(b.angle - a.angle - (" + formed + ")))";
            return Math.toDegrees(lab.watching(moved).run(0.18).get(moved));
        });
    }

    @Test
    void cantileverOfFiveBoxesStaysStraight() {
        hold("cantilever flex in degrees", 0.001, 20, dice -> {
            double width = dice.nextDouble(0.4, 0.7);
            String size =
                    "size: [%s, %s], density: %s".formatted(width, dice.nextDouble(0.3, 0.5), dice.nextDouble(0.5, 20));
            StringBuilder parts = new StringBuilder("parts:\n  b0: {type: box, static: true, " + size + "}\n");
            for (int i = 1; i <= 5; i++) {
                parts.append("  b%d: {type: box, at: [%s, 0], %s}\n".formatted(i, i * width, size));
                parts.append("  w%d: {type: weld, bodies: [b%d, b%d]}\n".formatted(i, i - 1, i));
            }
            String flex = "peak(max(w1.flex, w2.flex, w3.flex, w4.flex, w5.flex))";
            return Math.toDegrees(Lab.of(parts.toString()).watching(flex).run(3).get(flex));
        });
    }

    private static Lab arm(String weld) {
        return Lab.of("""
                parts:
                  post: {type: box, size: [0.6, 0.4], at: [0, 0], static: true}
                  arm: {type: box, size: [0.6, 0.4], at: [0.6, 0], mass: 2, force: [0, -10 * t]}
                  glue: {type: weld, bodies: [post, arm], %s}
                """, weld);
    }

    @Test
    void onePinIsAHinge() {
        assertThat(arm("method: one-pin").watching("peak(glue.flex)").run(1).get("peak(glue.flex)"))
                .isGreaterThan(Math.PI / 2);
        assertThat(arm("method: two-pins").run(1).get("glue.flex")).isLessThan(Math.toRadians(0.1));
    }

    @ParameterizedTest
    @ValueSource(strings = {"joint", "two-pins", "compound"})
    void breaksForGoodWhenItsLoadPassesItsStrength(String method) {
        Lab lab = arm("strength: 40, method: " + method);
        assertThat(lab.run(1).get("glue.force")).isCloseTo(2 * 9.81 + 10, withinPercentage(1));
        // 2 g + 10 t = 40
        assertThat(lab.until("glue.broken").get("t")).isCloseTo(2.038, within(0.03));
        assertThat(lab.run(0.5).get("glue.active")).isZero();
        assertThat(lab.get("arm.vy")).isLessThan(-9);
    }

    @Test
    void compoundFeelsWhatRestsOnIt() {
        Lab lab = Lab.of("""
                parts:
                  shelf: {type: box, size: [1, 0.2], at: [0, 0], mass: 2}
                  crate: {type: box, size: [0.4, 0.4], at: [0, 0.3], mass: 3}
                  glue: {type: weld, bodies: [shelf], method: compound}
                """);
        assertThat(lab.run(1).get("glue.force")).isCloseTo(5 * 9.81, withinPercentage(1));
    }

    @Test
    void spinningPairLosesSpinOnlyByTheVelocityMethod() {
        String scene = """
                gravity: [0, 0]
                parts:
                  a: {type: box, size: [0.6, 0.4], at: [-0.3, 0], velocity: [0, -1.5], spin: 5}
                  b: {type: box, size: [0.6, 0.4], at: [0.3, 0], velocity: [0, 1.5], spin: 5}
                  glue: {type: weld, bodies: [a, b], method: %s}
                """;
        assertThat(Lab.of(scene, "compound").run(10).get("a.spin")).isCloseTo(5, within(1e-5));
        Lab joint = Lab.of("substeps: 4\n" + scene, "velocity")
                .watching("peak(glue.flex)")
                .run(10);
        // Each substep turns the arms by ω dt. The boxes' orbit, which is 0.675 of the inertia, keeps only the cosine
        // of that.
        assertThat(joint.get("a.spin")).isCloseTo(5 / Math.sqrt(1 + 0.675 * 25 * 10 / 240), withinPercentage(0.5));
        assertThat(joint.get("peak(glue.flex)")).as("through many whole turns").isLessThan(1e-4);
    }

    @ParameterizedTest
    @ValueSource(strings = {"joint", "two-pins", "compound"})
    void wrongAnchorsPullTheBodiesTogether(String method) {
        Lab lab = Lab.of("""
                gravity: [0, 0]
                parts:
                  a: {type: box, size: [0.6, 0.4], at: [0, 0]}
                  b: {type: box, size: [0.6, 0.4], at: [2, 0]}
                  glue: {type: weld, bodies: [a, b], method: %s, anchors: [[0.3, 0], [-0.3, 0]]}
                """, method);
        assertThat(lab.run(0.2).get("distance(a, b)")).isCloseTo(0.6, within(0.01));
    }

    @ParameterizedTest
    @ValueSource(strings = {"joint", "compound"})
    void releasedBodyLandsOnItsPartnerAndIsWeldedAgain(String method) {
        Lab lab = Lab.of("""
                parts:
                  base: {type: box, size: [2, 0.4], at: [0, 0], static: true}
                  top: {type: box, size: [0.4, 0.4], at: [0, 0.45]}
                  glue: {type: weld, bodies: [base, top], method: %s, until: t > 0.5 and t < 1.5}
                """, method)
                .watching("count(glue.active)", "peak(-top.y)")
                .run(2);
        assertThat(-lab.get("peak(-top.y)")).isCloseTo(0.4, within(1e-4));
        assertThat(lab.get("count(glue.active)")).isEqualTo(2);
    }

    @Test
    void releasedBodyThatTouchesItsPartnerDoesNotSinkIntoIt() {
        Lab lab = Lab.of("""
                parts:
                  base: {type: box, size: [2, 0.4], at: [0, 0], static: true}
                  top: {type: box, size: [0.4, 0.4], at: [0, 0.4]}
                  glue: {type: weld, bodies: [base, top], until: t > 0.5}
                """).watching("peak(-top.y)").run(1);
        assertThat(-lab.get("peak(-top.y)")).isCloseTo(0.4, within(1e-4));
    }

    @Test
    void compoundKeepsTheOtherJointsOfItsMembers() {
        Lab lab = Lab.of("""
                gravity: [0, 0]
                parts:
                  wheel: {type: gear, radius: 0.5, at: [0, 0], motor: 2}
                  follower: {type: gear, radius: 1, at: [-1.5, 0]}
                  teeth: {type: mesh, gears: [wheel, follower]}
                  weight: {type: circle, radius: 0.05, at: [0.3, 0]}
                  glue: {type: weld, bodies: [wheel, weight], method: compound}
                """).run(5);
        assertThat(lab.vec("weight.x", "weight.y")
                        .distance(Vec.direction(lab.get("wheel.angle")).times(0.3)))
                .isLessThan(1e-3);
        assertThat(lab.get("follower.spin")).isCloseTo(-1, within(1e-3));
        assertThat(lab.get("teeth.slip")).isCloseTo(0, within(1e-4));
    }
}
