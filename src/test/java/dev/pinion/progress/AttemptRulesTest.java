package dev.pinion.progress;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pinion.lesson.Task;
import dev.pinion.run.AttemptResult;
import dev.pinion.run.Recording;
import dev.pinion.scene.Setting;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class AttemptRulesTest extends ProgressFixture {
    @Test
    void aHiddenGoalIsNotEarnedUntilItShows() {
        run(ada, "fast");
        assertThat(open(ada, "spin").visibleTasks()).extracting(Task::id).containsExactly("turn", "flat-out");

        run(ada, "turn");
        assertThat(open(ada, "spin").remaining()).extracting(Task::id).containsExactly("fast");
        assertThat(open(ada, "spin").visible("fast")).isTrue();
    }

    @Test
    void aRunOnOtherNumbersEarnsNothing() {
        AttemptResult foreign = attempt(open(ada, "spin").seed() + 1, "turn");

        assertThatThrownBy(() -> progress.record(ada, at("spin"), foreign)).hasMessageContaining("other numbers");
        assertThat(database.count("completion")).isZero();
    }

    @Test
    void aRunStoredSeveralTimesIsOneAttemptWithItsRevisionAndRecording() {
        AttemptResult first = run(ada);
        progress.record(ada, at("spin"), new AttemptResult(first.id(), first.recording(), Set.of("turn")));
        progress.record(ada, at("spin"), new AttemptResult(first.id(), first.recording(), Set.of("turn")));

        assertThat(column("select passed from attempt", Boolean.class)).containsExactly(true);
        assertThat(column("select attempts || ' ' || passes from visit", String.class))
                .containsExactly("1 1");
        assertThat(column("select revision from attempt", String.class))
                .containsExactly(at("spin").revision().hash());
        assertThat(column("select recording from attempt", String.class))
                .map(Recording::decode)
                .containsExactly(first.recording());
    }

    @Test
    void keepsTheFirstPassAndTheLatestTwenty() {
        run(ada);
        List<UUID> kept = new ArrayList<>(List.of(run(ada, "turn").id()));
        run(ada, "turn");
        for (int i = 0; i < 20; i++) {
            kept.add(run(ada).id());
        }

        assertThat(column("select run from attempt order by id", UUID.class)).isEqualTo(kept);
        assertThat(column("select attempts from visit", Integer.class)).containsExactly(23);
    }

    @Test
    void settingsComeBackUnlessAnEditHasRuledThemOut() throws IOException {
        Map<String, Setting> settings = Map.of(
                "drive", new Setting.Amount(4.5),
                "start", new Setting.Point(1.5, 2.5),
                "power", new Setting.Flag(false),
                "rule", new Setting.Word("2 * w"));
        open(ada, "spin");
        progress.saveSettings(ada, at("spin"), settings);
        assertThat(open(ada, "spin").settings()).isEqualTo(settings);

        serve(OPEN_LESSON.replace("arguments: [w], value: w", "arguments: [u], value: u"));

        assertThat(open(ada, "spin").settings()).containsOnlyKeys("drive", "start", "power");
    }

    @Test
    void activeTimeLeavesOutLongBreaks() {
        open(ada, "spin");
        services.letPass(Duration.ofSeconds(40));
        progress.saveSettings(ada, at("spin"), Map.of());
        services.letPass(Duration.ofHours(5));
        progress.nextHint(ada, at("spin"), "turn");

        // 40 s, and the break cut to 180 s.
        assertThat(column("select active_millis from visit", Long.class)).containsExactly(220_000L);
    }

    @Test
    void aListenerHearsOnlyOfItsOwnStudentsCommittedChanges() {
        var seenByAnotherConnection = new ArrayList<Integer>();
        var subscription = services.get(StudentProgress.class)
                .listen(
                        ada,
                        change -> seenByAnotherConnection.add(
                                CompletableFuture.supplyAsync(() -> database.count("completion"))
                                        .join()));

        run(ada, "turn");
        run(guest(), "turn");
        database.transactions().executeWithoutResult(transaction -> {
            run(ada, "fast");
            transaction.setRollbackOnly();
        });
        subscription.close();
        run(ada, "fast");

        assertThat(seenByAnotherConnection).containsExactly(1);
    }
}
