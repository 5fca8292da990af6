package dev.pinion.app;

import static java.util.Objects.requireNonNull;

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

    HealthController(DataSource dataSource) {
        database = new DataSourceHealthIndicator(dataSource);
    }

    @GetMapping("/health")
    ResponseEntity<String> health() {
        boolean up = CompletableFuture.supplyAsync(
                        () -> Status.UP.equals(requireNonNull(database.health()).getStatus()),
                        Thread::startVirtualThread)
                .completeOnTimeout(false, TIMEOUT_SECONDS, TimeUnit.SECONDS)
                .join();
        return ResponseEntity.status(up ? HttpStatus.OK : HttpStatus.SERVICE_UNAVAILABLE)
                .contentType(MediaType.TEXT_PLAIN)
                .body(up ? "ok\n" : "The database does not answer.\n");
    }
}
