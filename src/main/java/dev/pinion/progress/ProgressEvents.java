package dev.pinion.progress;

import dev.pinion.storage.DeferredCommits;
import java.util.List;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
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

    /** Something happened at this step, or to the whole lesson if the id is empty. Read it again to learn what. */
    public record Change(String lessonId, String stepId) {
        /** For what bears on every lesson's score. */
        public static final Change ALL_LESSONS = new Change("", "");

        /** A teacher's comment came, went or was read. No lesson can have this id. */
        public static final Change COMMENTS = new Change("#comments", "");
    }

    /** Published as a Spring event inside the change's transaction, so that other servers can be told. */
    public record Changed(long student, Change change) {}

    /** One listener to one student. Closing it ends the listening. */
    public final class Subscription implements AutoCloseable {
        private final long student;
        private final Consumer<Change> listener;
        private volatile @Nullable Thread writer;

        private Subscription(long student, Consumer<Change> listener) {
            this.student = student;
            this.listener = listener;
        }

        /** Makes a write that this listener need not hear of, since the write returns what it committed. */
        public <T> T unheard(Supplier<T> write) {
            writer = Thread.currentThread();
            try {
                return write.get();
            } finally {
                writer = null;
            }
        }

        @Override
        public void close() {
            subscriptions.computeIfPresent(student, (id, old) -> {
                var rest = old.stream().filter(other -> other != this).toList();
                return rest.isEmpty() ? null : rest;
            });
        }
    }

    private final ConcurrentMap<Long, List<Subscription>> subscriptions = new ConcurrentHashMap<>();
    private final ApplicationEventPublisher events;

    ProgressEvents(ApplicationEventPublisher events) {
        this.events = events;
    }

    Subscription listen(long student, Consumer<Change> listener) {
        var subscription = new Subscription(student, listener);
        subscriptions.merge(
                student,
                List.of(subscription),
                (old, added) -> Stream.concat(old.stream(), added.stream()).toList());
        return subscription;
    }

    /** Tells this server's listeners of a change that is already committed. */
    public void deliver(Changed changed) {
        for (Subscription subscription : subscriptions.getOrDefault(changed.student(), List.of())) {
            if (subscription.writer != Thread.currentThread()) {
                DeferredCommits.afterWrite(() -> tell(subscription, changed.change()));
            }
        }
    }

    private static void tell(Subscription subscription, Change change) {
        try {
            subscription.listener.accept(change);
        } catch (RuntimeException failure) {
            // The change is stored, so one broken page must not fail the caller or the other pages.
            LOG.warn("A listener failed on {}", change, failure);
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
