package dev.pinion.physics;

import static dev.pinion.physics.Accuracy.count;
import static dev.pinion.physics.Accuracy.hold;
import static dev.pinion.physics.Accuracy.relative;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pinion.geometry.Vec;
import dev.pinion.run.Lab;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PortalTest {
    private static final Vec ENTRY = new Vec(-3, 0);
    private static final Vec EXIT = new Vec(3, 1);

    /** A body sent at a portal of width 1, with both portals at any angles. */
    private record Shot(double in, double out, double aside, Vec velocity, double spin, double seconds, String body) {
        static Shot random(Random dice, double slowest) {
            double in = dice.nextDouble(-7, 7);
            double speed = slowest * Math.pow(119 / slowest, dice.nextDouble());
            double size = dice.nextDouble(0.03, 0.45);
            String body = dice.nextBoolean()
                    ? "type: circle, radius: " + size
                    : "type: box, size: [%1$s, %1$s]".formatted(size * 1.4);
            Vec velocity = Vec.direction(in + Math.PI + dice.nextDouble(-1, 1)).times(speed);
            return new Shot(
                    in,
                    dice.nextDouble(-7, 7),
                    dice.nextDouble(-1, 1) * (0.5 - size),
                    velocity,
                    dice.nextDouble(1, 10),
                    1 / speed,
                    body);
        }

        Vec crossing() {
            return ENTRY.plus(Vec.direction(in).left().times(aside));
        }

        Vec turned(Vec vector) {
            return vector.rotated(out - in + Math.PI);
        }

        Lab fire(String method, boolean walls) {
            String wall = "{type: box, static: true, size: [0.3, 3], at: %s, angle: %s}";
            Lab lab = Lab.of(
                    """
                    gravity: [0, 0]
                    parts:
                      blue: {type: portal, at: %s, angle: %s, to: orange, method: %s}
                      orange: {type: portal, at: %s, angle: %s}
                      b: {%s, at: %s, velocity: %s, spin: %s}
                      behindBlue: %s
                      behindOrange: %s
                    """,
                    Lab.at(ENTRY),
                    in,
                    method,
                    Lab.at(EXIT),
                    out,
                    body,
                    Lab.at(crossing().minus(velocity.times(seconds))),
                    Lab.at(velocity),
                    spin,
                    walls ? wall.formatted(Lab.at(ENTRY.minus(Vec.direction(in).times(0.15))), in) : null,
                    walls ? wall.formatted(Lab.at(EXIT.minus(Vec.direction(out).times(0.15))), out) : null);
            return lab.run(2 * seconds);
        }
    }

    @Test
    void sweptPortalTurnsVelocityAndKeepsSpin() {
        hold("swept portal, velocity and spin", 1e-5, 500, dice -> {
            Shot shot = Shot.random(dice, 0.5);
            Lab lab = shot.fire("swept", dice.nextBoolean());
            assertThat(lab.get("blue.count")).isEqualTo(1);
            return Math.max(
                    relative(lab.vec("b.vx", "b.vy"), shot.turned(shot.velocity())),
                    Math.abs(relative(lab.get("b.spin"), shot.spin())));
        });
    }

    @Test
    void sweptPortalKeepsThePlaceAcrossTheMouthAndTurnsTheBody() {
        hold("swept portal, sideways offset over the width", 1e-5, 500, dice -> {
            Shot shot = Shot.random(dice, 5);
            Lab lab = shot.fire("swept", dice.nextBoolean());
            double turn = lab.get("b.angle") - shot.spin() * lab.get("t") - (shot.out() - shot.in() + Math.PI);
            assertThat(Math.IEEEremainder(turn, Math.TAU)).isCloseTo(0, within(1e-4));
            Vec unturned = shot.crossing().plus(shot.velocity().times(lab.get("t") - shot.seconds()));
            Vec miss = lab.vec("b.x", "b.y").minus(EXIT.plus(shot.turned(unturned.minus(ENTRY))));
            return miss.cross(Vec.direction(shot.out()));
        });
    }

    private static Lab approach(String portal, String ball) {
        return Lab.of("""
                gravity: [0, 0]
                parts:
                  blue: {type: portal, at: [1, 1], angle: 0, to: orange, %1$s}
                  orange: {type: portal, at: [6, 4], angle: -90deg, to: blue, %1$s}
                  ball: {type: circle, %2$s}
                """, portal, ball);
    }

    @Test
    void onlyASensorFiresFromBehind() {
        String fromBehind = "radius: 0.1, at: [0, 1], velocity: [4, 0]";
        assertThat(approach("method: swept", fromBehind).run(1).get("blue.count"))
                .isZero();
        assertThat(approach("method: sensor", fromBehind).run(0.25).get("blue.count"))
                .isEqualTo(1);
        assertThat(approach("method: sensor, oneWay: true", fromBehind).run(1).get("blue.count"))
                .isZero();
    }

    @Test
    void sensorLosesTheSidewaysOffset() {
        Lab lab = approach("method: sensor", "radius: 0.1, at: [3, 1.3], velocity: [-4, 0]")
                .run(1);
        assertThat(lab.get("ball.x")).isCloseTo(6, within(1e-5));
        assertThat(lab.get("ball.vy")).isCloseTo(-4, within(1e-5));
    }

    @Test
    void sensorIsSkippedByBodiesThatStepOverIt() {
        // A step of 119/240 m clears the 0.2 m sensor, its two skins and a 0.06 m ball in 1 - 0.28/0.496 = 44% of
        // cases.
        long skipped = count(
                "sensor portal skipped at 119 m/s",
                400,
                dice -> approach(
                                        "method: sensor",
                                        "radius: 0.03, at: [%s, 1], velocity: [-119, 0]"
                                                .formatted(dice.nextDouble(3, 4)))
                                .run(0.05)
                                .get("blue.count")
                        == 0);
        assertThat(skipped / 400.0).isCloseTo(0.44, within(0.06));
    }

    @Test
    void largeBodyLoopsBetweenSensorsUnlessItIsGivenRoomOrTime() {
        String large = "radius: 0.3, at: [3, 1], velocity: [-4, 0]";
        assertThat(approach("method: sensor", large).run(1).get("blue.count")).isGreaterThan(50);
        assertThat(approach("method: sensor, offset: 0.45", large).run(1).get("blue.count + orange.count"))
                .isEqualTo(1);
        assertThat(approach("method: sensor, cooldown: 0.2", large).run(1).get("blue.count + orange.count"))
                .isEqualTo(1);
    }

    @Test
    void lessonMayWriteItsOwnTurnAndExitVelocity() {
        Lab lab = approach("turn: 0.5, exitVelocity: [vy + turn, 2 * vx]", "radius: 0.1, at: [3, 1], velocity: [-4, 0]")
                .run(0.6);
        assertThat(List.of(lab.get("ball.vx"), lab.get("ball.vy"), lab.get("ball.angle")))
                .containsExactly(0.5, -8.0, 0.5);
    }

    @Test
    void severalBodiesPassAChainOfPortalsWithinOneStep() {
        Lab lab = Lab.of("""
                gravity: [0, 0]
                parts:
                  a: {type: portal, at: [0, 0], angle: 180deg, to: b}
                  b: {type: portal, at: [0, 5], angle: 0}
                  c: {type: portal, at: [0.05, 5], angle: 180deg, to: d}
                  d: {type: portal, at: [0, 10], angle: 0}
                  one: {type: circle, radius: 0.1, at: [-1.1, 0.3], velocity: [100, 0]}
                  two: {type: circle, radius: 0.1, at: [-1.1, -0.3], velocity: [100, 0]}
                """).run(0.1);
        assertThat(lab.vec("one.x", "one.y").distance(new Vec(8.85, 10.3))).isLessThan(1e-4);
        assertThat(lab.vec("two.x", "two.y").distance(new Vec(8.85, 9.7))).isLessThan(1e-4);
        assertThat(lab.get("c.count")).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{type: box, size: [10, 1], at: [4, -0.5], static: true}",
                "{type: box, size: [10, 0.4], at: [4, 0], static: true}",
                "{type: spline, points: [[-1, 0], [4, 0], [9, 0]]}",
                "{type: rail, points: [[-1, 0], [2, 0], [6, 0], [9, 0]], method: decomposed}"
            })
    void ballDroppedThroughTheFloorRisesAsHighFromTheOtherHole(String floor) {
        Lab lab = Lab.of("""
                parts:
                  floor: %s
                  blue: {type: portal, at: [2, 0], angle: 90deg, to: orange}
                  orange: {type: portal, at: [6, 0], angle: 90deg, to: blue}
                  ball: {type: circle, radius: 0.3, at: [2.1, 2]}
                  beside: {type: circle, radius: 0.3, at: [4, 1]}
                  tooWide: {type: box, size: [1.4, 0.2], at: [2, 3]}
                """, floor).until("ball.x > 5 and ball.vy <= 0");
        assertThat(lab.vec("ball.x", "ball.y").distance(new Vec(5.9, 2))).isLessThan(0.04);
        assertThat(lab.get("min(beside.y, tooWide.y)")).isGreaterThan(0.09);
        assertThat(lab.get("blue.count")).isEqualTo(1);
    }

    @Test
    void ballSlidesAlongTheFloorIntoOneWallAndOutOfTheOther() {
        Lab lab = Lab.of("""
                parts:
                  floor: {type: box, size: [10, 1], at: [4, -0.5], static: true}
                  west: {type: box, size: [1, 4], at: [-0.5, 2], static: true}
                  east: {type: box, size: [1, 4], at: [8.5, 2], static: true}
                  blue: {type: portal, at: [8, 0.5], angle: 180deg, to: orange}
                  orange: {type: portal, at: [0, 0.5], angle: 0, to: blue}
                  ball: {type: circle, radius: 0.2, at: [7, 0.205], velocity: [1, 0], friction: 0}
                """).run(3);
        assertThat(lab.vec("ball.x", "ball.y").distance(new Vec(2, 0.205))).isLessThan(0.01);
    }

    @ParameterizedTest
    @ValueSource(strings = {"joint", "two-pins", "compound"})
    void weldedGroupGoesThroughWhole(String method) {
        Lab lab = Lab.of("""
                gravity: [0, 0]
                parts:
                  wall: {type: box, size: [1, 4], at: [0.5, 1], static: true}
                  blue: {type: portal, at: [1, 1], angle: 0, to: orange}
                  orange: {type: portal, at: [6, 4], angle: -90deg}
                  nose: {type: box, size: [0.6, 0.4], at: [2.7, 1], velocity: [-4, 0]}
                  tail: {type: box, size: [0.6, 0.4], at: [3.3, 1], velocity: [-4, 0]}
                  glue: {type: weld, bodies: [nose, tail], method: %s}
                """, method).watching("peak(distance(nose, tail))").run(1);
        assertThat(lab.get("peak(distance(nose, tail))")).isCloseTo(0.6, within(1e-4));
        assertThat(lab.vec("nose.x", "nose.y").distance(new Vec(6, 1.7))).isLessThan(1e-3);
        assertThat(lab.get("blue.count")).isEqualTo(2);
    }

    @Test
    void pageIsToldWhileABodyIsAtBothMouths() {
        Lab lab = approach("width: 1", "radius: 0.3, at: [3, 1], velocity: [-2, 0]");
        assertThat(lab.run(0.5).channels("ball")).endsWith(0, 0);
        assertThat(lab.run(0.4).channels("ball")).endsWith(0, 1);
        assertThat(lab.run(0.2).channels("ball")).endsWith(1, -1);
        assertThat(lab.run(0.4).channels("ball")).endsWith(1, 0);
    }
}
