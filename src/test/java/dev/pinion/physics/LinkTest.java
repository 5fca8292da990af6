package dev.pinion.physics;

import static dev.pinion.physics.Accuracy.hold;
import static dev.pinion.physics.Accuracy.relative;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.pinion.geometry.Vec;
import dev.pinion.run.Lab;
import org.junit.jupiter.api.Test;

class LinkTest {
    private static final String OSCILLATOR = """
            gravity: [0, 0]
            parts:
              bob: {type: circle, radius: 0.1, mass: 1, at: %s}
              coil: {type: spring, bodies: [bob], anchors: [[0, 0], [0, 0]], length: 2, %s}
            """;

    @Test
    void springKeepsItsEnergy() {
        hold("1 kg on 1 to 10,000 N/m for 10 s, energy", 0.002, 20, dice -> {
            double stretch = dice.nextDouble(0.1, 1.5);
            double stiffness = Accuracy.logUniform(dice, 1, 10_000);
            String error = "peak(abs(total.energy / " + stiffness * stretch * stretch / 2 + " - 1))";
            Lab lab = Lab.of(
                    OSCILLATOR,
                    Lab.at(Vec.direction(dice.nextDouble(7)).times(2 + stretch)),
                    "stiffness: " + stiffness);
            return lab.watching(error).run(10).get(error);
        });
    }

    @Test
    void dampedSpringDecaysAsTheClosedFormSays() {
        // x = x0 exp(-c t / 2m) cos(w t), to first order in c; at t = 1 s, with w = 2 pi, it is at a peak.
        Lab lab = Lab.of(OSCILLATOR, "[2.5, 0]", "stiffness: 4pi^2 + 0.04, damping: 0.4")
                .run(1);
        assertThat(lab.get("coil.stretch")).isCloseTo(0.5 * Math.exp(-0.2), withinPercentage(0.1));
    }

    @Test
    void springTooStiffForAStatedStepIsSoftenedAndSaysSo() {
        Lab lab = Lab.of("substeps: 4\n" + OSCILLATOR, "[2.5, 0]", "stiffness: 1e9")
                .watching("peak(abs(coil.stretch))")
                .run(2);
        assertThat(lab.get("peak(abs(coil.stretch))")).isLessThan(0.6);
        assertThat(lab.warnings()).singleElement().asString().contains("too stiff");
    }

    @Test
    void pendulumOnARodHasThePeriodOfItsLength() {
        hold("pendulum, period", 0.005, 10, dice -> {
            double length = dice.nextDouble(0.5, 3);
            Lab lab = Lab.of("""
                    parts:
                      bob: {type: circle, radius: 0.05, at: %s}
                      string: {type: rod, bodies: [bob], anchors: [[0, 0], [0, 0]]}
                    """, Lab.at(new Vec(0, -length).rotated(0.05))).until("count(bob.x < 0) == 6");
            return relative(lab.get("t") / 5.25, Math.TAU * Math.sqrt(length / 9.81));
        });
    }

    @Test
    void rodAndPinCarryTheWeightBelowThem() {
        Lab lab = Lab.of("""
                parts:
                  upper: {type: box, size: [0.2, 1], at: [0, 0], mass: 1}
                  lower: {type: circle, radius: 0.1, at: [0, -2], mass: 2}
                  hinge: {type: pin, bodies: [upper], at: [0, 0.5]}
                  string: {type: rod, bodies: [upper, lower]}
                """).run(1);
        assertThat(lab.get("string.force")).isCloseTo(2 * 9.81, withinPercentage(0.1));
        assertThat(lab.get("hinge.force")).isCloseTo(3 * 9.81, withinPercentage(0.1));
    }

    @Test
    void motorGivesAtMostItsTorqueAndStopsAtTheLimit() {
        Lab lab = Lab.of("""
                gravity: [0, 0]
                parts:
                  wheel: {type: circle, radius: 1, mass: 2, angle: 1}
                  axle: {type: pin, bodies: [wheel], motor: 100, maxTorque: 3, limits: [-1, 8]}
                """);
        assertThat(lab.run(1).get("wheel.spin")).isCloseTo(3, within(1e-4));
        // This limit lies more than a whole turn away.
        assertThat(lab.run(3).get("wheel.angle")).isCloseTo(9, within(1e-5));
    }
}
