package dev.pinion.physics;

import static dev.pinion.physics.Accuracy.hold;
import static dev.pinion.physics.Accuracy.logUniform;
import static dev.pinion.physics.Accuracy.relative;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.pinion.geometry.Vec;
import dev.pinion.run.Lab;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Links neither drain energy nor add it, and hold under load. */
class LinkEnergyTest {
    private static final double G = 9.81;

    @Test
    void ballOnARodKeepsItsSpeedAndPullsWithMVSquaredOverR() {
        List<Double> forces = new ArrayList<>();
        hold("ball on a rod or a rope after 10 s, speed", 1e-3, 20, dice -> {
            double radius = logUniform(dice, 0.1, 5);
            double speed = logUniform(dice, 0.5, 20);
            double mass = logUniform(dice, 0.01, 100);
            Lab lab = Lab.of("""
                    gravity: [0, 0]
                    parts:
                      ball: {type: circle, at: [%s, 2.5], radius: 0.02, mass: %s, velocity: [0, %s]}
                      string: {type: %s, bodies: [ball], anchors: [[0, 0], [4, 2.5]]}
                    """, 4 + radius, mass, speed, dice.nextBoolean() ? "rod" : "rope");
            String force = "peak(abs(string.force / " + mass * speed * speed / radius + " - 1))";
            forces.add(lab.watching(force).run(10).get(force));
            return relative(lab.get("ball.speed"), speed);
        });
        hold("ball on a rod or a rope, force at every tick", 0.005, 20, dice -> forces.removeFirst());
    }

    @Test
    void pendulumKeepsItsSwing() {
        hold("pendulum from 5° to 120° for 30 s, swing in degrees", 0.1, 30, dice -> {
            double length = logUniform(dice, 0.1, 10);
            double swing = Math.toRadians(dice.nextInt(3) == 0 ? 60 : dice.nextDouble(5, 120));
            Lab lab = Lab.of(
                    """
                    parts:
                      bob: {type: circle, at: %s, radius: 0.02, mass: 1}
                      link: {bodies: [bob], %s}
                    """,
                    Lab.at(new Vec(0, -length).rotated(swing)),
                    dice.nextBoolean() ? "type: rod, anchors: [[0, 0], [0, 0]]" : "type: pin, at: [0, 0]");
            // The angle at which all of its present energy would be height.
            return Math.toDegrees(lab.worst("acos(-bob.energy / %s) - %s".formatted(G * length, swing), 30));
        });
    }

    @Test
    void doublePendulumKeepsItsEnergy() {
        hold("double pendulum for 30 s, share of the energy released", 0.005, 20, dice -> {
            double upper = dice.nextDouble(0.3, 2);
            double lower = dice.nextDouble(0.3, 2);
            double mass = logUniform(dice, 0.1, 10);
            Lab lab = Lab.of("""
                    parts:
                      a: {type: circle, at: [%s, 0], radius: 0.02, mass: 1}
                      b: {type: circle, at: [%s, 0], radius: 0.02, mass: %s}
                      upper: {type: rod, bodies: [a], anchors: [[0, 0], [0, 0]]}
                      lower: {type: rod, bodies: [a, b]}
                    """, upper, upper + lower, mass);
            return lab.worst("total.energy", 30) / (G * (upper + mass * (upper + lower)));
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"joint", "two-pins", "compound"})
    void weldedPairKeepsItsSpin(String method) {
        hold("pair spinning on a " + method + " weld for 10 s, spin", 1e-3, 10, dice -> {
            double spin = logUniform(dice, 0.5, 50);
            double mass = logUniform(dice, 0.01, 100);
            Lab lab = Lab.of("""
                    gravity: [0, 0]
                    parts:
                      a: {type: box, size: [0.6, 0.4], at: [0, 0], mass: 1, spin: %1$s}
                      b: {type: box, size: [0.6, 0.4], at: [0.6, 0], mass: %2$s, velocity: [0, 0.6 * %1$s], spin: %1$s}
                      glue: {type: weld, bodies: [a, b], method: %3$s}
                    """, spin, mass, method);
            return lab.worst("a.spin / " + spin + " - 1", 10);
        });
    }

    private static String chain(int links, double load, String options) {
        StringBuilder scene = new StringBuilder(options + "\nparts:\n");
        for (int i = 0; i < links; i++) {
            scene.append("""
                      l%1$d: {type: box, at: [%2$s, 0], size: [%3$s, 0.04], mass: %4$s}
                      p%1$d: {type: pin, bodies: [%5$sl%1$d], at: [%6$s, 0]}
                    """.formatted(
                            i,
                            2.0 / links * (i + 0.5),
                            2.0 / links,
                            1.0 / links,
                            i == 0 ? "" : "l" + (i - 1) + ", ",
                            2.0 / links * i));
        }
        return scene + """
                  ball: {type: circle, at: [2.25, 0], radius: 0.25, mass: %s}
                  hook: {type: pin, bodies: [l%d, ball], at: [2, 0]}
                """.formatted(load, links - 1);
    }

    @Test
    void lightChainHoldsAWreckingBall() {
        List<Double> energies = new ArrayList<>();
        hold("1 kg chain holding 30 to 300 kg, length", 0.02, 6, dice -> {
            double load = logUniform(dice, 30, 300);
            Lab lab = Lab.of(chain(dice.nextInt(5, 15), load, "")).watching("peak(abs(total.energy))");
            double longest = lab.worst("hypot(ball.x, ball.y)", 4);
            energies.add(lab.get("peak(abs(total.energy))") / (load * G * 2.25));
            return relative(longest, 2.25);
        });
        hold("that chain for 4 s, share of the energy released", 0.005, 6, dice -> energies.removeFirst());
    }

    @Test
    void statedIterationsAreObeyedAndLetThatChainStretch() {
        assertThat(Lab.of(chain(10, 100, "substeps: 4\niterations: 8")).worst("hypot(ball.x, ball.y)", 2))
                .isGreaterThan(2.5);
    }

    @Test
    void racksOverALightWheelAreAnAtwoodMachine() {
        hold("masses on racks over a 1 g wheel, speeds", 0.002, 30, dice -> {
            double first = logUniform(dice, 0.1, 100);
            double second = first * dice.nextDouble(1.05, 10);
            Lab lab = Lab.of("""
                    parts:
                      wheel: {type: gear, at: [4, 4], radius: 0.3, mass: 0.001}
                      m1: {type: rack, at: [3.6, 3], angle: 90deg, size: [4, 0.2], mass: %s}
                      m2: {type: rack, at: [4.4, 3], angle: 90deg, size: [4, 0.2], mass: %s}
                      left: {type: mesh, gears: [wheel, m1]}
                      right: {type: mesh, gears: [wheel, m2]}
                    """, first, second).run(1);
            double speed = G * (second - first) / (first + second + 0.0005);
            return Math.max(Math.abs(relative(lab.get("m1.vy"), speed)), Math.abs(relative(-lab.get("m2.vy"), speed)));
        });
    }

    @Test
    void noSpeedIsCapped() {
        hold("gear at up to 5,000 rad/s and ball at up to 5 km/s", 1e-3, 20, dice -> {
            double drive = dice.nextDouble(20, 250);
            double speed = dice.nextDouble(500, 5_000);
            Lab lab = Lab.of("""
                    gravity: [0, 0]
                    parts:
                      big: {type: gear, at: [2, 2.5], radius: 2, motor: %s}
                      small: {type: gear, at: [4.1, 2.5], radius: 0.1}
                      teeth: {type: mesh, gears: [big, small]}
                      shot: {type: circle, at: [0, 9], radius: 0.05, velocity: [%s, 0]}
                    """, drive, speed).run(1);
            return Math.abs(relative(lab.get("small.spin"), -20 * drive))
                    + Math.abs(relative(lab.get("small.angle"), -20 * drive))
                    + Math.abs(relative(lab.get("shot.speed"), speed))
                    + Math.abs(relative(lab.get("shot.x"), speed));
        });
    }

    @Test
    void ballisticPendulumRisesAsMomentumSays() {
        hold("ballistic pendulum, height", 0.002, 10, dice -> {
            double speed = dice.nextDouble(100, 400);
            Lab lab = Lab.of("""
                    parts:
                      block: {type: box, size: [0.2, 0.2], at: [0, -2], mass: 2}
                      string: {type: rod, bodies: [block], anchors: [[0, 0], [0, 0]]}
                      bullet: {type: circle, radius: 0.005, at: [-0.3, -2], mass: 0.01, velocity: [%s, 0]}
                      stuck: {type: weld, bodies: [block, bullet], from: "touching(block, bullet)"}
                    """, speed);
            return relative(lab.worst("block.y + 2", 1), Math.pow(0.01 * speed / 2.01, 2) / (2 * G));
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"rod", "rope"})
    void linksThatRepeatEachOtherShareTheLoadAndKeepTheEnergy(String type) {
        Lab lab = Lab.of("""
                parts:
                  seat: {type: box, size: [2, 0.1], at: [0.8, -0.6], mass: 3}
                  left: {type: %1$s, bodies: [seat], anchors: [[-1, 0], [-1, 0]]}
                  middle: {type: %1$s, bodies: [seat], anchors: [[0, 0], [0, 0]]}
                  right: {type: %1$s, bodies: [seat], anchors: [[1, 0], [1, 0]]}
                """, type);
        assertThat(lab.worst("total.energy - initial(total.energy)", 30)).isLessThan(0.005 * 3 * G * 0.4);
        assertThat(lab.get("left.force + middle.force + right.force"))
                .isCloseTo(lab.get("3 * (seat.speed^2 - 9.81 * seat.y)"), withinPercentage(1));
    }

    @Test
    void sliderCrankKeepsItsEnergyThroughItsDeadCentres() {
        Lab lab = Lab.of("""
                gravity: [0, 0]
                parts:
                  wheel: {type: gear, radius: 0.5, mass: 10, spin: 10}
                  piston: {type: box, size: [0.4, 0.3], at: [2, 0], mass: 1}
                  track: {type: slider, bodies: [piston]}
                  link: {type: rod, bodies: [wheel, piston], anchors: [[0.4, 0], [0, 0]]}
                """);
        assertThat(lab.worst("total.energy / initial(total.energy) - 1", 10)).isLessThan(1e-3);
        assertThat(lab.get("piston.x - 0.4 * cos(wheel.angle) - sqrt(1.6^2 - (0.4 * sin(wheel.angle))^2)"))
                .isCloseTo(0, within(1e-5));
    }
}
