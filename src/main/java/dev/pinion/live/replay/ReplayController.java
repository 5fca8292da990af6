package dev.pinion.live.replay;

import dev.pinion.account.SignedIn;
import dev.pinion.live.protocol.Message;
import dev.pinion.progress.AttemptLookup;
import dev.pinion.progress.StoredAttempt;
import dev.pinion.refusal.RefusedException;
import java.security.Principal;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

/** Serves replays. Each is simulated on the thread of its request, so no live run waits for it. */
@RestController
class ReplayController {
    private static final int TIMEOUT_SECONDS = 20;

    /** So that replays leave half the processor to the students who are at work. */
    private final Semaphore turns =
            new Semaphore(Math.max(1, Runtime.getRuntime().availableProcessors() / 2), true);

    private final AttemptLookup archive;

    ReplayController(AttemptLookup archive) {
        this.archive = archive;
    }

    @GetMapping("/replays/{id}")
    ResponseEntity<Object> replay(@PathVariable long id, Principal principal) throws InterruptedException {
        StoredAttempt attempt =
                archive.find(SignedIn.account(principal).orElseThrow(), id).orElse(null);
        if (attempt == null) {
            return refusal(HttpStatus.NOT_FOUND, "This attempt is no longer kept, or is not yours to see.");
        }
        if (!turns.tryAcquire(TIMEOUT_SECONDS, TimeUnit.SECONDS)) {
            return refusal(HttpStatus.SERVICE_UNAVAILABLE, "The server is busy with other replays.");
        }
        try {
            return ResponseEntity.ok(ReplayBuilder.of(attempt));
        } finally {
            turns.release();
        }
    }

    @ExceptionHandler(RefusedException.class)
    ResponseEntity<Object> unplayable(RuntimeException cause) {
        return refusal(HttpStatus.CONFLICT, "It cannot be replayed. " + cause.getMessage());
    }

    private static ResponseEntity<Object> refusal(HttpStatus status, String message) {
        return ResponseEntity.status(status).body(new Message.Closed(message));
    }
}
