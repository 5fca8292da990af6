package dev.pinion.progress;

import static dev.pinion.progress.StepStatus.DONE;
import static dev.pinion.progress.StepStatus.LOCKED;
import static dev.pinion.progress.StepStatus.OPEN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pinion.account.Account;
import dev.pinion.account.Role;
import dev.pinion.refusal.RefusedException;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;

class GatingTest extends ProgressFixture {
    @Test
    void strictGatingOpensOneStepAtATimeForEachStudent() throws IOException {
        serve(LESSON);
        Account grace = guest();
        open(ada, "read");
        assertThat(states(ada)).containsExactly(OPEN, LOCKED, LOCKED, LOCKED);

        progress.complete(ada, at("read"));
        run(ada, "turn");
        assertThat(states(ada)).containsExactly(DONE, OPEN, LOCKED, LOCKED);

        run(ada, "fast");
        assertThat(states(ada)).containsExactly(DONE, DONE, OPEN, LOCKED);
        assertThat(states(grace)).containsExactly(OPEN, LOCKED, LOCKED, LOCKED);
    }

    @Test
    void aTeacherMayOpenAnyStep() throws IOException {
        serve(LESSON);
        var teacher = new Account(guest().id(), "tess", "Tess", Role.TEACHER);

        open(teacher, "ask");

        assertThat(states(teacher)).containsOnly(OPEN);
    }

    @Test
    void everyServiceRefusesALockedStep() throws IOException {
        serve(LESSON);

        assertThatThrownBy(() -> open(ada, "ask")).hasMessage("Finish the earlier steps first.");
        assertThatThrownBy(() -> progress.read(ada, at("ask"))).isInstanceOf(RefusedException.class);
        assertThatThrownBy(() -> progress.complete(ada, at("ask"))).isInstanceOf(RefusedException.class);
        assertThatThrownBy(() -> progress.answer(ada, at("ask"), "sum", "4")).isInstanceOf(RefusedException.class);
        assertThatThrownBy(() -> progress.nextHint(ada, at("spin"), "turn")).isInstanceOf(RefusedException.class);
        assertThatThrownBy(() -> progress.record(ada, at("spin"), attempt(0, "turn")))
                .isInstanceOf(RefusedException.class);
        assertThatThrownBy(() -> progress.saveSettings(ada, at("spin"), Map.of()))
                .isInstanceOf(RefusedException.class);
        assertThat(database.count("visit")).isZero();
    }

    @Test
    void openGatingLocksNothingButContinueStillNeedsTheTasks() {
        open(ada, "ask");

        assertThat(states(ada)).containsOnly(OPEN);
        assertThatThrownBy(() -> progress.complete(ada, at("ask"))).hasMessage("Finish this step's tasks first.");
    }

    @Test
    void resumesAtTheStepOpenedLastWithTheSameSeed() throws IOException {
        assertThat(standing(ada).resume().id()).isEqualTo("read");
        long seed = open(ada, "spin").seed();
        open(ada, "drop");
        services.letPass(Duration.ofSeconds(1));
        open(ada, "spin");

        serve(OPEN_LESSON);

        assertThat(standing(ada).resume().id()).isEqualTo("spin");
        assertThat(open(ada, "spin").seed()).isEqualTo(seed);
    }

    @Test
    void anEditThatAddsAStepOrATaskTakesNothingAway() throws IOException {
        run(ada, "turn");
        run(ada, "fast");
        open(ada, "ask");

        serve(LESSON.replace("## Spin", "## New\nWords.\n\n## Spin").replace(", optional: true", ""));

        assertThat(states(ada)).containsExactly(OPEN, LOCKED, DONE, OPEN, LOCKED);
        assertThat(open(ada, "spin").remaining()).isEmpty();
    }

    @Test
    void anEditThatRemovesTheLastUnmetTaskCompletesTheStep() throws IOException {
        run(ada, "turn");

        serve(OPEN_LESSON.replace("after: turn}", "after: turn, optional: true}"));

        assertThat(states(ada)).containsExactly(OPEN, DONE, OPEN, OPEN);
    }
}
