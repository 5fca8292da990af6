package dev.pinion.live.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pinion.live.socket.ScriptedPage;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LiveRunsTest extends LiveFixture {
    @Test
    void aLiveControlKeepsTheRunGoingAndAnyOtherStartsItAgain() {
        ScriptedPage page = open(ada, "spin").step(10).set("drive", 5.04).step(1);

        assertThat(page.tick()).isEqualTo(11);
        assertThat(page.readout("spin")).isCloseTo(5, within(1e-4f));

        assertThat(page.set("size", 0.8).settle().tick()).isZero();
        assertThat(page.latest("start").at("/partDrawings/0/shape/radius").doubleValue())
                .isCloseTo(0.8, within(1e-6));
    }

    @Test
    void aTapShorterThanATickStillCounts() {
        ScriptedPage page =
                open(ada, "spin").set("boost", true).set("boost", false).step(4);

        assertThat(page.readout("boosts")).isEqualTo(1);
        assertThat(page.readout("spin")).isZero();
    }

    @Test
    void aPageThatComesBackFindsItsRunWithTheButtonsLetGo() {
        ScriptedPage before = open(ada, "spin").step(1).set("boost", true).step(9);
        before.drop();

        ScriptedPage after = new ScriptedPage(ada, runs, "spin", before.run());

        assertThat(after.tick()).isEqualTo(10);
        assertThat(after.channels()).isEqualTo(before.channels());
        assertThat(after.step(1).readout("spin")).isZero();
    }

    @Test
    void nobodyElseCanResumeARun() {
        ScriptedPage hers = open(ada, "spin").step(10);

        ScriptedPage his = new ScriptedPage(guest(), runs, "spin", hers.run());

        assertThat(his.run()).isNotEqualTo(hers.run());
        assertThat(his.tick()).isZero();
        assertThat(hers.step(1).tick()).isEqualTo(11);
    }

    @Test
    void afterARestartThePageGetsAFreshRunWithItsSettings() throws IOException {
        ScriptedPage before = open(ada, "spin").set("drive", 5.5).step(10);
        serve("open");

        ScriptedPage after = new ScriptedPage(ada, runs, "spin", before.run());

        assertThat(after.tick()).isZero();
        assertThat(after.latest("settings").at("/values/drive").doubleValue()).isEqualTo(5.5);
    }

    @Test
    void aHiddenRunStandsStillWhileAnotherPlays() {
        ScriptedPage hidden =
                open(ada, "spin").request("{'type': 'hidden', 'on': true}").press("play");
        ScriptedPage watched = open(ada, "spin").press("play");
        ScriptedPage.until(() -> watched.tick() > 10);

        assertThat(hidden.settle().tick()).isZero();

        hidden.request("{'type': 'hidden', 'on': false}");
        ScriptedPage.until(() -> hidden.tick() > 0);
    }

    @Test
    void oneRunTooManyClosesTheOldest() {
        List<ScriptedPage> tabs = Stream.generate(() -> open(ada, "spin"))
                .limit(OpenRuns.MAX_FOR_EACH_STUDENT + 1)
                .toList();

        assertThat(tabs.getFirst().awaitMessage("closed")).contains("too many");
        assertThat(tabs.stream().skip(1)).allMatch(tab -> tab.step(1).tick() == 1);
    }

    @Test
    void aLockedStepSendsNothingOfItsScene() throws IOException {
        // The lesson is not solvable, so it must be new to the server: an edit would be proved, and refused.
        database.jdbc().sql("delete from revision").update();
        serve("strict");

        ScriptedPage page = open(ada, "rule");

        assertThat(page.awaitMessage("closed")).isEqualTo("Finish the earlier steps first.");
        assertThat(page.latest("scene")).isEmpty();
    }

    @Test
    void anInputThatTheSceneDoesNotAllowChangesNothing() {
        ScriptedPage page = open(ada, "spin").step(1);
        page.request("{'type': 'drag', 'part': 'b', 'to': [0, 4]}").request("{'type': 'move', 'to': [1, 0]}");
        page.set("a.spin", 3)
                .set("boost", 3)
                .set("drive", "'3'")
                .set("drive", 7)
                .step(2);

        assertThat(page.awaitMessage("refused")).isEqualTo("Drive takes a number from 0 to 6");
        assertThat(page.tick()).isEqualTo(3);
        assertThat(page.readout("spin")).isZero();
    }

    @Test
    void aMistakeInAFormulaIsPlaced() {
        ScriptedPage page = open(ada, "rule").set("rule", "'2 * rate'").settle();

        assertThat(page.latest("feedback").path("offset").intValue()).isEqualTo(4);
        assertThat(page.latest("feedback").path("error").stringValue()).contains("rate");
    }

    @Test
    void aFaultyFormulaKeepsTheLastOneFromRunning() {
        ScriptedPage page = open(ada, "rule").set("rule", "'2 *'").press("play").step(3);

        assertThat(page.awaitMessage("refused")).contains("cannot be read yet");
        assertThat(page.tick()).isZero();
        assertThat(page.set("rule", "'2'").step(3).tick()).isEqualTo(3);

        page.set("rule", "'2 *'").request("{'type': 'preview', 'control': 'rule', 'text': '2'}");
        assertThat(page.step(1).tick()).isEqualTo(4);
    }

    @Test
    void aBurstIsAllowedButAFloodLosesItsSocket() {
        // Opening is the first of the 600 requests.
        ScriptedPage page = open(ada, "spin").step(599);
        assertThat(page.tick()).isEqualTo(599);
        ScriptedPage.until(() -> {
            for (int i = 0; i < 100; i++) {
                page.raw("{'type': 'ping'}");
            }
            return !page.latest("closed").isMissingNode();
        });

        assertThat(page.awaitMessage("closed")).contains("too quickly");
    }
}
