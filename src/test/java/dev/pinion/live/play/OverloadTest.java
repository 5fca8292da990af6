package dev.pinion.live.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.pinion.live.socket.ScriptedPage;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class OverloadTest extends LiveFixture {
    @Test
    void pastCapacityRunsWaitInOrderAndStartByThemselves() throws IOException {
        serve("open", 1);
        ScriptedPage first = open(ada, "spin").press("play").awaitStatus("playing");
        ScriptedPage second = open(guest(), "spin").press("play").awaitStatus("waiting");
        ScriptedPage third = open(guest(), "spin").press("play").awaitStatus("waiting");
        ScriptedPage.until(() -> first.tick() > 10);

        assertThat(second.set("drive", 2).settle().tick()).isZero();

        first.press("pause");
        ScriptedPage.until(() -> second.tick() > 10);
        assertThat(third.settle().tick()).isZero();

        second.drop();
        third.awaitStatus("playing");
    }

    @Test
    void pausingLeavesTheQueue() throws IOException {
        serve("open", 1);
        ScriptedPage first = open(ada, "spin").press("play").awaitStatus("playing");
        ScriptedPage impatient = open(guest(), "spin").press("play").awaitStatus("waiting");

        impatient.press("pause").awaitStatus("ready");
        first.press("leave");

        ScriptedPage.until(() -> scheduler.playing() == 0);
        assertThat(scheduler.waiting()).isZero();
        assertThat(impatient.settle().tick()).isZero();
    }

    @Test
    void aRunClosesFiveMinutesAfterLosingItsPage() {
        open(ada, "spin").step(10).drop();
        ScriptedPage.until(() -> alarms.containsKey(Duration.ofMinutes(5)));
        assertThat(runs.count()).isOne();

        alarms.get(Duration.ofMinutes(5)).run();

        ScriptedPage.until(() -> runs.count() == 0);
    }

    @Test
    void aClosedRunCanBeCollected() {
        ScriptedPage page = open(ada, "spin").set("drive", 3).press("play").awaitGoal("turn", "done");
        var run = new WeakReference<>(runs.inUseBy(ada).orElseThrow());

        page.press("leave");
        page = null;

        await().atMost(Duration.ofSeconds(30)).until(() -> {
            alarms.clear();
            System.gc();
            return run.get() == null;
        });
        assertThat(runs.count()).isZero();
    }
}
