package dev.pinion.physics;

import static dev.pinion.physics.Accuracy.hold;
import static dev.pinion.physics.Accuracy.logUniform;
import static dev.pinion.physics.Accuracy.relative;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.pinion.geometry.Vec;
import dev.pinion.run.Lab;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BounceTest {
    private static final double G = 9.81;

    private static String shape(Random dice, double size) {
        return dice.nextBoolean()
                ? "type: circle, radius: " + size / 2
                : "type: box, size: [%1$s, %1$s / 2]".formatted(size);
    }

    @Test
    void cartsPartAsMomentumAndRestitutionSay() {
        hold("carts from 2 cm/s to 50 m/s, velocities", 1e-3, 300, dice -> {
            double speed = logUniform(dice, 0.02, 50);
            double size = logUniform(dice, 0.01, 4);
            double first = logUniform(dice, 0.005, 5_000);
            double second = first * logUniform(dice, 1e-3, 1e3);
            double e = dice.nextInt(3) == 0 ? dice.nextInt(2) : dice.nextDouble();
            // In space, or on a track.
            boolean track = dice.nextBoolean();
            String shape = shape(dice, size);
            Lab lab = Lab.of(
                            """
                    gravity: [0, %s]
                    parts:
                      track: {type: box, size: [400, 1], at: [0, %s], static: true, friction: 0}
                      a: {%s, at: [1, 0], mass: %s, velocity: [%s, 0], restitution: %s}
                      b: {%s, at: [%s, 0], mass: %s, restitution: %s}
                    """,
                            track ? -G : 0,
                            -0.5 - (!track ? 9 : shape.contains("box") ? size / 4 : size / 2),
                            shape,
                            first,
                            speed,
                            e,
                            shape,
                            1 + size + speed * dice.nextDouble(0.4),
                            second,
                            e)
                    .run(0.5);
            double centre = first * speed / (first + second);
            return Math.max(
                    Math.abs(lab.get("a.vx") - (centre - e * second * speed / (first + second))) / speed,
                    Math.abs(relative(lab.get("b.vx"), centre * (1 + e))));
        });
    }

    @Test
    void glancingBounceKeepsItsAngle() {
        hold("glancing bounce from 2 cm/s, velocity across the wall", 1e-3, 50, dice -> {
            double across = logUniform(dice, 0.02, 20);
            double e = dice.nextDouble(0.1, 1);
            Lab lab =
                    Lab.of("""
                    gravity: [0, 0]
                    parts:
                      wall: {type: box, at: [0, -0.1], size: [40, 0.2], static: true, friction: 0}
                      ball: {type: circle, at: [0, %s], radius: 0.1, velocity: [3, -%s], restitution: %s}
                    """, 0.1 + across * dice.nextDouble(0.9), across, e).run(1);
            assertThat(lab.get("ball.vx")).isCloseTo(3, within(1e-6));
            return relative(lab.get("ball.vy"), e * across);
        });
    }

    @Test
    void billiardBallsPartAtRightAnglesAlongTheLineOfCentres() {
        hold("billiard balls, velocity", 1e-3, 50, dice -> {
            double offset = dice.nextDouble(-0.95, 0.95);
            double speed = logUniform(dice, 0.3, 30);
            Lab lab = Lab.of("""
                    gravity: [0, 0]
                    parts:
                      cue: {type: circle, at: [-0.2, 0], radius: 0.03, velocity: [%s, 0], restitution: 1, friction: 0}
                      red: {type: circle, at: [0, %s], radius: 0.03}
                    """, speed, 0.06 * offset).run(1);
            Vec line = Vec.direction(Math.asin(offset));
            return lab.vec("red.vx", "red.vy").distance(line.times(speed * line.x())) / speed;
        });
    }

    @Test
    void elasticBallReturnsToItsHeightForAMinute() {
        hold("elastic ball after 60 s, height", 0.005, 20, dice -> {
            double height = logUniform(dice, 0.02, 20);
            double size = logUniform(dice, 0.01, 2);
            String shape = shape(dice, size);
            double rest = shape.contains("box") ? size / 4 : size / 2;
            Lab lab = Lab.of("""
                    parts:
                      floor: {type: box, at: [4, -0.1], size: [8, 0.2], static: true}
                      ball: {%s, at: [4, %s], restitution: 1}
                    """, shape, rest + height).run(60);
            return relative(lab.get("ball.y + ball.vy^2 / 2 / 9.81") - rest, height);
        });
    }

    @Test
    void bouncesShrinkByTheSquareOfTheRestitutionAndEnd() {
        hold("bouncing ball, time until it rests", 0.01, 30, dice -> {
            double height = dice.nextDouble(1, 5);
            double e = dice.nextDouble(0.5, 0.92);
            Lab lab = Lab.of("""
                    parts:
                      floor: {type: box, at: [4, -0.1], size: [8, 0.2], static: true}
                      ball: {type: circle, radius: 0.1, at: [4, %s], restitution: %s}
                    """, 0.1 + height, e).until("t > 0.1 and ball.speed < 1e-5 and ball.y < 0.1001");
            // The sum of the geometric series of flights.
            double expected = Math.sqrt(2 * height / G) * (1 + e) / (1 - e);
            double late = Math.max(Math.abs(lab.get("t") - expected) - 1 / 30.0, 0) / expected;
            assertThat(lab.worst("ball.speed", 2)).isLessThan(1e-5);
            return late;
        });
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.04})
    void onlyTheLastBallLeavesACradle(double gap) {
        hold("cradle with gaps of " + gap + " diameters, speeds", 0.01, 30, dice -> {
            double length = logUniform(dice, 0.15, 3);
            double radius = length / 12;
            double swing = Math.toRadians(dice.nextDouble(20, 60));
            int balls = dice.nextInt(3, 8);
            StringBuilder scene = new StringBuilder("parts:\n");
            for (int i = 1; i <= balls; i++) {
                Vec pivot = new Vec(3 + 2 * radius * (1 + gap) * i, 4);
                scene.append("""
                          b%1$d: {type: circle, at: %2$s, radius: %3$s, restitution: 1, friction: 0}
                          r%1$d: {type: rod, bodies: [b%1$d], anchors: [[0, 0], %4$s]}
                        """.formatted(
                                i,
                                Lab.at(pivot.plus(new Vec(0, -length).rotated(i == 1 ? -swing : 0))),
                                radius,
                                Lab.at(pivot)));
            }
            Lab lab = Lab.of(scene.toString()).until("b" + balls + ".speed > 0.01");
            double speed = Math.sqrt(2 * G * length * (1 - Math.cos(swing)));
            double rise = lab.get("b" + balls + ".y") - 4 + length;
            double worst = Math.abs(relative(Math.sqrt(lab.get("b" + balls + ".speed^2") + 2 * G * rise), speed));
            for (int i = 1; i < balls; i++) {
                // A ball that has crossed a gap is left that far up its own swing.
                double sway = 2 * radius * gap * Math.sqrt(G / length);
                worst = Math.max(worst, (lab.get("b" + i + ".speed") - sway) / speed);
            }
            return worst;
        });
    }

    @Test
    void twoBallsInSendTwoOut() {
        Lab lab = Lab.of("""
                gravity: [0, 0]
                parts:
                  a: {type: circle, radius: 0.1, at: [0, 0], velocity: [1, 0], restitution: 1}
                  b: {type: circle, radius: 0.1, at: [0.2, 0], velocity: [1, 0], restitution: 1}
                  c: {type: circle, radius: 0.1, at: [0.7, 0], restitution: 1}
                  d: {type: circle, radius: 0.1, at: [0.9, 0], restitution: 1}
                  e: {type: circle, radius: 0.1, at: [1.1, 0], restitution: 1}
                """).run(1);
        assertThat(lab.get("a.speed + b.speed + c.speed + abs(d.vx - 1) + abs(e.vx - 1)"))
                .isLessThan(1e-5);
    }

    @Test
    void smallBallOnALargeOneLeavesAtNearlyThreeTimesTheSpeed() {
        Lab lab = Lab.of("""
                gravity: [0, 0]
                parts:
                  floor: {type: box, at: [0, -0.1], size: [8, 0.2], static: true}
                  large: {type: circle, radius: 0.12, at: [0, 1], mass: 0.6, velocity: [0, -4], restitution: 1}
                  small: {type: circle, radius: 0.03, at: [0, 1.15], mass: 0.06, velocity: [0, -4], restitution: 1}
                """).run(0.5);
        assertThat(lab.get("small.vy")).isCloseTo(4 * (3 * 0.6 - 0.06) / 0.66, withinPercentage(0.01));
    }

    @Test
    void heavyBlockRattlesALightOneAgainstAWallAndComesBackWithAllItsSpeed() {
        // With a ratio of 10,000 there are 314 collisions, most of them within one tick.
        Lab lab = Lab.of("""
                gravity: [0, 0]
                parts:
                  wall: {type: box, at: [-0.5, 0], size: [1, 4], static: true}
                  light: {type: box, at: [0.5, 0], size: [0.2, 0.2], mass: 1, restitution: 1}
                  heavy: {type: box, at: [1.5, 0], size: [0.6, 0.6], mass: 10000, velocity: [-1, 0], restitution: 1}
                """).run(4);
        assertThat(lab.get("heavy.vx")).isCloseTo(Math.abs(Math.cos(314 * Math.atan(0.01))), withinPercentage(0.01));
    }

    @Test
    void tumblingElasticBoxNeverGainsEnergy() {
        hold("tumbling elastic box with friction, energy gained", 1e-3, 20, dice -> {
            Lab lab = Lab.of("""
                    parts:
                      floor: {type: box, at: [0, -0.5], size: [400, 1], static: true, friction: %s}
                      box: {type: box, size: [0.8, 0.2], at: [0, 2], angle: %s, spin: %s, restitution: 1}
                    """, dice.nextDouble(3), dice.nextDouble(7), dice.nextDouble(-8, 8));
            return lab.worst("max(total.energy / initial(total.energy) - 1, 0)", 10);
        });
    }

    @ParameterizedTest
    @ValueSource(ints = {10, 120})
    void gasKeepsItsEnergyAndStaysInItsBox(int balls) {
        hold("gas of " + balls + " balls for 5 s, energy", 1e-3, 1, dice -> energyErrorOfGas(balls, 0, 5));
    }

    @Test
    void crowdOfElasticBallsKeepsItsEnergyUnderGravity() {
        hold("120 elastic balls under gravity for 5 s, energy", 0.005, 1, dice -> energyErrorOfGas(120, G, 1));
    }

    private static double energyErrorOfGas(int balls, double gravity, double speed) {
        Random dice = Accuracy.dice(balls);
        StringBuilder scene = new StringBuilder("""
                gravity: [0, %s]
                parts:
                  box: {type: spline, points: [[0, 0], [4, 0], [4, 4], [0, 4]], closed: true, samples: 1, friction: 0}
                """.formatted(-gravity));
        for (int i = 0; i < balls; i++) {
            scene.append("  b%d: {type: circle, radius: 0.1, at: [%s, %s], velocity: %s, restitution: 1, friction: 0}\n"
                    .formatted(
                            i,
                            0.3 + 0.3 * (i % 12),
                            0.3 + 0.3 * Math.floorDiv(i, 12),
                            Lab.at(Vec.direction(dice.nextDouble(7)).times(speed))));
        }
        Lab lab = Lab.of(scene.toString()).watching("box.crossings");
        double error = lab.worst("total.energy / initial(total.energy) - 1", 5);
        assertThat(lab.get("box.crossings")).isZero();
        return error;
    }

    @Test
    void stacksStayStill() {
        hold("stack of 3 to 10 boxes of unequal masses, movement in metres", 1e-3, 12, dice -> {
            double size = logUniform(dice, 0.03, 2);
            int boxes = dice.nextInt(3, 11);
            StringBuilder scene =
                    new StringBuilder("parts:\n  floor: {type: box, at: [0, -0.5], size: [9, 1], static: true}\n");
            for (int i = 0; i < boxes; i++) {
                scene.append("  b%d: {type: box, size: [%2$s, %2$s], at: [%3$s, %4$s], mass: %5$s, restitution: %6$s}\n"
                        .formatted(
                                i,
                                size,
                                size * dice.nextDouble(-0.05, 0.05),
                                size * (i + 0.5),
                                logUniform(dice, 1, 10),
                                dice.nextInt(2) * 0.6));
            }
            return Lab.of(scene.toString())
                    .worst("hypot(b%1$d.x - initial(b%1$d.x), b%1$d.y - initial(b%1$d.y))".formatted(boxes - 1), 10);
        });
    }

    @Test
    void lightBoxCarriesAHeavyOne() {
        Lab lab = Lab.of("""
                parts:
                  floor: {type: box, at: [0, -0.5], size: [9, 1], static: true}
                  light: {type: box, size: [0.5, 0.2], at: [0, 0.1], mass: 0.1}
                  heavy: {type: box, size: [1, 1], at: [0, 1], mass: 100}
                """).run(2);
        assertThat(lab.get("heavy.y")).isCloseTo(0.7, within(1e-3));
        assertThat(lab.worst("heavy.speed", 2)).isLessThan(1e-3);
    }

    @Test
    void ballBouncesOffPlatesOnTheFloorAsOffTheFloor() {
        hold("ball off loose plates on the floor, height", 1e-3, 30, dice -> {
            double e = dice.nextDouble(0.3, 1);
            Lab lab = Lab.of(
                            """
                    parts:
                      floor: {type: box, at: [0, -0.5], size: [9, 1], static: true, restitution: %s}
                      lower: {type: box, at: [0, 0.05], size: [1, 0.1], mass: %s, restitution: %s}
                      upper: {type: box, at: [0, 0.15], size: [1, 0.1], mass: %s}
                      ball: {type: circle, at: [0, 1.3], radius: 0.1, mass: 1, restitution: %s}
                    """,
                            dice.nextDouble(),
                            logUniform(dice, 0.1, 10),
                            dice.nextDouble(),
                            logUniform(dice, 0.1, 10),
                            e)
                    .run(0.5);
            return relative(lab.get("ball.energy") / G - 0.3, e * e);
        });
    }

    @Test
    void blowsFromBothEndsOfARowPassThroughEachOther() {
        Lab lab = Lab.of("""
                gravity: [0, 0]
                parts:
                  left: {type: circle, radius: 0.05, at: [-0.3, 0], velocity: [1, 0], restitution: 1}
                  a: {type: circle, radius: 0.05, at: [0, 0], restitution: 1}
                  b: {type: circle, radius: 0.05, at: [0.1, 0], restitution: 1}
                  c: {type: circle, radius: 0.05, at: [0.2, 0], restitution: 1}
                  right: {type: circle, radius: 0.05, at: [0.7, 0], velocity: [-2, 0], restitution: 1}
                """).run(1);
        assertThat(lab.get("abs(left.vx + 2) + a.speed + b.speed + c.speed + abs(right.vx - 1)"))
                .isLessThan(1e-5);
    }

    @Test
    void cartsOfUnequalHeightsOnSlidersPartAsTheTextbookSays() {
        Lab lab = Lab.of("""
                parts:
                  low: {type: box, at: [-0.5, 0.05], size: [0.2, 0.1], mass: 1, velocity: [1, 0], restitution: 1}
                  tall: {type: box, at: [0, 0.15], size: [0.4, 0.3], mass: 2}
                  first: {type: slider, bodies: [low]}
                  second: {type: slider, bodies: [tall]}
                """).run(1);
        assertThat(lab.get("abs(low.vx + 1 / 3) + abs(tall.vx - 2 / 3)")).isLessThan(1e-5);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.8, 1})
    void longRowAgainstAWallReturnsABallAsTheWallWould(double e) {
        StringBuilder scene = new StringBuilder("""
                parts:
                  floor: {type: box, at: [0, -0.5], size: [20, 1], static: true, friction: 0}
                  wall: {type: box, at: [4.5, 2], size: [1, 4], static: true}
                  ball: {type: circle, at: [-0.5, 0.1], radius: 0.1, restitution: %s, friction: 0, velocity: [2, 0]}
                """.formatted(e));
        for (int i = 0; i < 20; i++) {
            scene.append("  b%d: {type: circle, at: [%s, 0.1], radius: 0.1, restitution: %s, friction: 0}\n"
                    .formatted(i, 0.1 + 0.2 * i, e));
        }
        assertThat(Lab.of(scene.toString()).run(1).get("ball.vx")).isCloseTo(-2 * e, withinPercentage(0.1));
    }

    @Test
    void ballBouncesOffALoosePlateInALiftAsOffTheLift() {
        Lab lab = Lab.of("""
                parts:
                  lift: {type: box, at: [0, -0.05], size: [1, 0.1], velocity: [0, 1]}
                  shaft: {type: slider, bodies: [lift], angle: 90deg, motor: 1}
                  plate: {type: box, at: [0, 0.05], size: [0.6, 0.1], mass: 1, velocity: [0, 1], restitution: 0.5}
                  ball: {type: circle, at: [0, 1.2], radius: 0.1, mass: 1, velocity: [0, 1], restitution: 1}
                """).run(0.7);
        assertThat(lab.get("ball.y - plate.y - 0.15 + (ball.vy - 1)^2 / 2 / 9.81"))
                .isCloseTo(1, withinPercentage(0.1));
    }
}
