package dev.pinion.scene.kit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.pinion.geometry.Vec;
import dev.pinion.live.protocol.Request;
import dev.pinion.physics.PartDrawing;
import dev.pinion.refusal.RefusedException;
import dev.pinion.run.Attempt;
import dev.pinion.run.Lab;
import dev.pinion.run.Recording;
import dev.pinion.run.ScriptPlayer;
import dev.pinion.run.Simulation;
import dev.pinion.scene.Control;
import dev.pinion.scene.Input;
import dev.pinion.scene.Scene;
import dev.pinion.scene.Setting;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KitTest {
    private static final String EVERYTHING = """
            controls:
              build:
                kit: {spline: 2, rail: 2, plank: 5, portal: 2, gear: 5, ball: 2, weld: {count: 8, world: true}}
                within: [1, 1, 5, 3]
            parts:
              floor: {type: box, at: [4, 0.5], size: [20, 1], static: true}
              motor: {type: gear, at: [1, 2], radius: 0.5, motor: 2, maxTorque: 20}
              marble: {type: circle, at: [3, 3], radius: 0.1}
            """;

    private static Lab built(String kit, String build, String parts) {
        return Lab.of("controls: {build: {kit: %s, within: [0, 0, 8, 5], value: %s}}\nparts: {%s}", kit, build, parts);
    }

    private static Control.Kit kit(Scene scene) {
        return scene.kit(scene.variant(0)).orElseThrow();
    }

    private static PlacedPart plank(double y) {
        return new PlacedPart(KitPartType.PLANK, List.of(new Vec(1, y), new Vec(2, y)), 0, 0);
    }

    @Test
    void aBallSlidesDownAPlankAtGSinTheta() {
        Lab lab = built(
                        "{plank: {count: 1, length: 5, friction: 0}}",
                        "[{type: plank, points: [[0, 3], [4, 0]]}]",
                        "ball: {type: circle, radius: 0.1, at: [0.4 + 0.15 * 0.6, 2.7 + 0.15 * 0.8]}")
                .run(0.5);

        assertThat(lab.get("ball.speed")).isCloseTo(9.81 * 0.6 * 0.5, within(0.01));
        assertThat(lab.get("10 * build.plank + build.count")).isEqualTo(11);
    }

    @Test
    void gearsMeshWhereTheirRimsMeetAndShareAShaftOnOneAxle() {
        Lab lab = built("{gear: 3}", """
                [{type: gear, at: [2.2, 2], radius: 0.9}, {type: gear, at: [2.2, 2], radius: 0.3},
                 {type: gear, at: [7, 4], radius: 0.5}]""", """
                motor: {type: gear, at: [1, 2], radius: 0.3, motor: 9},
                drum: {type: gear, at: [2.2, 2.9], radius: 0.6},
                apart: {type: gear, at: [7, 2.9], radius: 0.5}""").run(1);

        assertThat(lab.get("drum.spin")).isCloseTo(9 * (0.3 / 0.9) * (0.3 / 0.6), within(1e-3));
        assertThat(lab.get("apart.spin")).isZero();
        assertThat(lab.warnings()).isEmpty();
    }

    @Test
    void aGearTurnsFreelyBehindWhatIsFixed() {
        Lab lab = built(
                        "{gear: 1, spline: 1}",
                        "[{type: gear, at: [2, 1], radius: 0.5}, {type: spline, points: [[0, 1.2], [4, 1.2]]}]",
                        """
                        motor: {type: gear, at: [1, 1], radius: 0.5, motor: 2, maxTorque: 1},
                        post: {type: box, at: [2.4, 1], size: [0.2, 2], static: true}""")
                .run(1);

        assertThat(lab.get("motor.spin")).isCloseTo(2, within(1e-3));
    }

    @Test
    void aGearDrivesARackThatItLiesAlong() {
        Lab lab = built("{gear: 1}", "[{type: gear, at: [1.8, 2], radius: 0.5}]", """
                motor: {type: gear, at: [1, 2], radius: 0.3, motor: 1},
                bar: {type: rack, at: [2.4, 2], size: [3, 0.2], angle: 90deg}""")
                .run(1);

        assertThat(Math.abs(lab.get("bar.vy"))).isCloseTo(0.3, within(1e-3));
    }

    @Test
    void portalsArePairedInOrderAndLeadBothWays() {
        String pair = "[{type: portal, at: [1, 1], angle: 90deg}, {type: portal, at: [5, 4], angle: 0}]";
        Lab lab = built("{portal: 1}", pair, "ball: {type: circle, radius: 0.1, at: [1, 3]}")
                .until("ball.x > 5");

        assertThat(lab.get("ball.vx")).isCloseTo(Math.sqrt(2 * 9.81 * 2), within(0.01));
        assertThat(lab.shape("portal 2")).containsEntry("to", "portal 1");
    }

    @Test
    void planksFallInAKitWithWeldsUnlessOneHoldsThem() {
        String post = "post: {type: box, at: [1, 1], size: [0.4, 2], static: true}";
        String planks = "{type: plank, points: [[1.2, 2], [3, 2]]}, {type: plank, points: [[3, 2], [4, 2]]}";
        Lab lab = built("{plank: 2, weld: 2}", "[" + planks + ", {type: weld, at: [1.2, 2]}]", post)
                .run(0.5);

        assertThat(lab.channels("plank 1")[1]).isCloseTo(2f, within(1e-3f));
        assertThat(lab.channels("plank 2")[1]).isCloseTo(2 - 9.81f / 8, within(0.02f));
    }

    @Test
    void aWeldHoldsAllThatMeetsAtItsPoint() {
        Lab lab = built("{plank: 3, weld: {count: 2, world: true}}", """
                [{type: plank, points: [[1, 2], [2, 2]]}, {type: plank, points: [[2, 2], [3, 2]]},
                 {type: plank, points: [[2, 2], [2, 3]]}, {type: weld, at: [2, 2]}, {type: weld, at: [1, 2]}]""", "").run(1);

        assertThat(lab.channels("plank 2")[1]).isCloseTo(2f, within(1e-3f));
        assertThat(lab.channels("plank 3")[1]).isCloseTo(2.5f, within(1e-3f));
    }

    @Test
    void aWeldJoinsNothingOfTheScenesOwnAndSaysWhenItIsIdle() {
        Lab lab = built(
                        "{plank: 1, weld: 2}",
                        "[{type: plank, points: [[5, 2], [6, 2]]}, {type: weld, at: [1, 2]}, {type: weld, at: [5, 2]}]",
                        """
                        hook: {type: box, at: [1, 2.1], size: [1, 0.2], static: true},
                        ball: {type: circle, at: [1, 1.9], radius: 0.1}""")
                .run(0.5);

        assertThat(lab.get("ball.vy")).isCloseTo(-9.81 / 2, within(0.01));
        assertThat(lab.warnings()).singleElement().asString().startsWith("'weld 1', 'weld 2' hold nothing");
    }

    @Test
    void weldsOnOnePointAreNoStrongerThanOne() {
        String weld = ", {type: weld, at: [2, 2]}";
        // The plank weighs 2 m × 0.1 m × 10 kg/m² × g, which is 19.6 N.
        Lab lab = built(
                        "{plank: {count: 1, density: 10}, weld: {count: 3, world: true, strength: 15}}",
                        "[{type: plank, points: [[1, 2], [3, 2]]}" + weld.repeat(3) + "]",
                        "")
                .run(0.5);

        assertThat(lab.channels("plank 1")[1]).isLessThan(1);
    }

    @Test
    void aHeldPlankPassesWhatItStartsInsideButRestsOnWhatItOnlyTouches() {
        Lab lab = built("{plank: 2, rail: 1, weld: {count: 2, world: true, strength: 1000}}", """
                [{type: plank, points: [[1, 2], [4, 2]]}, {type: weld, at: [1, 2]}, {type: plank, points: [[5, 2.05], [7, 2.05]]},
                 {type: rail, points: [[2, 1], [2, 2], [2, 3], [2, 4]]}]""", """
                post: {type: box, at: [3, 2], size: [0.2, 2], static: true},
                ledge: {type: box, at: [6, 1], size: [1, 2], static: true}""")
                .run(1);

        assertThat(lab.channels("plank 1")[1]).isCloseTo(2f, within(1e-3f));
        assertThat(lab.channels("plank 2")[1]).isCloseTo(2.05f, within(1e-3f));
    }

    @Test
    void aPaddleOnAGearSweepsPastTheGearThatDrivesIt() {
        Lab lab = built(
                        "{plank: 1, gear: 1, weld: 1}",
                        """
                [{type: gear, at: [3, 3], radius: 0.5}, {type: plank, points: [[3, 3], [4.5, 3]]}, {type: weld, at: [3, 3]}]""",
                        "motor: {type: gear, at: [2, 3], radius: 0.5, motor: 5, maxTorque: 50}")
                .run(2);

        assertThat(lab.get("motor.angle")).isCloseTo(10, within(0.1));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            kit: {plank: 1} => needs 'within'
            kit: {}, within: [0, 0, 1, 1] => a kit holds from 1 to 50 parts
            kit: {plank: 40, portal: 6}, within: [0, 0, 1, 1] => a kit holds from 1 to 50 parts
            kit: {planks: 1}, within: [0, 0, 1, 1] => did you mean 'plank'?
            kit: {spline: 9}, within: [0, 0, 1, 1] => a whole number from 1 to 8
            kit: {gear: {count: 1, radius: [1, 0.5]}}, within: [0, 0, 1, 1] => [least, greatest]
            kit: {gear: {count: 1, motor: 5}}, within: [0, 0, 1, 1] => unknown key 'motor'
            kit: {plank: {count: 1, friction: -1}}, within: [0, 0, 1, 1] => 'friction' of 'plank 1' must be from 0
            kit: {weld: {count: 1, strength: heavy}}, within: [0, 0, 1, 1] => unknown name 'heavy'
            kit: {ball: {count: 1, color: "url(x)"}}, within: [0, 0, 1, 1] => expected a colour
            kit: {plank: 1}, within: [0, 0, 1, 1], value: [{type: gear, at: [0, 0], radius: 1}] => The kit has no gears
            kit: {plank: 1}, within: [0, 0, 1, 1], value: [{type: plank, points: [[0, 0], [2, 0]]}] => must lie within x from 0 to 1
            kit: {plank: 1}, within: [0, 0, 9, 9], value: [{type: plank, points: [[0, 0], [4, 0]]}] => length must be from 0.1 to 3 m
            kit: {rail: 1}, within: [0, 0, 1, 1], value: [{type: rail, points: [[0, 0], [1, 0]]}] => A rail takes 4 or 7 points
            kit: {gear: 1}, within: [0, 0, 1, 1], value: [{type: gear, at: [0, 0], radius: 2}] => radius must be from 0.2 to 1 m
            kit: {portal: 1}, within: [0, 0, 1, 1], value: [{type: portal, at: [0, 0]}] => Portals are placed in pairs
            kit: {plank: 1}, within: [0, 0, 1, 1]}, more: {kit: {plank: 1}, within: [0, 0, 1, 1] => only one kit
            """)
    void aMistakeIsNamed(String control, String message) {
        assertThat(Lab.mistakes("controls: {build: {" + control + "}}"))
                .singleElement()
                .asString()
                .contains(message);
    }

    @Test
    void aSolutionThatNoLongerFitsIsReadButProvesNothing() {
        assertThat(Lab.mistakes("""
                duration: 1
                controls: {build: {kit: {ball: 1}, within: [0, 0, 8, 5]}}
                goals: {two: {text: Two, when: build.count == 2}}
                solution: {set: {build: [{type: ball, at: [1, 1], radius: 0.2}, {type: ball, at: [2, 1], radius: 0.2}]}}
                """))
                .satisfiesExactlyInAnyOrder(
                        found -> assertThat(found).contains("warning", "The kit has only 1 ball"),
                        found -> assertThat(found).contains("error", "does not meet the goal 'two'"));
    }

    @Test
    void aBuildPastTheKitIsRefusedAndChangesNothing() {
        Scene scene = Lab.scene("controls: {build: {kit: {plank: 2}, within: [0, 0, 8, 5]}}");
        var attempt = new Attempt(scene, 0, Map.of(), goal -> true);
        var three = new Setting.Build(List.of(plank(1), plank(2), plank(3)));

        assertThatThrownBy(() -> attempt.apply(new Input.Set("build", three)))
                .isInstanceOf(RefusedException.class)
                .hasMessage("The kit has only 2 planks");
        assertThat(attempt.simulation().partDrawings()).isEmpty();
    }

    @Test
    void aChangeToTheBuildStartsTheRunAgain() {
        Scene scene = Lab.scene("controls: {build: {kit: {plank: 2}, within: [0, 0, 8, 5]}}");
        var attempt = new Attempt(scene, 0, Map.of(), goal -> true);
        attempt.advance();

        Attempt next = attempt.apply(new Input.Set("build", new Setting.Build(List.of(plank(1)))));

        assertThat(next.simulation().tick()).isZero();
        assertThat(next.simulation().partDrawings()).extracting(PartDrawing::id).contains("plank 1");
    }

    @Test
    void aSavedBuildKeepsWhatASmallerKitStillAllows() {
        Control.Kit kit = kit(Lab.scene("controls: {build: {kit: {plank: 2, portal: 1}, within: [0, 0, 8, 3]}}"));
        var inside = new PlacedPart(KitPartType.PORTAL, List.of(new Vec(1, 1)), 0, 0);
        var outside = new PlacedPart(KitPartType.PORTAL, List.of(new Vec(1, 4)), 0, 0);
        var saved = new Setting.Build(List.of(plank(4), inside, plank(1), outside, plank(2), plank(3)));

        assertThat(kit.keep(saved)).contains(new Setting.Build(List.of(plank(1), plank(2))));
    }

    @Test
    void anyBuildRunsAndSurvivesARequestAndARecording() {
        Scene scene = Lab.scene(EVERYTHING);
        var faults = new ArrayList<String>();
        for (int seed = 0; seed < 60; seed++) {
            Setting build = RandomBuilds.within(kit(scene).rules(), new Random(seed));
            var request = new Request.Set("build", build);
            assertThat(Request.parse(request.json())).contains(request);
            var run = new Simulation(scene, 0, Map.of("build", build));
            while (run.tick() < 10 && !run.ended()) {
                run.advance();
            }
            run.fault().ifPresent(fault -> faults.add(fault.message()));
            var replay =
                    new ScriptPlayer(scene, Recording.decode(run.recording().encode()), goal -> true);
            replay.play(run.tick(), attempt -> {});
            assertThat(replay.attempt().simulation().hash()).isEqualTo(run.hash());
        }
        assertThat(faults).isEmpty();
    }

    @Test
    void theLargestBuildFitsInOneRequest() {
        var far = new Vec(-9999.999, -9999.999);
        var parts = new ArrayList<PlacedPart>();
        parts.addAll(Collections.nCopies(16, new PlacedPart(KitPartType.SPLINE, Collections.nCopies(8, far), 0, 0)));
        parts.addAll(Collections.nCopies(34, new PlacedPart(KitPartType.PLANK, List.of(far, far), 0, 0)));

        assertThat(new Request.Set("b".repeat(64), new Setting.Build(parts)).json())
                .hasSizeLessThan(8192);
    }
}
