package dev.pinion.physics;

import static dev.pinion.physics.Accuracy.hold;
import static dev.pinion.physics.Accuracy.relative;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.pinion.geometry.Vec;
import dev.pinion.run.Lab;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GearTest {
    private static Lab pair(double first, double second, String a, String b, String mesh) {
        return Lab.of("""
                duration: 3600
                parts:
                  a: {type: gear, at: [0, 0], radius: %1$s, %3$s}
                  b: {type: gear, at: [%1$s + %2$s, 0], radius: %2$s, %4$s}
                  m: {type: mesh, gears: [a, b], %5$s}
                """, first, second, a, b, mesh);
    }

    @Test
    void ratioAndPhaseHoldForAnHour() {
        List<Double> phases = new ArrayList<>();
        hold("gears after an hour, ratio", 1e-6, 3, dice -> {
            double first = dice.nextDouble(0.3, 1.5);
            double second = dice.nextDouble(0.3, 1.5);
            Lab lab = pair(first, second, "motor: " + dice.nextDouble(5, 10), "angle: 0", "kind: external")
                    .run(3600);
            assertThat(lab.get("a.angle")).isCloseTo(3600 * lab.get("a.motor"), withinPercentage(0.001));
            phases.add(Math.toDegrees(lab.get("b.angle") + lab.get("a.angle") * first / second));
            return relative(lab.get("b.spin / a.spin"), -first / second);
        });
        hold("gears after an hour, phase in degrees", 0.001, 3, dice -> phases.removeFirst());
    }

    @Test
    void torqueMeetsTheReflectedInertia() {
        hold("gears under a torque, acceleration", 1e-4, 50, dice -> {
            double first = dice.nextDouble(0.2, 1.5);
            double second = dice.nextDouble(0.2, 1.5);
            double massA = dice.nextDouble(0.5, 5);
            double massB = dice.nextDouble(0.5, 5);
            double torque = dice.nextDouble(0.1, 1);
            double load = dice.nextDouble(0.5) * torque * second / first;
            Lab lab = pair(
                    first,
                    second,
                    "mass: %s, torque: %s".formatted(massA, torque),
                    "mass: %s, torque: %s".formatted(massB, load),
                    "method: joint");
            // I_A + I_B (r_A / r_B)^2 = (m_A + m_B) r_A^2 / 2, and the load comes back scaled by r_A / r_B.
            return relative(
                    lab.run(1).get("a.spin"), (torque - load * first / second) / ((massA + massB) * first * first / 2));
        });
    }

    @Test
    void overwriteHidesTheLoadAndMakesEnergy() {
        Lab lab = pair(0.5, 1, "mass: 1, torque: 1", "mass: 4, torque: 0.5", "method: overwrite")
                .run(1);
        assertThat(lab.get("a.spin")).as("as if it were alone").isCloseTo(1 / 0.125, withinPercentage(0.01));
        double workDone = lab.get("1 * a.angle + 0.5 * b.angle");
        assertThat(lab.get("total.energy")).isGreaterThan(4 * workDone);
    }

    @Test
    void overwriteSlipsUnderLoadUnlessItIsSynced() {
        // In each substep the load changes B's spin by torque * dt / I, and so its mean spin by half of 240 / 240 / 2.
        assertThat(pair(0.5, 1, "spin: 2", "mass: 4, torque: 240", "method: overwrite")
                        .run(2)
                        .get("m.slip"))
                .isCloseTo(0.5, within(1e-3));
        assertThat(pair(0.5, 1, "spin: 2", "mass: 4", "method: overwrite")
                        .run(2)
                        .get("m.slip"))
                .isCloseTo(0, within(1e-4));
        assertThat(pair(0.5, 1, "spin: 2", "mass: 4, torque: 240", "method: overwrite, sync: true")
                        .run(2)
                        .get("m.slip"))
                .isCloseTo(0.25 / 240, within(1e-4));
    }

    @Test
    void overwriteTakesALawAndAFeedbackTorque() {
        Lab lab = pair(0.5, 1, "mass: 8", "mass: 1", "method: overwrite, law: 7, feedback: 3")
                .run(1);
        assertThat(lab.get("b.spin")).isEqualTo(7);
        assertThat(lab.get("a.spin")).isCloseTo(3, within(1e-4));
    }

    @Test
    void trainMultipliesItsRatios() {
        Lab lab = Lab.of("""
                parts:
                  a: {type: gear, at: [0, 0], radius: 0.3, motor: 6}
                  idler: {type: gear, at: [0.8, 0], radius: 0.5}
                  b: {type: gear, at: [2.2, 0], radius: 0.9}
                  c: {type: gear, at: [2.2, 0], radius: 0.25}
                  d: {type: gear, at: [5, 0], radius: 1}
                  m1: {type: mesh, gears: [a, idler]}
                  m2: {type: mesh, gears: [idler, b]}
                  m3: {type: mesh, gears: [b, c], kind: shaft}
                  m4: {type: mesh, gears: [c, d], kind: belt}
                """).run(3);
        assertThat(lab.get("d.spin")).isCloseTo(6 * 0.3 / 0.9 * 0.25 / 1, withinPercentage(0.01));
        assertThat(lab.warnings()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"'a, bar', 0.6, 1", "'bar, a', 0.6, 1", "'a, bar', -0.6, -1", "'bar, a', -0.6, -1"})
    void pinionLiftsARackAsItsTorqueAllows(String order, double x, int sense) {
        Lab lab = Lab.of("""
                parts:
                  a: {type: gear, at: [0, 0], radius: 0.5, mass: 2, torque: %s}
                  bar: {type: rack, size: [6, 0.2], at: [%s, 0], angle: 90deg, mass: 3, limits: [-1, 2]}
                  m: {type: mesh, gears: [%s]}
                """, 20 * sense, x, order);
        // (torque / r - m g) / (m + I / r^2)
        assertThat(lab.run(1).get("bar.vy")).isCloseTo((20 / 0.5 - 3 * 9.81) / (3 + 1), withinPercentage(0.01));
        assertThat(lab.get("bar.travel")).isCloseTo(sense * 0.5 * lab.get("a.angle"), within(1e-4));
        assertThat(lab.run(2).get("bar.travel")).isCloseTo(2, within(1e-5));
        assertThat(lab.warnings()).isEmpty();
    }

    @Test
    void ringOfThreeIsLockedAndSaysSo() {
        Lab lab = Lab.of("""
                parts:
                  a: {type: gear, at: [0, 0], radius: 0.5, motor: 5}
                  b: {type: gear, at: [1, 0], radius: 0.5}
                  c: {type: gear, at: [0.5, sqrt(0.75)], radius: 0.5}
                  ab: {type: mesh, gears: [a, b]}
                  bc: {type: mesh, gears: [b, c]}
                  ca: {type: mesh, gears: [c, a]}
                """).run(1);
        assertThat(lab.get("abs(a.angle) + abs(b.angle) + abs(c.angle)")).isZero();
        assertThat(lab.warnings()).singleElement().asString().startsWith("the gears are locked");
    }

    @Test
    void rimsThatDoNotMeetAreReported() {
        assertThat(Lab.mistakes("""
                parts:
                  a: {type: gear, at: [0, 0], radius: 0.5}
                  b: {type: gear, at: [1.3, 0], radius: 0.5}
                  m: {type: mesh, gears: [a, b]}
                """))
                .containsExactly("s.yaml:4:3: warning: the rims of 'a' and 'b' do not meet: they are apart by 0.3 m");
    }

    /** Where a gear's drawn teeth stand in some direction: 0 at the middle of a tooth, a half in a gap. */
    private static double tooth(Lab lab, String gear, double direction) {
        Map<String, Object> shape = lab.shape(gear);
        double drawn = (double) shape.get("phase") + (double) shape.get("creep") * lab.get(gear + ".angle");
        return (int) shape.get("teeth") * (direction - drawn) / Math.TAU;
    }

    @Test
    void drawnTeethStayInEachOthersGapsAtAnyRadii() {
        hold("drawn teeth out of mesh, in teeth", 1e-3, 30, dice -> {
            double first = dice.nextDouble(0.2, 1.5);
            double second = dice.nextDouble(0.2, 1.5);
            double towards = dice.nextDouble(7);
            double slant = dice.nextDouble(7);
            int side = dice.nextBoolean() ? 1 : -1;
            Vec at = Vec.direction(towards).times(first + second);
            Vec toRack = Vec.direction(slant).left().times(-side);
            Lab lab = Lab.of("""
                    gravity: [0, 0]
                    parts:
                      a: {type: gear, at: [0, 0], radius: %s, angle: 0.3, motor: 1}
                      b: {type: gear, at: %s, radius: %s, angle: -2}
                      bar: {type: rack, size: [20, 0.2], at: %s, angle: %s}
                      ab: {type: mesh, gears: [a, b]}
                      slide: {type: mesh, gears: [b, bar]}
                    """, first, Lab.at(at), second, Lab.at(at.plus(toRack.times(second + 0.1))), slant)
                    .run(dice.nextDouble(5));
            Map<String, Object> bar = lab.shape("bar");
            double rackTooth = (-lab.get("bar.travel") - (double) ((List<?>) bar.get("phases")).getFirst())
                    / (double) bar.get("pitch");
            double gears = tooth(lab, "a", towards) + tooth(lab, "b", towards + Math.PI);
            double rack = tooth(lab, "b", toRack.angle()) - side * rackTooth;
            return Math.max(Math.abs(Math.IEEEremainder(gears - 0.5, 1)), Math.abs(Math.IEEEremainder(rack - 0.5, 1)));
        });
    }
}
