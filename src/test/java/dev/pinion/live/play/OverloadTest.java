package dev.pinion.live.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pinion.live.schedule.Processor;
import dev.pinion.live.schedule.SimulatedProcessor;
import dev.pinion.live.socket.ScriptedPage;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

/** Time is simulated here, so a run advances only while a test lets time pass. */
class OverloadTest extends LiveFixture {
    private static final Duration SECOND = Duration.ofSeconds(1);

    private final SimulatedProcessor processor = new SimulatedProcessor();

    @Override
    Processor processor() {
        return processor;
    }

    @Override
    void whileWaiting() {
        processor.letPass(Duration.ZERO);
    }

    @Override
    void stopRuns() {
        var stopped = CompletableFuture.runAsync(runs::stop);
        ScriptedPage.until(() -> {
            processor.letPass(SECOND);
            return stopped.isDone();
        });
    }

    @Test
    void pastCapacityRunsWaitInOrderAndStartByThemselves() throws IOException {
        serve("open", 1);
        ScriptedPage first = open(ada, "spin").press("play").awaitStatus("playing");
        ScriptedPage second = open(guest(), "spin").press("play").awaitStatus("waiting");
        ScriptedPage third = open(guest(), "spin").press("play").awaitStatus("waiting");

        processor.letPass(SECOND);
        assertThat(first.tick()).isEqualTo(60);
        assertThat(second.set("drive", 2).settle().tick()).isZero();

        first.press("pause");
        processor.letPass(SECOND);
        // It is let in during the first cycle, and its page gets a frame for every second tick.
        assertThat(second.tick()).isEqualTo(58);
        assertThat(third.tick()).isZero();

        second.drop();
        processor.letPass(SECOND);
        third.awaitStatus("playing");
    }

    @Test
    void pausingLeavesTheQueue() throws IOException {
        serve("open", 1);
        ScriptedPage first = open(ada, "spin").press("play").awaitStatus("playing");
        ScriptedPage impatient = open(guest(), "spin").press("play").awaitStatus("waiting");

        impatient.press("pause").awaitStatus("ready");
        first.press("leave");
        processor.letPass(SECOND);

        assertThat(scheduler.playing()).isZero();
        assertThat(scheduler.waiting()).isZero();
        assertThat(impatient.tick()).isZero();
    }

    @Test
    void aRunClosesFiveMinutesAfterLosingItsPage() {
        open(ada, "spin").step(10).drop();

        processor.letPass(Duration.ofSeconds(299));
        assertThat(runs.count()).isOne();
        processor.letPass(SECOND);
        assertThat(runs.count()).isZero();
    }

    @Test
    void aClosedRunCanBeCollected() {
        ScriptedPage page = open(ada, "spin").set("drive", 3).step(1).awaitGoal("turn", "done");
        var run = new WeakReference<>(runs.inUseBy(ada).orElseThrow());

        page.press("leave");
        page = null;

        ScriptedPage.until(() -> {
            processor.letPass(SECOND);
            System.gc();
            return run.get() == null;
        });
        assertThat(runs.count()).isZero();
    }
}
