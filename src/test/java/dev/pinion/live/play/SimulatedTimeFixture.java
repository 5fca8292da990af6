package dev.pinion.live.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pinion.live.schedule.Cpu;
import dev.pinion.live.schedule.SimulatedCpu;
import dev.pinion.live.socket.ScriptedPage;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;

/** Time is simulated here, so a run advances only while a test lets time pass. */
abstract class SimulatedTimeFixture extends LiveFixture {
    static final Duration SECOND = Duration.ofSeconds(1);

    final SimulatedCpu cpu = new SimulatedCpu(() -> {
        assertThat(runs.trials.awaitJobs(Duration.ofSeconds(30))).isTrue();
        assertThat(runs.storage.awaitJobs(Duration.ofSeconds(30))).isTrue();
    });

    @Override
    Cpu cpu() {
        return cpu;
    }

    @Override
    void whileWaiting() {
        cpu.letPass(Duration.ZERO);
    }

    @Override
    void stopRuns() {
        var stopped = CompletableFuture.runAsync(runs::stop);
        ScriptedPage.until(() -> {
            cpu.letPass(SECOND);
            return stopped.isDone();
        });
    }
}
