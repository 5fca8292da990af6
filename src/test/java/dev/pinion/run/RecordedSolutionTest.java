package dev.pinion.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pinion.geometry.Vec;
import dev.pinion.scene.Input;
import dev.pinion.scene.Scene;
import dev.pinion.scene.Script;
import dev.pinion.scene.ScriptWriter;
import dev.pinion.scene.Setting;
import dev.pinion.scene.kit.KitPartType;
import dev.pinion.scene.kit.PlacedPart;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.json.JsonMapper;

class RecordedSolutionTest {
    private static final String SCENE = """
            gravity: [0, 0]
            duration: 10
            controls:
              size: {min: 0.1, max: 0.5, step: 0.1, value: 0.2}
              kilos: {options: [1, 2], value: 1}
              law: {arguments: [u]}
              push: {value: false, hold: true}
              build: {kit: {portal: 1, gear: 1, spline: 1}, within: [0, 3, 8, 5]}
            parts:
              puck: {type: circle, at: [1, 1], radius: size, mass: kilos, drag: true, force: [push + law(0), 0]}
              bay: {type: zone, at: [6, 1], size: [1, 1]}
            goals:
              park: {text: Park, when: "inside(puck, bay)", for: 0.5}
            solution: %s
            """;

    private static Recording played(Script script, int ticks) {
        var player = new ScriptPlayer(Lab.scene(SCENE, "{}"), 0, script);
        player.play(ticks, attempt -> {});
        return player.attempt().simulation().recording();
    }

    private static String yaml(Script script, int ticks) {
        return JsonMapper.shared().writeValueAsString(ScriptWriter.write(script, ticks));
    }

    private static List<Script.Timed> longDrag() {
        return IntStream.range(0, 50)
                .mapToObj(move -> new Script.Timed(7 + 2 * move, new Input.Drag("puck", 1.1 + 0.1 * move, 1)))
                .toList();
    }

    @Test
    void aWrittenScriptReadsBackAsTheSameRun() {
        var inputs = new ArrayList<>(longDrag());
        inputs.add(new Script.Timed(119, new Input.Release("puck")));
        inputs.add(new Script.Timed(121, new Input.Set("push", new Setting.Flag(true))));
        var build = new Setting.Build(List.of(
                new PlacedPart(KitPartType.PORTAL, List.of(new Vec(1, 4)), -37.5, 0),
                new PlacedPart(KitPartType.PORTAL, List.of(new Vec(3, 4)), 90, 0),
                new PlacedPart(KitPartType.GEAR, List.of(new Vec(5.123, 4)), 0, 0.35),
                new PlacedPart(KitPartType.SPLINE, List.of(new Vec(6, 4), new Vec(7, 5)), 0, 0)));
        Map<String, Setting> settings = Map.of(
                "size", new Setting.Amount(0.3),
                "kilos", new Setting.Word("2"),
                "law", new Setting.Word("max(u, 0.1)"),
                "build", build);
        Recording run = played(new Script(settings, inputs), 200);

        Scene scene = Lab.scene(SCENE, yaml(run.script(), run.ticks()));
        Script read = scene.solution(scene.variant(0)).orElseThrow();

        assertThat(read.settings()).containsAllEntriesOf(settings);
        assertThat(played(read, 200).hash()).isEqualTo(run.hash());
    }

    @Test
    void aLongDragIsCutToAFewMovesThatStillProveTheScene() {
        var inputs = new ArrayList<>(longDrag());
        inputs.add(new Script.Timed(400, new Input.Set("push", new Setting.Flag(true))));
        Recording run = played(new Script(Map.of("size", new Setting.Amount(0.3)), inputs), 500);

        var solution = RecordedSolution.of(Lab.scene(SCENE, "{}"), run);

        assertThat(solution.met()).containsExactly("park");
        assertThat(solution.script().settings()).containsOnlyKeys("size");
        assertThat(solution.script().inputs()).hasSizeBetween(1, 5).allMatch(timed -> timed.tick() < 400);
        assertThat(yaml(solution.script(), solution.ticks())).doesNotContainPattern("\\.\\d{4}");
        assertThat(Lab.mistakes(SCENE.formatted(yaml(solution.script(), solution.ticks()))))
                .isEmpty();
    }

    @Test
    void aRunThatMeetsNothingSaysSo() {
        assertThat(RecordedSolution.of(Lab.scene(SCENE, "{}"), played(Script.UNTOUCHED, 60))
                        .met())
                .isEmpty();
    }
}
