package dev.pinion.progress;

import dev.pinion.account.Account;
import java.util.List;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/** Tells a student's open pages and runs that their progress has changed, once the change is committed. */
@Service
public class ProgressEvents {
    private static final Logger LOG = LoggerFactory.getLogger(ProgressEvents.class);

    /** Something happened at this step. Read it again to learn what. */
    public record Change(String lessonId, String stepId) {}

    /** Published as a Spring event inside the change's transaction, so that other servers can be told. */
    public record Changed(long student, Change change) {}

    /** Closing it ends the listening. */
    public interface Subscription extends AutoCloseable {
        @Override
        void close();
    }

    private final ConcurrentMap<Long, List<Consumer<Change>>> listeners = new ConcurrentHashMap<>();
    private final ApplicationEventPublisher events;

    ProgressEvents(ApplicationEventPublisher events) {
        this.events = events;
    }

    /** The listener runs on the thread that made the change, so it should only hand the news on. */
    public Subscription listen(Account student, Consumer<Change> listener) {
        listeners.merge(
                student.id(),
                List.of(listener),
                (old, added) -> Stream.concat(old.stream(), added.stream()).toList());
        return () -> listeners.computeIfPresent(student.id(), (id, old) -> {
            var rest = old.stream().filter(other -> !other.equals(listener)).toList();
            return rest.isEmpty() ? null : rest;
        });
    }

    /** Tells this server's listeners of a change that is already committed. */
    public void deliver(Changed changed) {
        for (Consumer<Change> listener : listeners.getOrDefault(changed.student(), List.of())) {
            try {
                listener.accept(changed.change());
            } catch (RuntimeException failure) {
                // The change is stored, so one broken page must not fail the caller or the other pages.
                LOG.warn("A listener failed on {}", changed.change(), failure);
            }
        }
    }

    void publishAfterCommit(long student, Change change) {
        var changed = new Changed(student, change);
        events.publishEvent(changed);
        TransactionSynchronizationManager.registerSynchronization(new TransactionSynchronization() {
            @Override
            public void afterCommit() {
                deliver(changed);
            }
        });
    }
}
