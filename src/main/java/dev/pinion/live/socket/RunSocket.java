package dev.pinion.live.socket;

import dev.pinion.account.Account;
import dev.pinion.live.play.LiveRun;
import dev.pinion.live.play.LiveRuns;
import dev.pinion.live.play.RateLimit;
import dev.pinion.live.protocol.Message;
import dev.pinion.live.protocol.Outbox;
import dev.pinion.live.protocol.Request;
import dev.pinion.refusal.RefusedException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The page at the other end of one socket. It gets one run, and loses the socket if it breaks the protocol. */
final class RunSocket {
    private static final Logger LOG = LoggerFactory.getLogger(RunSocket.class);

    private final Account student;
    private final Outbox outbox;
    private final LiveRuns runs;
    private final RateLimit rate = new RateLimit(System.nanoTime());
    private volatile @Nullable LiveRun run;
    private volatile boolean gone;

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
        if (!rate.allows(System.nanoTime()) || (current != null && current.swamped())) {
            dismiss("This page sent too much too quickly, so its scene was stopped.");
            return;
        }
        Request request = Request.parse(json).orElse(null);
        if (request == Request.Action.PING) {
            outbox.post(new Message.Pong());
        } else if (request instanceof Request.Open open && current == null) {
            open(open);
        } else if (request == null || request instanceof Request.Open) {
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
