package dev.pinion.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pinion.formula.Formula;
import dev.pinion.run.Lab;
import dev.pinion.run.Simulation;
import dev.pinion.scene.Control;
import dev.pinion.scene.Scene;
import dev.pinion.scene.Setting;
import dev.pinion.scene.kit.RandomBuilds;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

/** Whatever a control allows, a run either goes on with finite numbers or stops with a message about a field or a part. */
class RobustnessTest {
    private static final String[] FORMULAS = {
        "0", "x", "-x", "0/0", "1/0", "1/x", "sqrt(x - 0.5)", "1e8 * x", "1e300", "tan(40 * x)", "x^x^x", "1e-9"
    };

    private static final String CANNOT =
            "has no length|count from|cannot|turns too fast|is too stiff|are being forced|move too fast|bends too often|are too large";
    private static final String HANDLES = """
            view: [0, 0, 2, 2]
            controls:
              p: {value: [0, 0], within: [0, 0, 2, 2]}
              q: {value: [2, 0], within: [0, 0, 2, 2]}
              r: {value: [2, 2], within: [0, 0, 2, 2]}
              u: {value: [0, 2], within: [0, 0, 2, 2]}
              size: {min: 0, max: 3, step: 0.001, value: 1}
              n: {min: 1, max: 60, step: 1, value: 1}
              turn: {min: -4, max: 4, step: pi / 4, value: 0}
              on: {value: false}
              f: {arguments: [x], value: x}
              g: {arguments: [x], value: x}
              how: {options: [%s]}
            parts:
              ball: {type: circle, radius: 0.1, at: [1, 1], velocity: [3, -9], restitution: 0.8}
              crate: {type: box, size: [0.3, 0.2], at: r, velocity: [-20, -5]}
              floor: {type: box, size: [4, 2], at: [1, -1], static: true}
            %s
            """;

    @Property(seed = "1", tries = 150)
    void splines(@ForAll @IntRange(max = 1_000_000) int seed) {
        survives(seed, "uniform, centripetal", """
                  a: {type: spline, points: [p, q, r, u], knots: how, samples: n, closed: on}
                  smooth: {type: spline, points: [u, p, r, q], knots: how, closed: on}
                  b: {type: spline, points: [q, u], knots: how, method: proximity, reach: size, closed: on}
                """);
    }

    @Property(seed = "1", tries = 400)
    void rails(@ForAll @IntRange(max = 1_000_000) int seed) {
        survives(seed, "chain, segments, decomposed", """
                  a: {type: rail, points: [p, q, r, u], method: how, segments: n, thickness: size}
                  smooth: {type: rail, points: [u, p, r, q], thickness: size}
                """);
    }

    @Property(seed = "1", tries = 200)
    void formulasThatShapeCurves(@ForAll @IntRange(max = 1_000_000) int seed) {
        survives(seed, "chain, segments, decomposed", """
                  a: {type: curve, x: f(s), y: g(s), segments: n}
                  smooth: {type: curve, x: g(s), y: f(s)}
                  b: {type: rail, points: [p, q, r, u], method: how, normal: ["if(on, f(dy), -dy)", "if(on, g(dx), 9 * dx)"]}
                """);
    }

    @Property(seed = "1", tries = 150)
    void polygons(@ForAll @IntRange(max = 1_000_000) int seed) {
        survives(
                seed,
                "any",
                "  a: {type: polygon, points: [p, q, r, u], static: on}\n  b: {type: circle, radius: size, at: q}");
    }

    @Property(seed = "1", tries = 200)
    void portals(@ForAll @IntRange(max = 1_000_000) int seed) {
        survives(seed, "swept, sensor", """
                  a: {type: portal, at: p, angle: 90deg, to: b, method: how, width: size, exitVelocity: ["if(on, f(vx), vx)", -vy]}
                  b: {type: portal, at: [q.x, q.y - 1], angle: turn, to: a, method: how, width: 3}
                  c: {type: portal, at: u, angle: turn, to: c, method: how}
                  glue: {type: weld, bodies: [ball, crate], from: t > 0.2}
                """);
    }

    @Property(seed = "1", tries = 200)
    void links(@ForAll @IntRange(max = 1_000_000) int seed) {
        survives(seed, "joint, two-pins, one-pin, compound", """
                  a: {type: weld, bodies: [ball, crate], method: how, spacing: size, anchors: [p, ["if(on, f(t), 0)", 0]],
                      until: sin(40 * t) > 0.5, strength: 1000 * size}
                  b: {type: weld, bodies: [crate], method: how, from: on and t > 0.3}
                  c: {type: rod, bodies: [ball], anchors: [[0, 0], q], length: size}
                  d: {type: spring, bodies: [crate, floor], anchors: [p, u], stiffness: 10^(3 * size), damping: n}
                  e: {type: pin, bodies: [floor, crate], at: q, motor: "if(on, 1, g(t))", limits: [-size, size]}
                """);
    }

    @Property(seed = "1", tries = 200)
    void gears(@ForAll @IntRange(max = 1_000_000) int seed) {
        survives(seed, "joint, overwrite", """
                  a: {type: gear, at: p, radius: size, motor: n}
                  b: {type: gear, at: q, radius: 0.4, torque: "if(on, g(t), 0)"}
                  c: {type: gear, at: u, radius: 0.02 * n, motor: -3}
                  bar: {type: rack, at: r, size: [2, 0.1], angle: turn, limits: [-0.1, size]}
                  ab: {type: mesh, gears: [a, b], method: how, law: f(a.spin), sync: on}
                  bc: {type: mesh, gears: [b, c]}
                  ca: {type: mesh, gears: [c, a], method: how}
                  slide: {type: mesh, gears: [bar, b], method: how, sync: on}
                """);
    }

    @Property(seed = "1", tries = 150)
    void ropesPulleysAndSliders(@ForAll @IntRange(max = 1_000_000) int seed) {
        survives(seed, "external, internal, belt", """
                  a: {type: rope, bodies: [ball], anchors: [[0, 0], q], length: size}
                  b: {type: pulley, bodies: [ball, crate], at: [p.x, p.y + 3], radius: 0.02 * n, mass: size}
                  c: {type: slider, bodies: [floor, crate], angle: turn, limits: [-size, size], motor: g(t), maxForce: n}
                  sun: {type: gear, at: u, radius: 0.25, torque: "if(on, f(t), 0)"}
                  planet: {type: gear, at: q, radius: 0.1 * n, carrier: crate}
                  teeth: {type: mesh, gears: [sun, planet], kind: how}
                """);
    }

    @Test
    void bodyThatFallsForEverIsReportedAndTheRunGoesOn() {
        Lab lab =
                Lab.of("{parts: {b: {type: circle, radius: 0.1, label: Ball}}}").run(120);
        assertThat(lab.warnings()).containsExactly("'Ball' has left the scene; reset to bring it back");
        assertThat(lab.get("b.speed")).isCloseTo(120 * 9.81, within(0.1));
    }

    @Test
    void exitInsideAWallIsReportedAndTheBodyIsPushedOut() {
        Lab lab = Lab.of("""
                gravity: [0, 0]
                parts:
                  wall: {type: box, size: [2, 2], at: [5, 0], static: true}
                  blue: {type: portal, at: [0, 0], to: orange}
                  orange: {type: portal, at: [5, 0]}
                  ball: {type: circle, radius: 0.1, at: [1, 0], velocity: [-2, 0]}
                """).run(2);
        assertThat(lab.warnings()).singleElement().asString().startsWith("'orange' is inside a wall");
        assertThat(lab.get("max(abs(ball.x - 5), abs(ball.y))")).isGreaterThan(1.09);
    }

    private static final Map<String, Scene> SCENES = new HashMap<>();

    private static void survives(int seed, String options, String parts) {
        Scene scene = SCENES.computeIfAbsent(parts, key -> Lab.scene(HANDLES, options, parts));
        Random dice = Accuracy.dice(seed);
        Map<String, Setting> settings = new TreeMap<>();
        scene.controls(scene.variant(0)).forEach((id, control) -> settings.put(id, any(control, dice)));
        Simulation run = new Simulation(scene, 0, settings);
        while (run.tick() < 30 && !run.ended()) {
            run.advance();
        }
        float[] channels = new float
                [run.partDrawings().stream().mapToInt(PartDrawing::channels).sum()];
        run.sample(channels, true);
        run.fault()
                .ifPresentOrElse(
                        fault -> assertThat(fault.message())
                                .as("%s", settings)
                                .matches(
                                        "'\\w+' of '\\w+' (is|must) .*|.* enclose no area|.*'\\w+' (" + CANNOT + ").*"),
                        () -> assertThat(
                                        run.watch(Formula.parse("total.energy")).getAsDouble())
                                .as("%s", settings)
                                .isFinite());
    }

    /** Favours the values that make trouble: ends of ranges, and points on or very near each other. */
    private static Setting any(Control control, Random dice) {
        return switch (control) {
            case Control.Slider slider ->
                new Setting.Amount(slider.min()
                        + (slider.max() - slider.min())
                                * (dice.nextInt(5) == 0 ? dice.nextInt(2) : Math.pow(dice.nextDouble(), 2)));
            case Control.Choice choice ->
                new Setting.Word(
                        choice.options().get(dice.nextInt(choice.options().size())));
            case Control.Switch ignored -> new Setting.Flag(dice.nextBoolean());
            case Control.Typed ignored -> new Setting.Word(FORMULAS[dice.nextInt(FORMULAS.length)]);
            case Control.Kit kit -> RandomBuilds.within(kit.rules(), dice);
            case Control.Handle ignored -> {
                double blur = List.of(0.0, 0.0, 1e-12, 1e-6, 0.004, 1.0).get(dice.nextInt(6));
                yield new Setting.Point(
                        dice.nextInt(2) + blur * dice.nextDouble(), dice.nextInt(2) + blur * dice.nextDouble());
            }
        };
    }
}
