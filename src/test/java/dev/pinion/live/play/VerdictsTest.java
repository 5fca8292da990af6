package dev.pinion.live.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pinion.live.socket.ScriptedPage;
import dev.pinion.progress.Help;
import dev.pinion.progress.Questions;
import dev.pinion.progress.StudentProgress;
import dev.pinion.run.Recording;
import dev.pinion.run.ReplayCheck;
import org.junit.jupiter.api.Test;

class VerdictsTest extends LiveFixture {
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
        assertThat(ReplayCheck.verify(at("spin").step().scene().orElseThrow(), stored))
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

        services.get(Questions.class).answer(ada, at("drop"), "fall", "3");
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

        services.get(Help.class).nextHint(ada, at("spin"), "turn");
        services.get(Help.class).showSolution(ada, at("spin"));
        page.press("show").awaitGoal("turn", "assisted");
        ScriptedPage.until(
                () -> page.latest("settings").path("values").path("drive").doubleValue() == 1);

        assertThat(page.transcript()).contains("\"drive\":3.1");
        runs.stop();
        assertThat(database.count("attempt")).isZero();
    }
}
