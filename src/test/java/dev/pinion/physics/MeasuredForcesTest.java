package dev.pinion.physics;

import static dev.pinion.physics.Accuracy.hold;
import static dev.pinion.physics.Accuracy.logUniform;
import static dev.pinion.physics.Accuracy.relative;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.pinion.geometry.Vec;
import dev.pinion.run.Lab;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class MeasuredForcesTest {
    private static final double G = 9.81;

    @Test
    void bodyRollsAsItsOwnInertiaSays() {
        hold("hoop, disc or ball on a slope, acceleration", 0.002, 30, dice -> {
            double shape = dice.nextDouble(0.1, 1);
            double radius = logUniform(dice, 0.005, 1);
            double slope = dice.nextDouble(0.1, 0.6);
            Lab lab = Lab.of(
                    """
                    parts:
                      ramp: {type: box, size: [40, 1], angle: -%s, static: true, friction: 1}
                      b: {type: circle, radius: %s, at: %s, mass: 2, inertia: %s, friction: 1}
                    """, slope, radius, Lab.at(new Vec(0, 0.5 + radius).rotated(-slope)), shape * 2 * radius * radius);
            Vec expected = Vec.direction(-slope).times(G * Math.sin(slope) / (1 + shape));
            double atTheStart = relative(lab.vec("b.ax", "b.ay"), expected);
            lab.run(1);
            return Math.max(
                    atTheStart,
                    relative(lab.vec("b.ax", "b.ay"), expected) + relative(lab.vec("b.vx", "b.vy"), expected));
        });
    }

    @Test
    void accelerationIsGravityInFlightAndLeavesOutTheBounce() {
        Lab lab = Lab.of("""
                parts:
                  floor: {type: box, size: [4, 1], at: [0, -0.5], static: true}
                  ball: {type: circle, radius: 0.1, at: [0, 1], restitution: 1}
                """);
        assertThat(lab.worst("abs(ball.ay + 9.81) + abs(ball.ax)", 10)).isLessThan(1e-6);
    }

    @Test
    void formulaForceIsFollowedToItsClosedForm() {
        hold("fall against quadratic drag, speed", 1e-3, 20, dice -> {
            double terminal = logUniform(dice, 0.5, 50);
            Lab lab = Lab.of(
                    "{parts: {b: {type: circle, radius: 0.1, mass: 1, force: [0, %s * b.vy^2]}}}",
                    G / terminal / terminal);
            return relative(-lab.run(0.25).get("b.vy"), terminal * Math.tanh(G * 0.25 / terminal));
        });
    }

    @Test
    void forceThatSwitchesOnATickActsForExactlyItsTime() {
        Lab lab = Lab.of(
                "{gravity: [0, 0], parts: {b: {type: circle, radius: 1, mass: 1, force: ['if(t > 0.5 and t < 1, 4, 0)', 0]}}}");
        assertThat(lab.run(2).get("b.vx")).isCloseTo(2, within(1e-6));
    }

    @Test
    void freeBodyDiagramShowsEachForceAndAddsUp() {
        double slope = 0.5;
        Lab lab = Lab.of("""
                parts:
                  ramp: {type: box, size: [40, 1], angle: 0.5, static: true, friction: 0.2}
                  box: {type: box, size: [0.6, 0.2], at: %s, angle: 0.5, mass: 2, friction: 0.2, force: [0, 3]}
                """, Lab.at(new Vec(0, 0.6).rotated(slope))).run(0.5);
        float[] channels = lab.channels("#forces");
        Map<FreeBodyDiagram.Kind, Vec> forces = new HashMap<>();
        for (int i = 0; !Float.isNaN(channels[i]); i += 5) {
            forces.put(
                    List.of(FreeBodyDiagram.Kind.values()).get((int) channels[i + 4]),
                    new Vec(channels[i + 2], channels[i + 3]));
        }
        double normal = (2 * G - 3) * Math.cos(slope);
        assertThat(forces).hasSize(4);
        assertThat(relative(forces.get(FreeBodyDiagram.Kind.WEIGHT), new Vec(0, -2 * G)))
                .isLessThan(1e-6);
        assertThat(relative(forces.get(FreeBodyDiagram.Kind.NORMAL), new Vec(0, normal).rotated(slope)))
                .isLessThan(1e-4);
        assertThat(relative(forces.get(FreeBodyDiagram.Kind.FRICTION), new Vec(0.2 * normal, 0).rotated(slope)))
                .isLessThan(1e-4);
        assertThat(relative(forces.values().stream().reduce(Vec.ZERO, Vec::plus), lab.vec("2 * box.ax", "2 * box.ay")))
                .isLessThan(1e-4);
    }

    @Test
    void pulseBetweenTicksGivesItsImpulse() {
        hold("pulse of 5 to 100 ms, impulse", 1e-4, 30, dice -> {
            double start = dice.nextDouble(0.1, 0.5);
            double length = logUniform(dice, 0.005, 0.1);
            Lab lab = Lab.of("""
                    gravity: [0, 0]
                    parts:
                      puck: {type: circle, radius: 0.1, mass: 2, force: ["if(t > %s and t < %s, 100, 0)", 0]}
                    """, start, start + length).run(1);
            return relative(lab.get("puck.vx"), 50 * length);
        });
    }

    @Test
    void eccentricOrbitKeepsItsEnergy() {
        Lab lab = Lab.of("""
                gravity: [0, 0]
                parts:
                  comet:
                    {type: circle, at: [2, 0], radius: 0.01, mass: 1, velocity: [0, 1],
                     force: ["-10 * comet.x / hypot(comet.x, comet.y)^3", "-10 * comet.y / hypot(comet.x, comet.y)^3"]}
                """).run(60);
        assertThat(lab.get("comet.speed^2 / 2 - 10 / hypot(comet.x, comet.y)")).isCloseTo(-4.5, withinPercentage(0.5));
    }

    @Test
    void hoopIsDrawnWithTheBoreThatItsInertiaImplies() {
        Lab lab = Lab.of("""
                parts:
                  disc: {type: circle, radius: 0.5, mass: 2}
                  tube: {type: circle, radius: 0.5, at: [2, 0], mass: 2, inertia: 0.5^2 + 0.3^2}
                """);
        assertThat((double) lab.shape("disc").get("bore")).isZero();
        assertThat((double) lab.shape("tube").get("bore")).isCloseTo(0.3, within(1e-6));
    }
}
