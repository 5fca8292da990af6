package dev.pinion.app;

import static java.util.Objects.requireNonNull;

import dev.pinion.live.schedule.Scheduler;
import dev.pinion.storage.Database;
import dev.pinion.storage.H2File;
import java.util.Optional;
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
    private final Database storage;

    HealthController(DataSource dataSource, Scheduler scheduler, Database storage) {
        this.storage = storage;
        this.scheduler = scheduler;
        database = new DataSourceHealthIndicator(dataSource);
    }

    @GetMapping("/health")
    ResponseEntity<String> health() {
        Optional<String> problem = problem();
        return ResponseEntity.status(problem.isEmpty() ? HttpStatus.OK : HttpStatus.SERVICE_UNAVAILABLE)
                .contentType(MediaType.TEXT_PLAIN)
                .body(problem.orElse("ok") + "\n");
    }

    private Optional<String> problem() {
        // The database may still answer, though it can store nothing.
        if (storage instanceof H2File file && file.isDiskFull()) {
            return Optional.of("The disk is full.");
        }
        if (!databaseAnswers()) {
            return Optional.of("The database does not answer.");
        }
        return scheduler.stuckWorkers().stream()
                .findFirst()
                .map("The thread %s, which runs scenes, is stuck."::formatted);
    }

    private boolean databaseAnswers() {
        return CompletableFuture.supplyAsync(
                        () -> Status.UP.equals(requireNonNull(database.health()).getStatus()),
                        Thread::startVirtualThread)
                .completeOnTimeout(false, TIMEOUT_SECONDS, TimeUnit.SECONDS)
                .join();
    }
}
