package dev.pinion.physics;

import static dev.pinion.physics.Accuracy.hold;
import static dev.pinion.physics.Accuracy.relative;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.pinion.geometry.Vec;
import dev.pinion.run.Lab;
import dev.pinion.scene.Input;
import java.util.List;
import org.junit.jupiter.api.Test;

class BodyTest {
    @Test
    void fallsAsHalfGTSquared() {
        hold("free fall, distance", 1e-4, 30, dice -> {
            double g = dice.nextDouble(1, 25);
            Lab lab = Lab.of(
                    "{gravity: [0, -%s], parts: {b: {type: circle, radius: %s, mass: %s, at: [0, 0]}}}",
                    g, dice.nextDouble(0.05, 1), dice.nextDouble(0.1, 50));
            return relative(-lab.run(1).get("b.y"), g / 2);
        });
    }

    @Test
    void discRollsWithAThirdOfItsEnergyInSpin() {
        hold("rolling disc, speed", 0.002, 30, dice -> {
            double slope = Math.toRadians(dice.nextDouble(5, 30));
            double radius = Accuracy.logUniform(dice, 0.005, 1);
            Vec start = new Vec(0, 0.5 + radius).rotated(-slope);
            Lab lab = Lab.of("""
                    parts:
                      ramp: {type: box, size: [40, 1], at: [0, 0], angle: -%s, static: true, friction: 1}
                      disc: {type: circle, radius: %s, at: %s, friction: 1}
                    """, slope, radius, Lab.at(start)).run(1.5);
            // m g h = m v^2 / 2 + (m r^2 / 2) (v / r)^2 / 2
            return relative(lab.get("disc.speed"), Math.sqrt(4 * 9.81 * (start.y() - lab.get("disc.y")) / 3));
        });
    }

    @Test
    void massAndInertiaFollowTheShape() {
        Lab lab = Lab.of("""
                parts:
                  disc: {type: circle, radius: 0.5, density: 2}
                  slab: {type: box, size: [3, 1], mass: 6, at: [5, 0]}
                  ell: {type: polygon, at: [9, 0], points: [[0, 0], [2, 0], [2, 1], [1, 1], [1, 2], [0, 2]]}
                """);
        assertThat(lab.get("disc.mass")).isCloseTo(2 * Math.PI * 0.25, within(1e-12));
        assertThat(lab.get("disc.inertia / disc.mass")).isCloseTo(0.125, within(1e-12));
        assertThat(lab.get("slab.inertia")).isCloseTo(6 * (9 + 1) / 12.0, within(1e-12));
        // Three unit squares: 1/6 each about its own centre, and 2/9 + 5/9 + 5/9 for their offsets. The hull would
        // weigh 3.5.
        assertThat(lab.get("ell.mass")).isCloseTo(3, within(1e-12));
        assertThat(lab.get("ell.inertia")).isCloseTo(0.5 + 12.0 / 9, within(1e-12));
        assertThat(lab.get("ell.x")).isCloseTo(9, within(1e-6));
    }

    @Test
    void ballRestsInsideAConcavePolygon() {
        Lab lab = Lab.of("""
                parts:
                  cup: {type: polygon, static: true, at: [0, 0],
                        points: [[-1, 0], [1, 0], [1, 2], [0.8, 2], [0.8, 0.2], [-0.8, 0.2], [-0.8, 2], [-1, 2]]}
                  ball: {type: circle, radius: 0.2, at: [0, 3]}
                """);
        assertThat(lab.run(2).get("ball.y")).isCloseTo(0.4, within(1e-4));
    }

    @Test
    void forceAndTorqueFollowNewton() {
        Lab lab = Lab.of("{gravity: [0, 0], parts: {b: {type: box, size: [1, 1], mass: 3, force: [6, -3], torque: 2}}}")
                .run(2);
        assertThat(relative(lab.vec("b.vx", "b.vy"), new Vec(4, -2))).isLessThan(1e-4);
        assertThat(lab.get("b.spin")).isCloseTo(2 * 2 / 0.5, withinPercentage(0.01));
    }

    @Test
    void slowSpinIsNotPutToSleep() {
        Lab lab = Lab.of("{gravity: [0, 0], parts: {b: {type: circle, radius: 1, spin: 0.01}}}");
        assertThat(lab.run(10).get("b.angle")).isCloseTo(0.1, withinPercentage(0.01));
    }

    @Test
    void everyBounceIsSeenThoughItLastsOneSubstep() {
        Lab lab = Lab.of("""
                gravity: [0, 0]
                parts:
                  left: {type: box, size: [1, 4], at: [-1.6, 0], static: true}
                  right: {type: box, size: [1, 4], at: [1.6, 0], static: true}
                  ball: {type: circle, radius: 0.1, velocity: [20, 0], restitution: 1, friction: 0}
                """).watching("count(touching(ball, right))", "count(ball.vx < 0)");
        // 4 m there and back at 20 m/s, and the first bounce after 1 m.
        assertThat(lab.run(4).get("count(touching(ball, right))"))
                .isEqualTo(20)
                .isEqualTo(lab.get("count(ball.vx < 0)"));
    }

    @Test
    void kickAddsItsSpeedAlongTheNormal() {
        Lab lab = Lab.of("""
                gravity: [0, 0]
                parts:
                  bumper: {type: circle, radius: 0.3, at: [2, 0], static: true, kick: 5}
                  ball: {type: circle, radius: 0.1, velocity: [3, 0]}
                """);
        assertThat(lab.run(1).get("ball.vx")).isCloseTo(-5, within(1e-4));
    }

    @Test
    void respawnRestoresTheStartAndTellsThePageNotToBlend() {
        Lab lab = Lab.of("{parts: {b: {type: circle, radius: 0.1, at: [1, 4], velocity: [2, 0], respawn: t >= 1}}}")
                .run(1);
        assertThat(List.of(lab.get("b.x"), lab.get("b.y"), lab.get("b.vx"), lab.get("b.vy")))
                .containsExactly(1.0, 4.0, 2.0, 0.0);
        assertThat(lab.run(1).channels("b")[5]).isEqualTo(1);
    }

    @Test
    void draggingBringsABodyToThePointerAndLeavesItsSpin() {
        Lab lab = Lab.of("{parts: {b: {type: circle, radius: 0.2, at: [1, 1], spin: 3, drag: true}}}");
        lab.apply(new Input.Drag("b", 5, 4)).run(2);
        assertThat(lab.vec("b.x", "b.y").distance(new Vec(5, 4))).isLessThan(1e-3);
        assertThat(lab.get("b.spin")).isCloseTo(3, within(1e-3));
        assertThat(lab.apply(new Input.Release("b")).run(0.5).get("b.vy")).isCloseTo(-9.81 / 2, within(1e-2));
    }

    @Test
    void playerMovesAtItsPaceWhateverItIsTold() {
        Lab lab = Lab.of("{parts: {p: {type: player, radius: 0.1, pace: 2, at: [0, 0]}}}");
        lab.apply(new Input.Move(30, 40)).run(1);
        assertThat(lab.vec("p.x", "p.y").distance(new Vec(1.2, 1.6))).isLessThan(1e-4);
    }

    @Test
    void fastBallDoesNotPassThroughAMovingPlank() {
        Lab lab = Lab.of("""
                gravity: [0, 0]
                parts:
                  plank: {type: box, size: [0.05, 2], at: [3.2, 0], mass: 1}
                  ball: {type: circle, radius: 0.05, velocity: [100, 0], mass: 1}
                """);
        assertThat(lab.run(0.2).get("ball.vx")).isCloseTo(50, within(0.1));
    }
}
