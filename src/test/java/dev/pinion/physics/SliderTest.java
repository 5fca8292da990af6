package dev.pinion.physics;

import static dev.pinion.physics.Accuracy.hold;
import static dev.pinion.physics.Accuracy.logUniform;
import static dev.pinion.physics.Accuracy.relative;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.pinion.geometry.Vec;
import dev.pinion.run.Lab;
import org.junit.jupiter.api.Test;

class SliderTest {
    private static final double G = 9.81;

    @Test
    void bodySlidesDownItsTrackAndStopsAtTheLimit() {
        hold("slider on a slope, travel and force", 1e-4, 20, dice -> {
            double slope = dice.nextDouble(0.2, 1.3);
            Lab lab = Lab.of("""
                    parts:
                      bead: {type: box, size: [0.4, 0.2], at: [1, 2], angle: 0.3, mass: 2}
                      track: {type: slider, bodies: [bead], angle: %s, limits: [-6, 1]}
                    """, slope).run(1);
            double error = Math.abs(relative(lab.get("track.travel"), -G * Math.sin(slope) / 2))
                    + Math.abs(relative(lab.get("track.force"), 2 * G * Math.cos(slope)));
            assertThat(lab.run(3).get("track.travel")).isCloseTo(-6, within(1e-5));
            assertThat(lab.get("bead.angle")).isCloseTo(0.3, within(1e-6));
            return error;
        });
    }

    @Test
    void motorReachesItsSpeedWithAtMostItsForce() {
        Lab lab = Lab.of("""
                parts:
                  lift: {type: box, size: [1, 0.2], mass: 2}
                  ram: {type: slider, bodies: [lift], angle: 90deg, motor: 3, maxForce: 2 * 9.81 + 4}
                """);
        assertThat(lab.run(1).get("lift.vy")).isCloseTo(2, within(1e-5));
        assertThat(lab.run(1).get("lift.vy")).isCloseTo(3, within(1e-5));
    }

    @Test
    void motorWithoutALimitStopsAtTheEndOfItsTrack() {
        Lab lab = Lab.of("""
                parts:
                  plunger: {type: box, size: [0.2, 0.2], mass: 0.05}
                  ram: {type: slider, bodies: [plunger], motor: "if(t < 2, 3, -1)", limits: [0, 1]}
                """).run(1.5);
        assertThat(lab.vec("ram.travel", "plunger.vx").distance(new Vec(1, 0))).isLessThan(1e-5);
        assertThat(lab.run(1).get("ram.travel")).isCloseTo(0.5, within(1e-4));
    }

    @Test
    void beadOnATurningArmSlidesOutAsTheHyperbolicCosine() {
        Lab lab = Lab.of("""
                gravity: [0, 0]
                parts:
                  arm: {type: box, size: [6, 0.1], spin: 2}
                  hub: {type: pin, bodies: [arm], motor: 2}
                  bead: {type: circle, radius: 0.1, at: [0.2, 0], velocity: [0, 0.4], spin: 2}
                  track: {type: slider, bodies: [arm, bead]}
                """).run(1);
        assertThat(lab.get("hypot(bead.x, bead.y)")).isCloseTo(0.2 * Math.cosh(2), withinPercentage(0.1));
    }

    @Test
    void liftWhoseMotorSpeedsUpPullsWithTheApparentWeight() {
        hold("lift with a changing motor, acceleration and tension", 1e-4, 20, dice -> {
            double a = dice.nextDouble(-9, 9);
            Lab lab = Lab.of("""
                    parts:
                      lift: {type: box, at: [0, 1], size: [0.4, 0.1]}
                      shaft: {type: slider, bodies: [lift], angle: 90deg, motor: %s * t}
                      load: {type: circle, at: [0, 0], radius: 0.05, mass: 2}
                      string: {type: rope, bodies: [lift, load]}
                    """, a).run(1);
            return Math.abs(relative(lab.get("string.force"), 2 * (G + a)))
                    + Math.abs(lab.get("load.ay") - a) / G
                    + Math.abs(lab.get("shaft.travel") - a / 2);
        });
    }

    @Test
    void crateStaysOnATruckThatSpeedsUpWithinItsStaticFriction() {
        String scene = """
                parts:
                  truck: {type: box, at: [0, 0], size: [20, 0.2]}
                  road: {type: slider, bodies: [truck], motor: %s * t}
                  crate: {type: box, at: [0, 0.2], size: [1, 0.2]}
                  grip: {type: contact, bodies: [crate, truck], staticFriction: 0.5, friction: 0.3}
                """;
        assertThat(Lab.of(scene, 0.49 * G).run(2).get("crate.vx")).isCloseTo(2 * 0.49 * G, withinPercentage(0.01));
        assertThat(Lab.of(scene, 0.51 * G).run(2).get("crate.vx")).isCloseTo(2 * 0.3 * G, withinPercentage(0.2));
    }

    @Test
    void limitsThatLeaveOutTheStartAreAnError() {
        assertThat(Lab.mistakes("""
                        parts:
                          bead: {type: circle, radius: 0.1}
                          track: {type: slider, bodies: [bead], limits: [1, 2]}
                        """)).singleElement().asString().contains("'track'", "must include 0");
    }

    @Test
    void lightPistonPushesAHeavyCrateOffCentreAtItsOwnSpeed() {
        hold("piston under 1 kg pushing 10 to 1,000 kg, speed", 1e-3, 20, dice -> {
            Lab lab = Lab.of("""
                    parts:
                      floor: {type: box, at: [0, -0.5], size: [20, 1], static: true}
                      piston: {type: box, at: [-0.6, %s], size: [0.2, 0.2], mass: %s}
                      track: {type: slider, bodies: [piston], motor: 0.5}
                      crate: {type: box, at: [0, 0.5], size: [1, 1], mass: %s}
                    """, dice.nextDouble(0.3, 0.5), logUniform(dice, 0.04, 1), logUniform(dice, 10, 1_000));
            return relative(lab.worst("crate.vx", 2), 0.5);
        });
    }

    @Test
    void trackOfAPistonCarriesTheCratesFriction() {
        Lab lab = Lab.of("""
                parts:
                  floor: {type: box, at: [0, -0.5], size: [20, 1], static: true}
                  piston: {type: box, at: [-0.6, 0.3], size: [0.2, 0.2], mass: 1, friction: 0}
                  track: {type: slider, bodies: [piston], motor: 0.5}
                  crate: {type: box, at: [0, 0.5], size: [1, 1], mass: 300}
                """).run(2);
        assertThat(lab.get("track.force")).isCloseTo(Math.hypot(0.3 * 300, 1) * G, withinPercentage(0.1));
    }

    @Test
    void lightArmWithAStrongButLimitedMotorDoesNotThrowAHeavyBlock() {
        Lab lab = Lab.of("""
                gravity: [0, 0]
                parts:
                  arm: {type: box, at: [0.5, 0], size: [1, 0.05], mass: 0.2}
                  hub: {type: pin, bodies: [arm], at: [0, 0], motor: 0.5, maxTorque: 100000}
                  block: {type: box, at: [0.8, 0.125], size: [0.2, 0.2], mass: 100, friction: 0.8}
                """).run(0.1);
        assertThat(lab.get("block.speed")).isCloseTo(0.5 * Math.hypot(0.8, 0.125), withinPercentage(1));
    }
}
