package dev.pinion.catalog;

import dev.pinion.source.Diagnostic;
import dev.pinion.source.Diagnostics;
import dev.pinion.source.Position;
import jakarta.annotation.PreDestroy;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Service;

/**
 * Proves the lessons that are being served again after the engine has changed, one at a time and on one thread. It only
 * records what it finds: a lesson that fails stays up. What is left to do is read from the database, so a restart
 * loses only the proof that was under way.
 */
@Service
class Reprover {
    private static final Logger LOG = LoggerFactory.getLogger(Reprover.class);

    /** Later rounds find nothing to do, unless the database failed in an earlier one or a file has come back. */
    private static final int PERIOD_MINUTES = 5;

    private static final Duration STOP_CHECK = Duration.ofMillis(200);

    private final Catalog catalog;
    private final RevisionStore store;
    private final Set<String> logged = new HashSet<>();
    private final ScheduledExecutorService thread = Executors.newSingleThreadScheduledExecutor(
            Thread.ofPlatform().name("reprover").daemon().factory());

    Reprover(Catalog catalog, RevisionStore store) {
        this.catalog = catalog;
        this.store = store;
    }

    @EventListener(ApplicationReadyEvent.class)
    void start() {
        var unused = thread.scheduleWithFixedDelay(this::tryRound, 0, PERIOD_MINUTES, TimeUnit.MINUTES);
    }

    @PreDestroy
    void stop() {
        thread.shutdown();
    }

    /** Each node takes the lessons in an order of its own, and skips those that another has done, so they share the work. */
    void round() {
        List<String> revisions = new ArrayList<>(catalog.ownRevisions());
        Collections.shuffle(revisions);
        for (String revision : revisions) {
            if (!thread.isShutdown() && store.awaitsProof(revision)) {
                store.snapshot(revision)
                        .flatMap(snapshot -> findings(revision, snapshot))
                        .ifPresent(found -> record(revision, found));
            }
            if (thread.isShutdown()) {
                return;
            }
            logIfFailed(revision);
        }
    }

    private void tryRound() {
        try {
            round();
        } catch (Throwable failure) {
            if (!thread.isShutdown()) {
                LOG.error("Could not prove the lessons again; the next try is in {} minutes", PERIOD_MINUTES, failure);
            }
        }
    }

    /** Empty if the server stops first. */
    private Optional<List<Diagnostic>> findings(String revision, LessonSnapshot snapshot) {
        LOG.info("Proving '{}' on this release's physics", snapshot.name());
        var reading = new Diagnostics();
        Optional<Revision> read = snapshot.read(reading);
        if (read.isEmpty()) {
            return Optional.of(reading.all());
        }
        var proof = new Proof(revision, read.get().lesson(), 1, step -> {});
        while (!proof.isDone()) {
            if (thread.isShutdown()) {
                proof.cancel();
                return Optional.empty();
            }
            proof.await(STOP_CHECK);
        }
        try {
            return Optional.of(proof.findings());
        } catch (CompletionException failure) {
            // It would fail in the same way in every round.
            LOG.error("The proof of '{}' broke down", snapshot.name(), failure);
            return Optional.of(List.of(new Diagnostic(
                    Diagnostic.Severity.ERROR,
                    Position.startOf(snapshot.name()),
                    "the check failed on the server, whose log says why")));
        }
    }

    private void record(String revision, List<Diagnostic> findings) {
        List<Diagnostic> errors = findings.stream().filter(Diagnostic::isError).toList();
        if (errors.isEmpty()) {
            store.markProved(revision);
        } else {
            store.markFailed(revision, errors);
        }
    }

    /** Once after each start, whichever node or start found it. */
    private void logIfFailed(String revision) {
        List<Diagnostic> errors = store.proofErrors(revision);
        if (!errors.isEmpty() && logged.add(revision)) {
            LOG.warn(
                    "{} no longer passes since the upgrade",
                    errors.getFirst().position().file());
            errors.forEach(error -> LOG.warn("{}", error));
        }
    }
}
