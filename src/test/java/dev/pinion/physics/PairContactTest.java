package dev.pinion.physics;

import static dev.pinion.physics.Accuracy.hold;
import static dev.pinion.physics.Accuracy.relative;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.pinion.geometry.Vec;
import dev.pinion.run.Lab;
import org.junit.jupiter.api.Test;

class PairContactTest {
    private static final double G = 9.81;

    private static Lab onASlope(double slope, double speed, String contact) {
        return Lab.of(
                """
                parts:
                  ramp: {type: box, size: [60, 1], at: %s, angle: %s, static: true}
                  box: {type: box, size: [0.6, 0.2], at: %s, angle: %2$s, velocity: %s}
                  grip: {type: contact, bodies: [box, ramp], %s}
                """,
                Lab.at(new Vec(0, -0.5).rotated(slope)),
                slope,
                Lab.at(new Vec(0, 0.1).rotated(slope)),
                Lab.at(new Vec(speed, 0).rotated(slope)),
                contact);
    }

    @Test
    void boxHoldsUpToTheAngleOfStaticFrictionAndThenSlidesWithTheOther() {
        hold("box a tenth of a degree past its static friction, speed", 1e-3, 30, dice -> {
            double still = dice.nextDouble(0.2, 1);
            double sliding = still * dice.nextDouble(0.3, 0.9);
            String contact = "staticFriction: %s, friction: %s".formatted(still, sliding);
            double margin = Math.toRadians(0.1);
            assertThat(onASlope(Math.atan(still) - margin, 0, contact).worst("box.speed", 3))
                    .isLessThan(1e-4);
            double slope = Math.atan(still) + margin;
            Lab lab = onASlope(slope, 0, contact).run(0.5);
            return relative(
                    -lab.get("box.speed") + lab.run(1).get("box.speed"),
                    G * (Math.sin(slope) - sliding * Math.cos(slope)));
        });
    }

    @Test
    void boxThatSlidesUphillStopsForGoodIfStaticFrictionCanHoldIt() {
        Lab lab = onASlope(0.4, 3, "staticFriction: 0.5, friction: 0.3").run(2);
        assertThat(lab.get("box.speed")).isLessThan(1e-5);
        assertThat(lab.get("(box.x + 0.1 * sin(0.4)) / cos(0.4)"))
                .isCloseTo(9 / (2 * G * (Math.sin(0.4) + 0.3 * Math.cos(0.4))), withinPercentage(0.1));
    }

    @Test
    void onlyThatPairIsChanged() {
        Lab lab = Lab.of("""
                gravity: [0, 0]
                parts:
                  wall: {type: spline, points: [[0, -9], [0, 9]], restitution: 0.9}
                  own: {type: circle, radius: 0.1, at: [1, 0], velocity: [-2, 0]}
                  mixed: {type: circle, radius: 0.1, at: [1, 1], velocity: [-2, 0]}
                  ghost: {type: circle, radius: 0.1, at: [1, 2], velocity: [-2, 0]}
                  dull: {type: contact, bodies: [wall, own], restitution: 0.25}
                  open: {type: contact, bodies: [ghost, wall], collide: false}
                """).run(1);
        assertThat(lab.get("own.vx")).isCloseTo(0.5, within(1e-5));
        assertThat(lab.get("mixed.vx")).isCloseTo(1.8, within(1e-5));
        assertThat(lab.get("ghost.x")).isCloseTo(-1, within(1e-9));
    }

    @Test
    void contradictionsAreErrors() {
        String scene = """
                parts:
                  a: {type: circle, radius: 0.1}
                  b: {type: circle, radius: 0.1, at: [1, 0]}
                  one: {type: contact, bodies: [a, b], friction: 0.5, staticFriction: %s}
                  two: {type: contact, bodies: [b, a]}
                """;
        assertThat(Lab.mistakes(scene.formatted(0.3)))
                .singleElement()
                .asString()
                .contains("must be at least its 'friction'");
        assertThat(Lab.mistakes(scene.formatted(0.6)))
                .singleElement()
                .asString()
                .contains("for the same pair");
    }

    @Test
    void plankSlidesOntoARoughPatchAsIfItPressedEvenly() {
        hold("plank sliding onto a rough patch, distance", 0.01, 20, dice -> {
            double length = dice.nextDouble(1, 2);
            double friction = dice.nextDouble(0.2, 0.5);
            double speed = dice.nextDouble(0.8, 1.3);
            Lab lab = Lab.of("""
                    parts:
                      ice: {type: box, at: [-5, -0.1], size: [10, 0.2], static: true, friction: 0}
                      mat: {type: box, at: [5, -0.1], size: [10, 0.2], static: true, friction: %1$s}
                      plank: {type: box, at: [-1.2, 0.02], size: [%2$s, 0.04], velocity: [%3$s, 0], friction: %1$s}
                    """, friction, length, speed).run(3);
            // The friction grows in proportion to the length that is on the mat, as a spring's force would.
            return relative(lab.get("plank.x") + length / 2, speed * Math.sqrt(length / (friction * 9.81)));
        });
    }
}
