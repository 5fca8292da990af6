package dev.pinion.course;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pinion.run.ScriptPlayer;
import dev.pinion.run.Simulation;
import dev.pinion.scene.Control;
import dev.pinion.scene.Goal;
import dev.pinion.scene.Scene;
import dev.pinion.scene.Script;
import dev.pinion.scene.Setting;
import dev.pinion.scene.kit.KitPartType;
import dev.pinion.scene.kit.RandomBuilds;
import dev.pinion.source.Position;
import dev.pinion.source.Yaml;
import dev.pinion.source.YamlNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The course's building challenges are open, and its workshop takes what is built in it. */
class BuildStepsTest {
    private static final Path OTHER_BUILDS = Path.of("src/test/resources/course/other-builds.yaml");

    @ParameterizedTest
    @ValueSource(strings = {"splines", "rails", "portals", "welds", "gears"})
    void aChallengeHasSeveralRightAnswersBesidesItsSolution(String lesson) throws IOException {
        Scene scene = scene(lesson, "build");
        String kit = scene.kit(scene.variant(0)).orElseThrow().id();
        YamlNode written = Yaml.parse(Files.readString(OTHER_BUILDS), Position.startOf("other-builds.yaml"));
        List<Setting> builds = written.mapping().get(lesson).orElseThrow().list().stream()
                .map(build -> scene.setting(scene.variant(0), new YamlNode.Entry(kit, build.position(), build)))
                .toList();
        Setting solution = requireNonNull(
                scene.solution(scene.variant(0)).orElseThrow().settings().get(kit));
        Goal required = scene.goals().values().stream()
                .filter(goal -> !goal.optional())
                .findFirst()
                .orElseThrow();

        assertThat(builds).hasSizeGreaterThan(2).doesNotHaveDuplicates().doesNotContain(solution);
        assertThat(builds)
                .allMatch(build -> new ScriptPlayer(scene, 0, new Script(Map.of(kit, build), List.of()))
                        .playUntilMet(required.id(), Integer.MAX_VALUE));
    }

    @Test
    void theWorkshopHasEveryPartAndOnlyACrushedBallStopsAJumbleOfThem() {
        Scene scene = scene("pinball", "workshop");
        Control.Kit kit = scene.kit(scene.variant(0)).orElseThrow();
        assertThat(kit.rules().allowances()).containsOnlyKeys(KitPartType.values());

        var faults = new ArrayList<String>();
        for (int seed = 0; seed < 40; seed++) {
            var run = new Simulation(scene, 0, Map.of(kit.id(), RandomBuilds.within(kit.rules(), new Random(seed))));
            while (run.tick() < 60 && !run.ended()) {
                run.advance();
            }
            run.fault().ifPresent(fault -> faults.add(fault.message()));
        }
        assertThat(faults)
                .allMatch(
                        fault -> fault.matches(".*'ball \\d'.* are being forced through each other; move them apart"));
    }

    private static Scene scene(String lesson, String step) {
        return Course.lesson(lesson).steps().stream()
                .filter(each -> each.id().equals(step))
                .findFirst()
                .orElseThrow()
                .scene()
                .orElseThrow();
    }
}
