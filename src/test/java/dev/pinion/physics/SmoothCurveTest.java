package dev.pinion.physics;

import static dev.pinion.physics.Accuracy.count;
import static dev.pinion.physics.Accuracy.hold;
import static dev.pinion.physics.Accuracy.logUniform;
import static dev.pinion.physics.Accuracy.relative;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.pinion.geometry.CatmullRom;
import dev.pinion.geometry.Vec;
import dev.pinion.run.Lab;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SmoothCurveTest {
    private static final double G = 9.81;

    /** The ball's centre runs down a quarter circle of 4 R, and round a loop of R whose bottom is at y = 0. */
    private static boolean clearsTheLoop(Random dice, double height) {
        double loop = logUniform(dice, 0.1, 5);
        double ball = loop * dice.nextDouble(0.03, 0.2);
        Lab lab = Lab.of("""
                given: {R: %s, r: %s, h: %s}
                parts:
                  track:
                    type: curve
                    x: if(s < 0.5, -(4 * R + r) * cos(pi * s), (R + r) * sin((s - 0.5) * 450deg))
                    y: if(s < 0.5, 4 * R - (4 * R + r) * sin(pi * s), R - (R + r) * cos((s - 0.5) * 450deg))
                    friction: 0
                  ball: {type: circle, at: [-R * sqrt(16 - (4 - h)^2), h * R], radius: r}
                """, loop, ball, height);
        String inside = "peak(if(ever(ball.x > R / 2), R - hypot(ball.x, ball.y - R), 0))";
        lab.watching(inside).until("ever(ball.x > R / 2) and (ball.x < -R / 2 or ball.y < R / 20)");
        return lab.get(inside) < 1e-4 * loop;
    }

    @Test
    void loopIsClearedFromTwoAndAHalfRadii() {
        assertThat(count("loops cleared from 2.55 R", 30, dice -> clearsTheLoop(dice, 2.55)))
                .isEqualTo(30);
        assertThat(count("loops cleared from 2.45 R", 30, dice -> clearsTheLoop(dice, 2.45)))
                .isZero();
    }

    /** Gives the track and the ball's start, which is on it. */
    private static String valley(Random dice, String type, double radius) {
        if (type.equals("spline")) {
            // Round a circle at uneven steps, so that it is hollow everywhere but its curvature jumps at each point.
            double size = dice.nextDouble(2, 5);
            List<Vec> points = IntStream.rangeClosed(-5, 5)
                    .mapToObj(i -> new Vec(0, -size)
                            .rotated(0.45 * i + dice.nextDouble(-0.03, 0.03))
                            .plus(new Vec(0, 4.5)))
                    .toList();
            CatmullRom curve = new CatmullRom(points, dice.nextBoolean(), false);
            Vec inwards = curve.at(0.17001).minus(curve.at(0.16999)).left().unit();
            return "knots: %s, points: %s}\n  ball: {at: %s"
                    .formatted(
                            curve.centripetal() ? "centripetal" : "uniform",
                            points.stream().map(Lab::at).toList(),
                            Lab.at(curve.at(0.17).plus(inwards.times(radius))));
        }
        double wide = dice.nextDouble(4, 8);
        String track = switch (type) {
            case "rail" ->
                "thickness: 0.2, restitution: 0, points: [[-0.1, 6], [-0.1, 5], [-0.1, 4], [-0.1, 3], [-0.1, %1$s], [%2$s, %3$s], [%2$s, 6]]"
                        .formatted(dice.nextDouble(-2, 1), wide, dice.nextDouble(-3, 0));
            default ->
                "x: '%s * (1 - cos(pi * s)) / 2', y: '4.5 - %s * sin(pi * s) + %s * sin(pi * s)^8'"
                        .formatted(wide, dice.nextDouble(3, 5), dice.nextDouble(0.2));
        };
        return track + "}\n  ball: {at: [" + radius + ", 4.5]";
    }

    @ParameterizedTest
    @ValueSource(strings = {"spline", "rail", "curve"})
    void frictionlessBallKeepsItsEnergy(String type) {
        hold("frictionless ball on a " + type + " for 10 s, share of the energy released", 0.005, 20, dice -> {
            double radius = dice.nextDouble(0.02, 0.3);
            Lab lab = Lab.of(
                            "parts:\n  track: {type: %s, friction: 0, %s, type: circle, radius: %s, mass: 1}",
                            type, valley(dice, type, radius), radius)
                    .watching("peak(initial(ball.y) - ball.y)");
            double error = lab.worst("ball.energy - initial(ball.energy)", 10);
            return error / (G * lab.get("peak(initial(ball.y) - ball.y)"));
        });
    }

    @Test
    void ballLeavesADomeAtTwoThirdsOfItsHeight() {
        hold("ball sliding off a dome, speed across as it flies", 0.005, 20, dice -> {
            double path = logUniform(dice, 0.3, 5);
            double start = dice.nextDouble(0.05, 0.3);
            Lab lab = Lab.of(
                            """
                    given: {R: %s, r: R / 10}
                    parts:
                      dome: {%s, friction: 0}
                      ball: {type: circle, radius: r, at: %s}
                    """,
                            path,
                            dice.nextBoolean()
                                    ? "type: circle, radius: R - r, static: true"
                                    : "type: curve, x: (R - r) * cos(pi * s), y: (R - r) * sin(pi * s)",
                            Lab.at(new Vec(0, path).rotated(-start)))
                    .until("ball.y < 0");
            // It leaves at cos θ = 2/3 cos θ₀, where v² = g R cos θ.
            double cosine = 2 * Math.cos(start) / 3;
            return relative(lab.get("ball.vx"), Math.sqrt(G * path * cosine) * cosine);
        });
    }

    @Test
    void discRollsInABowlWithoutLosingEnergy() {
        hold("disc rolling in a bowl for 10 s, share of the energy released", 0.005, 10, dice -> {
            double radius = dice.nextDouble(0.05, 0.4);
            double start = dice.nextDouble(0.3, 1);
            Lab lab = Lab.of("""
                    parts:
                      bowl: {type: curve, x: -2 * cos(pi * s), y: -2 * sin(pi * s), friction: 1}
                      disc: {type: circle, radius: %s, at: %s, mass: 1, friction: 1}
                    """, radius, Lab.at(new Vec(0, radius - 2).rotated(start)));
            return lab.worst("disc.energy - initial(disc.energy)", 10) / (G * (2 - radius) * (1 - Math.cos(start)));
        });
    }

    @Test
    void boxSlidesInABowlOnItsCorners() {
        hold("frictionless box in a bowl for 10 s, share of the energy released", 0.005, 10, dice -> {
            double width = dice.nextDouble(0.1, 0.8);
            double start = dice.nextDouble(0.3, 1.2);
            double path = Math.sqrt(4 - width * width / 4) - 0.05;
            Lab lab = Lab.of("""
                    parts:
                      bowl: {type: curve, x: -2 * cos(pi * s), y: -2 * sin(pi * s), friction: 0}
                      box: {type: box, size: [%s, 0.1], at: %s, angle: %s, mass: 1}
                    """, width, Lab.at(new Vec(0, -path).rotated(start)), start);
            return lab.worst("box.energy - initial(box.energy)", 10) / (G * path * (1 - Math.cos(start)));
        });
    }

    @Test
    void plankRocksOnAHill() {
        // It rolls on the hill's top, as one on a drum of radius 1 does, with ω² = g (R - h / 2) / (k² + h² / 4).
        Lab lab = Lab.of("""
                parts:
                  hill: {type: curve, x: cos(pi * s), y: sin(pi * s), friction: 1}
                  plank: {type: box, size: [3, 0.1], at: [0, 1.05], spin: 0.1, velocity: [-0.005, 0], friction: 1}
                """).until("count(plank.angle < 0) == 5");
        double period = Math.TAU * Math.sqrt((9.01 / 12 + 0.0025) / (G * 0.95));
        assertThat(lab.get("t")).isCloseTo(4.5 * period, withinPercentage(0.5));
    }

    @Test
    void bodiesOfAnyShapeStayInsideAWavyRingAndNeverGainEnergy() {
        hold("elastic shapes tumbling in a wavy ring for 5 s, energy gained", 0.005, 12, dice -> {
            StringBuilder scene = new StringBuilder("""
                    parts:
                      ring:
                        type: curve
                        x: (3 + 0.3 * sin(14pi * s)) * cos(2pi * s)
                        y: 3.3 + (3 + 0.3 * sin(14pi * s)) * sin(2pi * s)
                        friction: 0
                    """);
            List<String> shapes = List.of(
                    "circle, radius: %1$s",
                    "box, size: [2 * %1$s, %1$s / 3]",
                    "polygon, points: [[0, 0], [%1$s, 0], [%1$s, %2$s], [%2$s, %2$s], [%2$s, %1$s], [0, %1$s]]");
            for (int i = 0; i < shapes.size(); i++) {
                double size = dice.nextDouble(0.04, 0.4);
                scene.append("  b%d: {type: %s, at: [%d, 3], velocity: %s, mass: 1, restitution: 1, friction: 0}\n"
                        .formatted(
                                i,
                                shapes.get(i).formatted(size, size / 3),
                                i - 1,
                                Lab.at(Vec.direction(dice.nextDouble(7)).times(6))));
            }
            Lab lab = Lab.of(scene.toString()).watching("ring.crossings");
            double gained = lab.worst("max(total.energy / initial(total.energy) - 1, 0)", 5);
            assertThat(lab.get("ring.crossings")).isZero();
            return gained;
        });
    }

    @Test
    void smoothCurveHasItsTrueLengthAndKeepsItsCorners() {
        Lab lab = Lab.of("""
                parts:
                  ring: {type: curve, x: 9 + 2 * cos(2pi * s), y: 2 * sin(2pi * s)}
                  vee: {type: curve, x: 3 * s - 1, y: abs(3 * s - 1)}
                  ball: {type: circle, radius: 0.1, at: [0.5, 1]}
                """).run(3);
        assertThat(lab.get("ring.length")).isCloseTo(4 * Math.PI, within(1e-5));
        assertThat(lab.vec("ball.x", "ball.y").distance(new Vec(0, 0.1 * Math.sqrt(2))))
                .isLessThan(2e-4);
    }

    @Test
    void curveThatBendsTooOftenIsRefusedByName() {
        assertThat(Lab.mistakes("{parts: {c: {type: curve, x: 4 * sin(9999 * s), y: 2 * cos(7777 * s)}}}"))
                .singleElement()
                .asString()
                .contains("'c' bends too often to be kept smooth; simplify it, or give it 'segments'");
    }

    @Test
    void nothingSnagsOnAFloorOfTiles() {
        hold("body over a floor of tiles for 4 s, metres", 0.02, 60, dice -> {
            double tile = logUniform(dice, 0.1, 1.5);
            double speed = dice.nextDouble(0.2, 6 * tile);
            double size = logUniform(dice, 0.05, 1);
            double friction = dice.nextInt(2) * speed / (G * 6);
            boolean box = friction > 0 || dice.nextBoolean();
            StringBuilder scene = new StringBuilder("parts:\n");
            for (int i = -5; i < 30; i++) {
                scene.append("  t%d: {type: box, at: [%s, -0.25], size: [%s, 0.5], static: true, friction: %s}\n"
                        .formatted(i + 5, i * tile, tile, friction));
            }
            scene.append("  b: {%s, at: [0, %s], velocity: [%s, 0], friction: %s, restitution: %s}"
                    .formatted(
                            box ? "type: box, size: [%1$s, %1$s]".formatted(size) : "type: circle, radius: " + size / 2,
                            size / 2,
                            speed,
                            friction,
                            dice.nextInt(2)));
            Lab lab = Lab.of(scene.toString());
            assertThat(lab.worst("b.vy", 4)).isLessThan(1e-3);
            return lab.get("b.x") - (4 * speed - 8 * friction * G);
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"type: circle, radius: 0.1", "type: box, size: [0.3, 0.2]"})
    void nothingSnagsBetweenFlushPartsOfDifferentKinds(String shape) {
        Lab lab = Lab.of("""
                parts:
                  floor: {type: box, at: [0, -0.25], size: [2, 0.5], static: true}
                  rail: {type: rail, points: [[1, -0.06], [1.3, -0.06], [1.6, -0.06], [2, -0.06]]}
                  wedge: {type: polygon, at: [2, 0], points: [[0, 0], [0, -1], [1, 0]], static: true}
                  line: {type: spline, points: [[3, 0], [4, 0]], samples: 7}
                  typed: {type: box, at: [4.5, -0.2499], size: [1, 0.5], static: true}
                  ramp: {type: curve, x: 5 + 6 * sin(s), y: 6 - 6 * cos(s)}
                  b: {%s, at: [0, 0.1], velocity: [4, 0], friction: 0, mass: 1}
                """, shape);
        assertThat(lab.worst("b.energy - initial(b.energy)", 5)).isLessThan(0.005 * 8);
        assertThat(lab.get("b.vx")).isCloseTo(-4, withinPercentage(0.25));
    }

    @Test
    void ballLeavesATableAtItsEdge() {
        hold("ball off a table's edge, drop after 0.4 s in metres", 1e-3, 20, dice -> {
            double speed = dice.nextDouble(1, 8);
            double run = speed * dice.nextDouble(0.05, 0.1);
            Lab lab = Lab.of("""
                    parts:
                      table: {type: box, at: [-1, -0.1], size: [2, 0.2], static: true, friction: 0}
                      ball: {type: circle, radius: 0.02, at: [-%s, 0.02], velocity: [%s, 0]}
                    """, run, speed).run(0.5);
            return lab.get("0.02 - ball.y") - G * Math.pow(0.5 - run / speed, 2) / 2;
        });
    }

    @Test
    void marbleKeepsASmallSwingInASmallBowl() {
        hold("marble in a bowl of 5 to 50 cm for 20 s, share of the energy released", 0.005, 20, dice -> {
            double bowl = logUniform(dice, 0.05, 0.5);
            double path = bowl * dice.nextDouble(0.3, 0.95);
            double swing = dice.nextDouble(0.1, 0.7);
            Lab lab = Lab.of("""
                    parts:
                      bowl: {type: curve, x: %1$s * cos(pi * s), y: -%1$s * sin(pi * s), friction: %2$s}
                      ball: {type: circle, at: %3$s, radius: %4$s, mass: 1, friction: 1}
                    """, bowl, dice.nextInt(2), Lab.at(new Vec(0, -path).rotated(swing)), bowl - path);
            return lab.worst("ball.energy - initial(ball.energy)", 20) / (G * path * (1 - Math.cos(swing)));
        });
    }

    @Test
    void plankKeepsItsSwingAsItRocksOnACylinderWithoutSlipping() {
        hold("plank rocking on a cylinder for 20 s, share of the energy released", 0.005, 10, dice -> {
            double radius = logUniform(dice, 0.04, 1);
            double tilt = dice.nextDouble(0.05, 0.25);
            double half = radius / 25;
            Vec start = new Vec(radius * tilt, radius + half).rotated(tilt);
            Lab lab = Lab.of("""
                    parts:
                      can: {type: circle, radius: %s, static: true, friction: 2}
                      plank: {type: box, at: %s, size: [%s, %s], angle: %s, mass: 1, friction: 2}
                    """, radius, Lab.at(start), radius * dice.nextDouble(2, 6), 2 * half, tilt);
            return lab.worst("plank.energy - initial(plank.energy)", 20) / (G * (start.y() - radius - half));
        });
    }
}
