package dev.pinion.course;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pinion.run.Simulation;
import dev.pinion.scene.Scene;
import dev.pinion.scene.Script;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** However a run is stepped ahead and brought back, each tick that it plays is that of a run which never was. */
class SteppingAheadTest {
    private static final int TICKS = 240;

    @ParameterizedTest
    @ValueSource(strings = {"splines", "rails", "portals", "welds", "gears", "pinball"})
    void changesNothingThatIsShownOrJudged(String lesson) {
        var random = new Random(1);
        int ticksFromAhead = Course.lesson(lesson).steps().stream()
                .flatMap(step -> step.scene().stream())
                .mapToInt(scene -> compare(scene, random))
                .sum();

        assertThat(ticksFromAhead).isGreaterThan(TICKS);
    }

    /** Returns how many of the ticks had been stepped ahead. */
    private static int compare(Scene scene, Random random) {
        var settings = scene.solution(scene.variant(0)).orElse(Script.UNTOUCHED).settings();
        var plain = new Simulation(scene, 0, settings);
        var eager = new Simulation(scene, 0, settings);
        int ticksFromAhead = 0;
        for (int tick = 0; tick < TICKS && !plain.ended(); tick++) {
            if (random.nextInt(20) == 0) {
                eager.ticks().stepAhead(random.nextInt(45), true);
            } else if (random.nextInt(100) == 0) {
                eager.ticks().returnToPresent();
            }
            ticksFromAhead += eager.ticks().ahead().isEmpty() ? 0 : 1;
            plain.advance();
            eager.advance();
            assertThat(seen(scene, eager)).as("%s", scene.position()).isEqualTo(seen(scene, plain));
        }
        return ticksFromAhead;
    }

    private static List<Object> seen(Scene scene, Simulation run) {
        float[] channels = new float[run.channels()];
        run.sample(channels, true);
        return Stream.<Object>concat(
                        Stream.of(
                                run.recording(),
                                run.ended(),
                                run.goals(),
                                run.warnings(),
                                run.point(),
                                FloatBuffer.wrap(channels)),
                        scene.readouts().keySet().stream().map(run::readout))
                .toList();
    }
}
