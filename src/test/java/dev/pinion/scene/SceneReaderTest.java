package dev.pinion.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pinion.geometry.Vec;
import dev.pinion.run.Lab;
import dev.pinion.run.Simulation;
import dev.pinion.source.Diagnostics;
import dev.pinion.source.Position;
import dev.pinion.source.Yaml;
import dev.pinion.source.YamlNode;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SceneReaderTest {
    private static final String BALL = "parts: {ball: {type: circle, radius: 1}}\n";

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            gravty: [0, 0] => 1:1 => did you mean 'gravity'?
            parts: {b: {type: circel}} => 1:19 => did you mean 'circle'?
            parts: {b: {type: circle, raduis: 1}} => 1:27 => did you mean 'radius'?
            parts: {b: {type: circle}} => 1:12 => the part 'b' needs 'radius'
            parts: {b: {type: circle, radius: -1}} => 1:35 => 'radius' of 'b' must be from 0.001 to 10000, but is -1
            parts: {g: {type: gear, radius: 1 + r}} => 1:37 => unknown name 'r'
            parts: {b: {type: circle, radius: 1 + t}} => 1:39 => 't' is known only during the run
            parts: {b: {type: circle, radius: b.radius}} => 1:35 => depends on itself
            parts: {b: {type: circle, radius: 1, at: [max(1, 2), 0]}} => 1:46 => quote an expression that holds a comma
            parts: {b: {type: circle, radius: 1, color: "url(x)"}} => 1:45 => expected a colour
            parts: {m: {type: mesh, gears: [z, z]}, z: {type: zone, at: [0, 0], size: [1, 1]}} => 1:33 => 'z' is a zone, but a gear or a rack is needed
            parts: {r: {type: rail, points: [[0, 0], [1, 1]]}} => 1:33 => 4 points, and 3 more
            parts: {s: {type: spline, points: [[0, 0], [1, 1], [2, 0]], samples: 3000}} => 1:9 => at most 5,000 curve segments
            substeps: 17 => 1:11 => must be from 1 to 16
            duration: 4000 => 1:11 => must be from 0 to 3600
            {given: {m: 1}, controls: {m: {value: false}}} => 1:28 => 'm' is already the name of a given
            define: {"f(x)": f(x) + 1} => 1:18 => depends on itself
            controls: {c: {min: 0, max: 1, value: 2}} => 1:39 => takes a number from 0 to 1, not 2
            controls: {c: {value: 2}} => 1:15 => needs 'min' and 'max'
            controls: {f: {arguments: [x], value: x + y}} => 1:43 => unknown name 'y'
            goals: {g: {text: Go, when: t > 1}} => 1:9 => needs a 'solution'
            readouts: {a: {value: t, score: true}, b: {value: t, score: true}} => 1:40 => only one readout
            solution: {set: {c: 1}} => 1:18 => there is no control 'c'
            """)
    void mistakeIsReportedAtItsPlace(String yaml, String place, String cause) {
        assertThat(Lab.mistakes(yaml))
                .singleElement()
                .asString()
                .startsWith("s.yaml:" + place + ": error: ")
                .contains(cause);
    }

    @Test
    void severalMistakesAreReportedInOnePass() {
        assertThat(Lab.mistakes(BALL + """
                readouts:
                  a: {value: ball.sped}
                  b: {value: 2 * bal.x, plott: true}
                """))
                .containsExactly(
                        "s.yaml:3:14: error: the circle 'ball' has no 'sped'; did you mean 'speed'?",
                        "s.yaml:4:18: error: unknown name 'bal.x'; did you mean 'ball.x'?",
                        "s.yaml:4:25: error: unknown key 'plott' in the readout 'b'; did you mean 'plot'?");
    }

    @Test
    void choiceThatFeedsAMethodMayOfferOnlyMethods() {
        assertThat(Lab.mistakes("""
                controls: {how: {options: [solid, prox]}}
                parts: {s: {type: spline, points: [[0, 0], [1, 1]], method: how}}
                """)).singleElement().asString().contains("2:61", "'prox' is not known here");
    }

    @Test
    void definitionsThatDoubleOverAndOverAreRefused() {
        String doubling = IntStream.range(1, 40)
                .mapToObj(i -> "  d%d: d%d + d%2$d\n".formatted(i, i - 1))
                .collect(Collectors.joining("", "define:\n  d0: 1\n", ""));
        assertThat(Lab.mistakes(doubling))
                .isNotEmpty()
                .allMatch(mistake -> mistake.contains("more than 300,000 terms"));
    }

    @Test
    void tooManyPartsAreRefused() {
        String parts = IntStream.rangeClosed(0, 300)
                .mapToObj(i -> "  b" + i + ": {type: circle, radius: 1}\n")
                .collect(Collectors.joining("", "parts:\n", ""));
        assertThat(Lab.mistakes(parts)).singleElement().asString().contains("at most 300 parts");
    }

    @Test
    void fieldsMayUseDefinitionsHandlesAndEachOther() {
        Lab lab = Lab.of("""
                define: {"lerp(a, b, u)": a + (b - a) * u, half: "lerp(0, lerp(0, 4, 0.5), 0.25)"}
                controls: {spot: {value: [1, 2], within: [0, 0, 3, 3]}}
                parts:
                  b: {type: circle, radius: half, at: [a.x + a.radius + b.radius, spot.y]}
                  a: {type: circle, radius: 2, at: spot}
                """);
        assertThat(lab.vec("b.x", "b.y")).isEqualTo(new Vec(3.5, 2));
    }

    @Test
    void extendingMergesMapsRemovesNullsAndLeavesGoalsBehind() {
        Position start = Position.startOf("s.yaml");
        YamlNode.Mapping parent = Yaml.parse("""
                parts: {a: {type: circle, radius: 1, mass: 2}, b: {type: circle, radius: 1}}
                goals: {g: {text: Go, when: t > 1}}
                solution: {}
                """, start).mapping();
        YamlNode.Mapping child = Yaml.parse("{extends: p, parts: {a: {radius: 3}, b: null}}", start)
                .mapping();
        Scene scene = SceneReader.read(SceneReader.extend(parent, child), new Diagnostics())
                .orElseThrow();
        assertThat(scene.parts()).containsOnlyKeys("a");
        assertThat(scene.goals()).isEmpty();
        assertThat(new Lab(new Simulation(scene, 0, Map.of())).vec("a.radius", "a.mass"))
                .isEqualTo(new Vec(3, 2));
    }

    private static List<Double> draws(String given) {
        Scene scene = Lab.scene("given: {" + given + "}");
        return IntStream.range(0, Variant.COUNT)
                .mapToObj(seed -> scene.variant(seed).values().get("r"))
                .toList();
    }

    @Test
    void everyCandidateIsDrawnAndAddingAVariableChangesNoOther() {
        List<Double> alone = draws("r: {between: [0.3, 0.6], step: 0.1}");
        assertThat(alone).containsOnly(0.3, 0.4, 0.5, 0.6);
        assertThat(draws("first: {pick: [1, 2, 3]}, r: {between: [0.3, 0.6], step: 0.1}"))
                .isEqualTo(alone);
    }

    @Test
    void drawsNeverChangeBecauseStoredRunsDependOnThem() {
        assertThat(draws("r: {between: [1, 9], step: 1}").subList(0, 12))
                .containsExactly(2.0, 3.0, 6.0, 5.0, 7.0, 9.0, 4.0, 8.0, 1.0, 9.0, 4.0, 2.0);
    }

    @Test
    void onlyControlsThatFeedASettledFieldRestartTheRun() {
        Scene scene = Lab.scene("""
                define: {twice: 2 * size}
                controls: {size: {min: 1, max: 2}, push: {min: 0, max: 1}, shown: {value: false}}
                parts: {b: {type: circle, radius: twice, force: [push * b.radius, 0]}}
                readouts: {r: {value: shown}}
                """);
        assertThat(Stream.of("size", "push", "shown").filter(scene::restartsOn)).containsExactly("size");
    }
}
