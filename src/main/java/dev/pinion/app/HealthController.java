package dev.pinion.app;

import static java.util.Objects.requireNonNull;

import dev.pinion.live.schedule.Scheduler;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import javax.sql.DataSource;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.boot.health.contributor.Status;
import org.springframework.boot.jdbc.health.DataSourceHealthIndicator;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

/** {@code /health}. Actuator's own answers in JSON and waits as long as the pool does, where monitors are promised {@code ok} within seconds. */
@RestController
class HealthController {
    private static final int TIMEOUT_SECONDS = 3;

    private final HealthIndicator database;
    private final Scheduler scheduler;

    HealthController(DataSource dataSource, Scheduler scheduler) {
        this.scheduler = scheduler;
        database = new DataSourceHealthIndicator(dataSource);
    }

    @GetMapping("/health")
    ResponseEntity<String> health() {
        boolean up = CompletableFuture.supplyAsync(
                        () -> Status.UP.equals(requireNonNull(database.health()).getStatus()),
                        Thread::startVirtualThread)
                .completeOnTimeout(false, TIMEOUT_SECONDS, TimeUnit.SECONDS)
                .join();
        List<String> stuck = scheduler.stuckWorkers();
        String problem = !up
                ? "The database does not answer."
                : stuck.isEmpty() ? "" : "A thread that runs scenes is stuck: " + String.join(", ", stuck) + ".";
        return ResponseEntity.status(problem.isEmpty() ? HttpStatus.OK : HttpStatus.SERVICE_UNAVAILABLE)
                .contentType(MediaType.TEXT_PLAIN)
                .body((problem.isEmpty() ? "ok" : problem) + "\n");
    }
}
