package dev.pinion.live.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pinion.account.Accounts;
import dev.pinion.account.Registration;
import dev.pinion.live.socket.ScriptedPage;
import dev.pinion.testing.AccountForms;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class OverloadTest extends SimulatedTimeFixture {
    @Test
    void pastCapacityRunsWaitInOrderAndStartByThemselves() throws IOException {
        serve("open", 1);
        ScriptedPage first = open(ada, "spin").press("play").awaitStatus("playing");
        ScriptedPage second = open(guest(), "spin").press("play").awaitStatus("waiting");
        ScriptedPage third = open(guest(), "spin").press("play").awaitStatus("waiting");

        cpu.letPass(SECOND);
        assertThat(second.set("drive", 2).settle().tick()).isZero();

        first.press("pause");
        cpu.letPass(SECOND);
        assertThat(first.tick()).isEqualTo(60);
        // It is let in during the first cycle, and an input brings its page the next tick.
        second.set("drive", 1);
        cpu.letPass(SECOND.dividedBy(60));
        assertThat(second.tick()).isEqualTo(60);
        assertThat(third.tick()).isZero();

        second.drop();
        cpu.letPass(SECOND);
        third.awaitStatus("playing");
    }

    @Test
    void aFullNodeShedsAbandonedRunsThenGivesAMemberAGuestsPlaceAndOtherwiseRefuses() throws IOException {
        memoryForRuns = 5 * LiveRun.BASE_BYTES / 2;
        serve("open");
        ScriptedPage first = open(ada, "spin");
        open(guest(), "spin").step(70).drop();
        cpu.letPass(SECOND);

        ScriptedPage third = open(guest(), "spin").step(1);
        ScriptedPage.until(() -> database.count("attempt") == 1);
        assertThat(first.step(1).tick()).isOne();
        assertThat(open(guest(), "spin").awaitMessage("closed")).contains("too many scenes open");

        var member = services.get(Accounts.class).signUp(new Registration("bea", "Bea", AccountForms.PASSWORD));
        assertThat(open(member, "spin").step(1).tick()).isOne();
        assertThat(third.awaitMessage("closed")).contains("make room for others");
        assertThat(runs.count()).isEqualTo(2);
    }

    @Test
    void aRunThatOutgrowsTheNodesMemoryIsTheOneThatEnds() throws IOException {
        memoryForRuns = 5 * LiveRun.BASE_BYTES;
        serve("open");
        ScriptedPage bystander = open(guest(), "spin");

        open(guest(), "spin").drop();
        cpu.letPass(SECOND);

        ScriptedPage large = open(ada, "fine").set("pieces", 5000);

        assertThat(large.awaitMessage("closed")).contains("short of memory");
        assertThat(bystander.step(1).tick()).isOne();
        assertThat(runs.count()).isEqualTo(2);
    }

    @Test
    void pausingLeavesTheQueue() throws IOException {
        serve("open", 1);
        ScriptedPage first = open(ada, "spin").press("play").awaitStatus("playing");
        ScriptedPage impatient = open(guest(), "spin").press("play").awaitStatus("waiting");

        impatient.press("pause").awaitStatus("ready");
        first.press("leave");
        cpu.letPass(SECOND);

        assertThat(scheduler.playing()).isZero();
        assertThat(scheduler.waiting()).isZero();
        assertThat(impatient.tick()).isZero();
    }

    @Test
    void aRunClosesFiveMinutesAfterLosingItsPage() {
        open(ada, "spin").step(10).drop();

        cpu.letPass(Duration.ofSeconds(299));
        assertThat(runs.count()).isOne();
        cpu.letPass(SECOND);
        assertThat(runs.count()).isZero();
    }

    @Test
    void aClosedRunCanBeCollected() {
        ScriptedPage page = open(ada, "spin").set("drive", 3).step(1).awaitGoal("turn", "done");
        var run = new WeakReference<>(runs.inUseBy(ada).orElseThrow());

        page.press("leave");
        page = null;

        ScriptedPage.until(() -> {
            cpu.letPass(SECOND);
            System.gc();
            return run.get() == null;
        });
        assertThat(runs.count()).isZero();
    }
}
