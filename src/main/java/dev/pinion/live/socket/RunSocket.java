package dev.pinion.live.socket;

import dev.pinion.account.Account;
import dev.pinion.live.play.LiveRun;
import dev.pinion.live.play.LiveRuns;
import dev.pinion.live.protocol.Message;
import dev.pinion.live.protocol.Outbox;
import dev.pinion.live.protocol.Request;
import dev.pinion.refusal.RefusedException;
import io.github.bucket4j.Bucket;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The server's end of one page's socket. It gets one run, and loses the socket if it breaks the protocol. */
final class RunSocket {
    private static final Logger LOG = LoggerFactory.getLogger(RunSocket.class);

    /** A page sends about 33 a second for each finger that is dragging something. */
    private static final int REQUESTS_PER_SECOND = 120;

    /** After a stall in the network, this many arrive at once. */
    private static final int BURST = 5 * REQUESTS_PER_SECOND;

    private final Account student;
    private final Outbox outbox;
    private final LiveRuns runs;
    private final Bucket rate = Bucket.builder()
            .addLimit(limit -> limit.capacity(BURST).refillGreedy(REQUESTS_PER_SECOND, Duration.ofSeconds(1)))
            .withNanosecondPrecision()
            .build();
    private volatile @Nullable LiveRun run;
    private volatile boolean gone;

    /** Only a teacher's preview may ask for a solution, which is costly and tells of goals that are still hidden. */
    private volatile boolean preview;

    RunSocket(Account student, Outbox outbox, LiveRuns runs) {
        this.student = student;
        this.outbox = outbox;
        this.runs = runs;
    }

    void receive(String json) {
        if (gone) {
            return;
        }
        LiveRun current = run;
        if (!rate.tryConsume(1) || (current != null && current.backlog() > 2 * BURST)) {
            dismiss("This page sent too much too quickly, so its scene was stopped.");
            return;
        }
        Request request = Request.parse(json).orElse(null);
        if (request instanceof Request.Ping) {
            outbox.post(new Message.Pong());
        } else if (request instanceof Request.Open open && current == null) {
            open(open);
        } else if (request == null
                || request instanceof Request.Open
                || (request instanceof Request.AsSolution && !preview)) {
            dismiss("The server did not understand this page. Reload it.");
        } else if (current != null) {
            current.submit(outbox, request);
        }
    }

    void dropped() {
        gone = true;
        LiveRun current = run;
        if (current != null) {
            current.detach(outbox);
        }
    }

    private void open(Request.Open request) {
        try {
            LiveRun opened = runs.open(student, request).orElse(null);
            if (opened == null) {
                dismiss("This scene is no longer here. Reload the page.");
                return;
            }
            preview = !request.preview().isEmpty();
            opened.attach(outbox);
            run = opened;
            if (gone) {
                // The socket closed on another thread, too early to find the run.
                dropped();
            }
        } catch (RefusedException refused) {
            dismiss(refused.getMessage());
        } catch (RuntimeException failure) {
            LOG.error("Could not open a run for account {}", student.id(), failure);
            dismiss("The server could not set up this scene.");
        }
    }

    private void dismiss(String reason) {
        outbox.close(reason);
        dropped();
    }
}
