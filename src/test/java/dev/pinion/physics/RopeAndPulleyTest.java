package dev.pinion.physics;

import static dev.pinion.physics.Accuracy.hold;
import static dev.pinion.physics.Accuracy.logUniform;
import static dev.pinion.physics.Accuracy.relative;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.pinion.run.Lab;
import java.util.List;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;

class RopeAndPulleyTest {
    private static final double G = 9.81;

    @Test
    void slackRopeLetsABodyFallAndThenHoldsItsWeight() {
        Lab lab = Lab.of("""
                parts:
                  bob: {type: circle, radius: 0.1, at: [0, -0.5], mass: 2}
                  string: {type: rope, bodies: [bob], anchors: [[0, 0], [0, 0]], length: 2}
                """).run(0.5);
        assertThat(lab.get("bob.y")).isCloseTo(-0.5 - G / 8, within(1e-6));
        assertThat(lab.get("string.slack")).isCloseTo(1.5 - G / 8, within(1e-6));
        assertThat(lab.get("string.force")).isZero();
        assertThat(lab.run(1).get("bob.y")).isCloseTo(-2, within(1e-6));
        assertThat(lab.get("string.force")).isCloseTo(2 * G, withinPercentage(0.01));
    }

    @Test
    void ropeGoesSlackWhereItsTensionWouldTurnNegative() {
        hold("rope in a vertical circle, speed across once slack", 0.005, 20, dice -> {
            double length = logUniform(dice, 0.3, 3);
            double energy = dice.nextDouble(3, 4.5);
            Lab lab = Lab.of("""
                    parts:
                      bob: {type: circle, radius: 0.02, at: [0, -%s], velocity: [%s, 0]}
                      string: {type: rope, bodies: [bob], anchors: [[0, 0], [0, 0]]}
                    """, length, Math.sqrt(energy * G * length)).until("string.slack > 0.002");
            // It goes slack at sin θ = (v₀² / g L - 2) / 3 above the level, where v² = g L sin θ.
            double sine = (energy - 2) / 3;
            return relative(-lab.get("bob.vx"), Math.sqrt(G * length * sine) * sine);
        });
    }

    @Test
    void ropesThatStartDeadStraightAreLetOutAndSaySo() {
        Lab lab = Lab.of("""
                parts:
                  sign: {type: circle, radius: 0.1, mass: 1}
                  left: {type: rope, bodies: [sign], anchors: [[0, 0], [-2, 0]]}
                  right: {type: rope, bodies: [sign], anchors: [[0, 0], [2, 0]]}
                """).run(2);
        double sag = -lab.get("sign.y");
        assertThat(Math.hypot(2, sag)).isBetween(2.0001, 2.002);
        assertThat(lab.get("left.force")).isCloseTo(G / 2 * Math.hypot(2, sag) / sag, withinPercentage(0.5));
        assertThat(lab.warnings()).singleElement().asString().contains("is pulled dead straight");
    }

    @Test
    void atwoodsMachine() {
        hold("Atwood's machine, acceleration and tensions", 1e-3, 40, dice -> {
            double first = logUniform(dice, 0.05, 50);
            double second = first * dice.nextDouble(1.02, 20);
            double wheel = dice.nextInt(2) * first * logUniform(dice, 0.001, 10);
            double side = dice.nextBoolean() ? 0.3 : -0.3;
            Lab lab = Lab.of("""
                    parts:
                      a: {type: box, size: [0.2, 0.2], at: [%s, -6], mass: %s}
                      b: {type: circle, radius: 0.1, at: [%s, -2], mass: %s}
                      wheel: {type: pulley, at: [0, 0], radius: 0.3, mass: %s, bodies: [a, b]}
                    """, -side, first, side, second, wheel)
                    .watching("initial(total.energy)")
                    .run(1);
            double a = G * (second - first) / (first + second + wheel / 2);
            return DoubleStream.of(
                            relative(lab.get("a.y + 6"), a / 2),
                            relative(lab.get("b.ay"), -a),
                            relative(lab.get("wheel.spin"), -a / side),
                            relative(lab.get("wheel.angle"), -a / 2 / side),
                            relative(lab.get("wheel.tension1"), first * (G + a)),
                            relative(lab.get("wheel.tension2"), second * (G - a)),
                            lab.get("total.energy / initial(total.energy) - 1"))
                    .map(Math::abs)
                    .max()
                    .orElseThrow();
        });
    }

    private static Lab cartOnATable(double cart, double weight, double friction) {
        return Lab.of("""
                parts:
                  table: {type: box, size: [8, 0.2], at: [-4, -0.1], static: true}
                  cart: {type: box, size: [0.8, 0.2], at: [-6, 0.1], mass: %s}
                  weight: {type: circle, radius: 0.08, at: [0.2, -1], mass: %s}
                  wheel: {type: pulley, at: [0.1, 0], radius: 0.1, bodies: [cart, weight]}
                  grip: {type: contact, bodies: [cart, table], friction: %s}
                """, cart, weight, friction);
    }

    @Test
    void weightPullsACartOverATablesEdge() {
        hold("cart pulled over a table's edge, speed", 1e-3, 30, dice -> {
            double cart = logUniform(dice, 0.1, 10);
            double weight = cart * logUniform(dice, 0.35, 30);
            double friction = dice.nextDouble(0.3);
            return relative(
                    cartOnATable(cart, weight, friction).run(1).get("cart.vx"),
                    G * (weight - friction * cart) / (cart + weight));
        });
    }

    @Test
    void cartIsStoppedByTheWheelAndTheRopeStillHolds() {
        Lab lab = cartOnATable(2, 0.5, 0.1).run(8);
        assertThat(lab.get("cart.x")).isBetween(-0.6, -0.3);
        assertThat(lab.get("wheel.force")).isCloseTo(0.5 * G, withinPercentage(1));
    }

    @Test
    void ropeGoesSlackWhenTheHeavierMassLands() {
        Lab lab = Lab.of("""
                parts:
                  floor: {type: box, size: [4, 1], at: [0, -0.5], static: true}
                  light: {type: box, size: [0.2, 0.2], at: [-0.3, 0.5], mass: 1}
                  heavy: {type: box, size: [0.2, 0.2], at: [0.3, 1.1], mass: 3}
                  wheel: {type: pulley, at: [0, 4], radius: 0.3, bodies: [light, heavy]}
                """);
        // After 1 m at g / 2 it flies on for v² / 2g = 0.5 m.
        assertThat(lab.worst("wheel.slack", 1.2)).isCloseTo(0.5, within(2e-3));
    }

    @Test
    void swingingAtwoodsMachineKeepsItsEnergy() {
        Lab lab = Lab.of("""
                parts:
                  bob: {type: circle, radius: 0.05, at: [-1.6, -2], mass: 1}
                  weight: {type: circle, radius: 0.05, at: [0.2, -6], mass: 1.1}
                  wheel: {type: pulley, at: [0, 0], radius: 0.2, mass: 0.5, bodies: [bob, weight]}
                """);
        assertThat(lab.worst("total.energy - initial(total.energy)", 5)).isLessThan(0.01);
    }

    @Test
    void heavyWheelTakesItsShareOfAPushOnEitherBody() {
        String scene = """
                gravity: [0, 0]
                parts:
                  pushed: {type: box, at: [-0.1, 2], size: [0.1, 0.1], mass: 1, velocity: [0, -1]}
                  other: {type: box, at: [0.1, 2], size: [0.1, 0.1], mass: 1}
                  wheel: {type: pulley, at: [0, 4], radius: 0.1, bodies: [%s], mass: 2}
                """;
        for (String order : List.of("pushed, other", "other, pushed")) {
            assertThat(Lab.of(scene, order).run(0.1).get("other.vy")).isCloseTo(1.0 / 3, within(1e-6));
        }
    }

    @Test
    void motorWithoutALimitThatPullsOnATautRopeFailsTheCheck() {
        assertThat(Lab.mistakes("""
                        parts:
                          cart: {type: box, size: [0.1, 0.1]}
                          track: {type: slider, bodies: [cart], motor: 1}
                          leash: {type: rope, bodies: [cart], anchors: [[0, 0], [-1, 0]], length: 1.5}
                        """))
                .singleElement()
                .asString()
                .contains("the motor of 'track' cannot reach its speed");
    }

    @Test
    void slipsInWritingARopeAreNamed() {
        String scene = "parts: {bob: {type: circle, radius: 0.1}, line: {type: %s, bodies: [bob]}}";
        assertThat(Lab.mistakes(scene.formatted("rope")))
                .singleElement()
                .asString()
                .contains("'line' has no length");
        assertThat(Lab.mistakes(scene.formatted("string")))
                .singleElement()
                .asString()
                .contains("did you mean 'rope'?");
    }
}
