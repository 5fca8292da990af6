package dev.pinion.progress;

import dev.pinion.account.Account;
import jakarta.annotation.PostConstruct;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Service;

/**
 * Keeps every student's pacing in memory, and tells their sockets and runs when it changes. It compares one reading of
 * the database with the last, so the end of a lesson, a new member and a deleted class need no event of their own.
 */
@Service
public class PacingWatch {

    private static final Logger LOG = LoggerFactory.getLogger(PacingWatch.class);

    /** Closing it ends the listening. */
    public final class Subscription implements AutoCloseable {
        private final long student;
        private final Runnable listener;

        private Subscription(long student, Runnable listener) {
            this.student = student;
            this.listener = listener;
        }

        @Override
        public void close() {
            subscriptions.remove(this);
        }
    }

    private final PacingStore store;
    private final Set<Subscription> subscriptions = ConcurrentHashMap.newKeySet();
    private volatile Map<Long, Pacing> byStudent = Map.of();

    PacingWatch(PacingStore store) {
        this.store = store;
    }

    /** As of the latest reading. It never waits. */
    public Pacing of(Account student) {
        return byStudent.getOrDefault(student.id(), Pacing.NONE);
    }

    /** The listener runs on the thread that made the reading, so it should only hand the news on. */
    public Subscription listen(Account student, Runnable listener) {
        var subscription = new Subscription(student.id(), listener);
        subscriptions.add(subscription);
        return subscription;
    }

    /** Call it after a change, and every second. */
    @PostConstruct
    public synchronized void update() {
        Map<Long, Pacing> before = byStudent;
        Map<Long, Pacing> now = store.ofAllStudents();
        byStudent = now;
        for (Subscription subscription : subscriptions) {
            if (!Objects.equals(before.get(subscription.student), now.get(subscription.student))) {
                try {
                    subscription.listener.run();
                } catch (RuntimeException failure) {
                    LOG.warn("A page could not be told of its class's pacing", failure);
                }
            }
        }
    }
}
