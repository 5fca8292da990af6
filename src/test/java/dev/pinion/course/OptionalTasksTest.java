package dev.pinion.course;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pinion.lesson.Step;
import dev.pinion.lesson.Task;
import dev.pinion.run.ScriptPlayer;
import dev.pinion.scene.Goal;
import dev.pinion.scene.Scene;
import dev.pinion.scene.Variant;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each lesson has a task for quick students, which holds nobody else up. */
class OptionalTasksTest {
    @ParameterizedTest
    @CsvSource({
        "splines, wave out express",
        "rails, flying smooth-join",
        "portals, endless-fall clouds",
        "welds, steady brimful",
        "gears, budget lean",
        "pinball, throw-speed"
    })
    void theseTasksAreOptionalAndNothingWaitsForThem(String lesson, String ids) {
        List<Task> tasks = Course.lesson(lesson).steps().stream()
                .flatMap(step -> step.tasks().stream())
                .toList();

        assertThat(tasks.stream().filter(Task::optional).map(Task::id)).containsExactly(ids.split(" "));
        assertThat(tasks.stream().flatMap(task -> task.after().stream())).doesNotContain(ids.split(" "));
    }

    /** The proof lets a wrong entry pass if it misses only the optional goal. */
    @ParameterizedTest
    @CsvSource({"splines, span", "gears, overwrite"})
    void aWrongEntryMissesARequiredGoal(String lesson, String step) {
        Scene scene = Course.lesson(lesson).step(step).flatMap(Step::scene).orElseThrow();
        List<String> optional = scene.goals().values().stream()
                .filter(Goal::optional)
                .map(Goal::id)
                .toList();
        Variant variant = scene.variant(0);
        for (Scene.Wrong wrong : scene.wrong(variant)) {
            assertThat(new ScriptPlayer(scene, variant.index(), wrong.script())
                            .playUntil(attempt -> attempt.simulation().goals().stream()
                                    .allMatch(state -> state.met() || optional.contains(state.id()))))
                    .isFalse();
        }
    }
}
