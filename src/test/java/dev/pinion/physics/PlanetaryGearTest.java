package dev.pinion.physics;

import static dev.pinion.physics.Accuracy.hold;
import static dev.pinion.physics.Accuracy.relative;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pinion.geometry.Vec;
import dev.pinion.run.Lab;
import java.util.List;
import org.junit.jupiter.api.Test;

class PlanetaryGearTest {
    private static Lab train(double sun, double planet, String onSun, String onArm, String onRing) {
        return Lab.of("""
                gravity: [0, 0]
                given: {rs: %s, rp: %s}
                parts:
                  sun: {type: gear, radius: rs, %s}
                  planet: {type: gear, at: [rs + rp, 0], radius: rp, carrier: arm, mass: 1}
                  ring: {type: gear, radius: rs + 2 * rp, %s}
                  arm: {type: box, at: [(rs + rp) / 2, 0], size: [rs + rp, 0.1], mass: 3}
                  hub: {type: pin, bodies: [arm], at: [0, 0], %s}
                  inner: {type: mesh, gears: [sun, planet]}
                  outer: {type: mesh, gears: [planet, ring], kind: internal}
                """, sun, planet, onSun, onRing, onArm);
    }

    @Test
    void planetOrbitsAsWillisSays() {
        hold("planetary train, speeds and place", 1e-3, 20, dice -> {
            double sun = dice.nextDouble(0.2, 1);
            double planet = dice.nextDouble(0.1, 1);
            double ofSun = dice.nextInt(2) * dice.nextDouble(-10, 10);
            double ofArm = dice.nextDouble(0.5, 8);
            Lab lab = train(sun, planet, "motor: " + ofSun, "motor: " + ofArm, "mass: 1")
                    .run(5);
            double ofPlanet = ofArm - (ofSun - ofArm) * sun / planet;
            double ofRing = ofArm - (ofSun - ofArm) * sun / (sun + 2 * planet);
            assertThat(lab.warnings()).isEmpty();
            return (Math.abs(lab.get("planet.spin") - ofPlanet) + Math.abs(lab.get("ring.angle") / 5 - ofRing)) / ofArm
                    + relative(
                            lab.vec("planet.x", "planet.y"),
                            Vec.direction(5 * ofArm).times(sun + planet));
        });
    }

    @Test
    void torqueOnTheSunMeetsTheInertiaOfTheWholeTrain() {
        hold("planetary train in a fixed ring, acceleration", 1e-3, 20, dice -> {
            double sun = dice.nextDouble(0.2, 1);
            double planet = dice.nextDouble(0.1, 1);
            double orbit = sun + planet;
            double ofArm = sun / (2 * orbit);
            double ofPlanet = sun / (2 * planet);
            double inertia = sun * sun
                    + ofPlanet * ofPlanet * planet * planet / 2
                    + ofArm * ofArm * (orbit * orbit + 3 * (orbit * orbit / 3 + 0.01 / 12));
            Lab lab = train(sun, planet, "mass: 2, torque: 1", "maxTorque: 0", "static: true")
                    .run(2);
            return Math.abs(relative(lab.get("sun.spin"), 2 / inertia))
                    + Math.abs(relative(lab.get("arm.spin / sun.spin"), ofArm));
        });
    }

    @Test
    void ringIsAHoopAndIsDrawnAsOne() {
        Lab lab = train(0.6, 0.4, "mass: 1", "motor: 1", "mass: 2");
        assertThat(lab.get("ring.inertia")).isCloseTo(2 * 1.4 * 1.4, within(1e-12));
        assertThat(lab.shape("ring")).containsEntry("internal", true);
        assertThat(lab.shape("planet")).containsEntry("internal", false).containsEntry("carried", true);
    }

    @Test
    void pinionOnACartClimbsAlongAFixedRack() {
        Lab lab = Lab.of("""
                parts:
                  cart: {type: box, size: [1, 0.2], at: [0, 0.6]}
                  track: {type: slider, bodies: [cart]}
                  pinion: {type: gear, radius: 0.5, at: [0, 0.6], carrier: cart, motor: -2}
                  bar: {type: rack, size: [9, 0.2], static: true}
                  teeth: {type: mesh, gears: [pinion, bar]}
                """).run(2);
        assertThat(lab.get("cart.x")).isCloseTo(2, within(1e-5));
    }

    @Test
    void gearThatIsPinnedToAnArmIsAnErrorThatNamesCarrier() {
        String scene = """
                parts:
                  planet: {type: gear, at: [%s, 0], radius: 0.4}
                  arm: {type: box, at: [0.5, 0], size: [1, 0.1]}
                  hub: {type: pin, bodies: [arm], at: [0, 0], motor: 1}
                  tip: {type: pin, bodies: [arm, planet], at: [%1$s, 0]}
                """;
        assertThat(Lab.mistakes(scene.formatted(1)))
                .singleElement()
                .asString()
                .contains("s.yaml:5:3: error:", "give 'planet' 'carrier: arm'");
        assertThat(Lab.mistakes(scene.formatted(0)))
                .as("on the arm's own pivot")
                .isEmpty();
    }

    @Test
    void weldsThatLockAnArmToAFixedAxleAreErrorsThatNameCarrierToo() {
        String scene = """
                parts:
                  planet: {type: gear, at: [1, 0], radius: 0.4}
                  sun: {type: gear, at: [0, 0], radius: 0.6, motor: 1}
                  arm: {type: box, at: [0.5, 0], size: [1, 0.1]}
                  tip: {type: %s, bodies: [arm, planet], at: [1, 0]}
                  hub: {type: %s, bodies: [%sarm], at: [0, 0]}
                """;
        for (String locked : List.of(scene.formatted("weld", "pin", ""), scene.formatted("pin", "weld", "sun, "))) {
            assertThat(Lab.mistakes(locked)).singleElement().asString().contains("give 'planet' 'carrier: arm'");
        }
    }

    @Test
    void gearsCannotCarryEachOther() {
        assertThat(Lab.mistakes("""
                        parts:
                          a: {type: gear, at: [0, 0], radius: 0.1, carrier: b}
                          b: {type: gear, at: [0.2, 0], radius: 0.1, carrier: a}
                        """)).singleElement().asString().contains("is carried by a gear that it carries");
    }

    @Test
    void overwriteFollowsACarriedAxle() {
        Lab lab = Lab.of("""
                parts:
                  arm: {type: box, at: [0.25, 0], size: [0.5, 0.04]}
                  hub: {type: pin, bodies: [arm], at: [0, 0], motor: 1}
                  sun: {type: gear, at: [0, 0], radius: 0.3, motor: 0}
                  planet: {type: gear, at: [0.5, 0], radius: 0.2, carrier: arm}
                  teeth: {type: mesh, gears: [sun, planet], method: overwrite}
                """).run(1);
        assertThat(lab.get("planet.spin")).isCloseTo(1 + 0.3 / 0.2, within(1e-6));
    }
}
