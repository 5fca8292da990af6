package dev.pinion.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.io.IOException;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RestController;

/** Health for anyone, and metrics for whoever has the token. Behind a proxy, an address would prove nothing. */
@RestController
class Monitoring {
    private static final String TEXT = "text/plain;charset=UTF-8";
    private static final String PROMETHEUS = "text/plain;version=0.0.4;charset=UTF-8";
    private static final int TIMEOUT_SECONDS = 3;

    private final JdbcClient jdbc;
    private final PrometheusMeterRegistry meters;
    private final byte[] authorization;

    Monitoring(JdbcClient jdbc, PrometheusMeterRegistry meters, @Value("${pinion.data}") String data)
            throws IOException {
        this.jdbc = jdbc;
        this.meters = meters;
        authorization = ("Bearer " + new DataFolder(Path.of(data)).metricsToken()).getBytes(UTF_8);
    }

    /** A load balancer wants its answer sooner than the pool gives up. */
    @GetMapping("/health")
    ResponseEntity<String> health() {
        boolean up = CompletableFuture.supplyAsync(
                        () -> jdbc.sql("select true").query(Boolean.class).single(), Thread::startVirtualThread)
                .exceptionally(failure -> false)
                .completeOnTimeout(false, TIMEOUT_SECONDS, TimeUnit.SECONDS)
                .join();
        return up
                ? reply(HttpStatus.OK).body("ok\n")
                : reply(HttpStatus.SERVICE_UNAVAILABLE).body("The database does not answer.\n");
    }

    @GetMapping("/metrics")
    ResponseEntity<String> metrics(@RequestHeader(name = HttpHeaders.AUTHORIZATION, defaultValue = "") String offered) {
        if (!MessageDigest.isEqual(authorization, offered.getBytes(UTF_8))) {
            return reply(HttpStatus.UNAUTHORIZED)
                    .header(HttpHeaders.WWW_AUTHENTICATE, "Bearer")
                    .body("This needs the bearer token from the file metrics-token in the data folder.\n");
        }
        return ResponseEntity.ok().header(HttpHeaders.CONTENT_TYPE, PROMETHEUS).body(meters.scrape());
    }

    private static ResponseEntity.BodyBuilder reply(HttpStatus status) {
        return ResponseEntity.status(status).header(HttpHeaders.CONTENT_TYPE, TEXT);
    }
}
