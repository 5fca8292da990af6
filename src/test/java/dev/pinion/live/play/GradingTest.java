package dev.pinion.live.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pinion.catalog.Revision;
import dev.pinion.lesson.Lesson;
import dev.pinion.live.protocol.Request;
import dev.pinion.live.socket.ScriptedPage;
import dev.pinion.progress.StepProgress;
import dev.pinion.progress.StudentProgress;
import dev.pinion.progress.StudioPreview;
import dev.pinion.progress.StudioPreviews;
import dev.pinion.run.Recording;
import dev.pinion.run.Replays;
import dev.pinion.scene.Setting;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GradingTest extends LiveFixture {
    @Test
    void aStoredAttemptReplaysToTheSameHash() {
        ScriptedPage page = open(ada, "spin").set("size", 0.7).press("play");
        ScriptedPage.until(() -> page.tick() > 5);
        page.set("drive", 5)
                .set("boost", true)
                .set("boost", false)
                .step(3)
                .set("drive", 3)
                .press("play");
        page.awaitGoal("turn", "done");

        Recording stored =
                Recording.decode(column("SELECT recording FROM attempt").getFirst());

        assertThat(stored.script().inputs()).hasSize(4);
        assertThat(Replays.endsAsRecorded(at("spin").step().scene().orElseThrow(), stored))
                .isTrue();
    }

    @Test
    void aRunIsAnAttemptOnceItHasLastedASecond() {
        open(ada, "spin").step(59).press("reset").step(60).press("reset").settle();
        runs.stop();

        assertThat(column("SELECT recording FROM attempt"))
                .extracting(text -> Recording.decode(text).ticks())
                .containsExactly(60);
    }

    @Test
    void aConstantFailsItsTrialAndAFormulaPasses() {
        ScriptedPage page = open(ada, "rule");
        int rate = (int) page.readout("rate");

        page.set("rule", "'" + 2 * rate + "'").step(2).awaitGoal("double", "failed-trial");

        assertThat(page.goal("double").path("note").stringValue()).isEqualTo("rate = " + (5 - rate));
        assertThat(database.count("completion")).isZero();

        page.set("rule", "'w + w'").step(2).awaitGoal("double", "done");
    }

    @Test
    void aHiddenGoalIsUnsentAndEarnsNothingUntilItsTurn() {
        ScriptedPage page = open(ada, "spin").set("drive", 1).step(5);

        assertThat(page.transcript()).doesNotContain("SECRET", "crawl", "later");
        assertThat(page.channels()).doesNotContain(42f);

        page.set("drive", 3).step(5).awaitGoal("turn", "done").step(5);

        assertThat(page.goal("crawl").path("status").stringValue()).isEqualTo("open");
        assertThat(page.readout("later")).isEqualTo(42);

        page.set("drive", 1).step(1).awaitGoal("crawl", "done");
    }

    @Test
    void anInputAfterTheStartRulesOutAHandsOffGoal() {
        ScriptedPage page = open(ada, "spin").set("drive", 5).step(2).awaitGoal("calm", "open");

        page.set("drive", 6).step(1).awaitGoal("calm", "ruled-out");
        page.press("reset").step(92).awaitGoal("calm", "done");
    }

    @Test
    void aFailedWriteIsToldAndShowsNoTickMark() {
        ScriptedPage page = open(ada, "spin");
        database.jdbc()
                .sql("ALTER TABLE attempt ADD CONSTRAINT disk_full CHECK (id < 0)")
                .update();

        page.set("drive", 3).step(2).awaitGoal("turn", "unsaved");

        assertThat(page.awaitMessage("refused")).contains("could not be saved");
        assertThat(page.transcript()).doesNotContain("\"done\"");
        assertThat(database.count("completion")).isZero();

        database.jdbc().sql("ALTER TABLE attempt DROP CONSTRAINT disk_full").update();
        page.press("reset").step(2).awaitGoal("turn", "done");
    }

    @Test
    void aRunIsHeldUntilThePredictionIsLockedAndThenMeasuresIt() {
        ScriptedPage page = open(ada, "drop").press("play").step(3).awaitStatus("held");
        assertThat(page.tick()).isZero();

        services.get(StudentProgress.class).answer(ada, at("drop"), "fall", "3");
        page.awaitStatus("ready").step(40);
        ScriptedPage.until(() -> database.count("completion") == 1);

        // v = g t
        var lockedPrediction =
                services.get(StudentProgress.class).read(ada, at("drop")).lockedPrediction("fall");
        assertThat(lockedPrediction.orElseThrow().measured().orElseThrow()).isCloseTo(9.81 * 0.5, within(1e-3));
    }

    @Test
    void theSolutionPlaysOnlyOnceThatHelpIsRecorded() {
        ScriptedPage page = open(ada, "spin").press("show");

        assertThat(page.awaitMessage("refused")).contains("Show me");
        assertThat(page.transcript()).doesNotContain("\"drive\":3.1");

        services.get(StudentProgress.class).nextHint(ada, at("spin"), "turn");
        services.get(StudentProgress.class).showSolution(ada, at("spin"), "turn");
        page.press("show").awaitGoal("turn", "assisted");
        ScriptedPage.until(() -> page.tick() > 20);
        assertThat(page.latest("settings").at("/values/drive").doubleValue())
                .as("the solution stops short of the next goal")
                .isEqualTo(3.1);

        page.press("reset").step(2);
        assertThat(page.latest("settings").at("/values/drive").doubleValue())
                .as("the student's own")
                .isZero();
        runs.stop();
        assertThat(database.count("attempt")).isZero();
    }

    @Test
    void afterTryItYourselfTheSamePageEarnsTheGoal() {
        ScriptedPage page = open(ada, "spin");
        StudentProgress progress = services.get(StudentProgress.class);
        progress.nextHint(ada, at("spin"), "turn");
        progress.showSolution(ada, at("spin"), "turn");
        page.awaitGoal("turn", "assisted");

        progress.tryAlone(ada, at("spin"));

        page.awaitGoal("turn", "open").set("drive", 3).step(1).awaitGoal("turn", "done");
    }

    @Test
    void aStopDuringTrialsStoresThePassAndNeverAFailure() {
        CompletableFuture<Boolean> release = holdUpTrials();
        open(ada, "chain").set("rule", "'2 * w'").step(70).awaitGoal("double", "checking");

        var stopped = CompletableFuture.runAsync(runs::stop);
        ScriptedPage.until(() -> runs.count() == 0);
        release.complete(true);
        stopped.join();

        assertThat(column("select task_id from completion")).containsExactly("double");
        assertThat(column("select attempts || ' ' || passes || ' ' || failures from visit"))
                .containsExactly("1 1 0");
    }

    @ParameterizedTest
    @ValueSource(strings = {"reset", "leave"})
    void endingAnAttemptDuringTrialsKeepsEveryGoalThatItMet(String request) {
        CompletableFuture<Boolean> release = holdUpTrials();
        ScriptedPage page = open(ada, "chain").set("rule", "'2 * w'").step(80).awaitGoal("double", "checking");

        page.press(request);
        ScriptedPage.until(() -> runs.count() == 0 || page.tick() == 0);
        release.complete(true);
        runs.stop();

        assertThat(column("select task_id from completion")).containsOnly("double", "keep");
    }

    @Test
    void twoTabsEachKeepTheFormulaThatWasTypedInThem() {
        ScriptedPage one = open(ada, "chain");
        ScriptedPage two = open(ada, "chain");

        one.set("rule", "'w'").settle();
        two.set("other", "'3 * w'").settle();
        runs.stop();

        assertThat(services.get(StudentProgress.class).read(ada, at("chain")).settings())
                .isEqualTo(Map.of("rule", Setting.of("w"), "other", Setting.of("3 * w")));
    }

    @Test
    void aPredictionIsMeasuredOnTheSceneAsItWasWhenItWasLocked() {
        StudentProgress progress = services.get(StudentProgress.class);
        ScriptedPage page = open(ada, "throw").set("pace", 4);
        ScriptedPage.until(() -> !progress.read(ada, at("throw")).settings().isEmpty());
        progress.answer(ada, at("throw"), "far", "2");
        progress.answer(ada, at("throw"), "pushed", "4");

        page.awaitStatus("ready").set("pace", 9).step(1).set("push", true).step(40);
        runs.stop();

        // x = v t, at the pace that was locked. The second moment comes only with the student's push.
        StepProgress done = progress.read(ada, at("throw"));
        assertThat(done.lockedPrediction("far").orElseThrow().measured().orElseThrow())
                .isCloseTo(4 * 0.5, within(1e-4));
        assertThat(done.lockedPrediction("pushed").orElseThrow().measured().orElseThrow())
                .isCloseTo(4, within(1e-4));
    }

    @Test
    void inAnAuthorsPreviewAGoalDoesNotWaitForAnother() {
        database.jdbc().sql("update account set role = 'TEACHER'").update();
        Lesson unchained = at("spin").lesson().withoutWaiting();
        var stepRef = new Revision(at("spin").revision().hash(), unchained)
                .stepRef("spin")
                .orElseThrow();
        StudioPreview preview = services.get(StudioPreviews.class)
                .open(ada, stepRef, stepRef.step().variant(0));

        var page = new ScriptedPage(ada, runs, new Request.Open("demo", "spin", "", preview.id()), () -> {});

        page.set("drive", 1).step(1).awaitGoal("crawl", "done").awaitGoal("turn", "open");
    }

    @Test
    void showMeSkipsTheRunsThatMeetOtherGoalsAndTheAttemptThatItEndsIsNoFailure() {
        ScriptedPage page = open(ada, "sizes").step(60);
        services.get(StudentProgress.class).nextHint(ada, at("sizes"), "large");
        services.get(StudentProgress.class).showSolution(ada, at("sizes"), "large");

        page.press("show");
        ScriptedPage.until(() -> page.latest("settings").at("/values/size").doubleValue() == 0.8);
        runs.stop();

        assertThat(page.transcript()).doesNotContain("\"size\":0.2");
        assertThat(column("select attempts || ' ' || failures from visit")).containsExactly("1 0");
    }

    /** Keeps every thread for trials busy until the result is completed. */
    private CompletableFuture<Boolean> holdUpTrials() {
        var release = new CompletableFuture<Boolean>();
        for (int thread = 0; thread < Runtime.getRuntime().availableProcessors(); thread++) {
            runs.trials.newQueue().execute(release::join);
        }
        return release;
    }
}
