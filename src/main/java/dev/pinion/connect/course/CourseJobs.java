package dev.pinion.connect.course;

import dev.pinion.connect.RemoteCalls;
import dev.pinion.connect.lti.Lms;
import dev.pinion.connect.lti.LmsStore;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.DisposableBean;
import org.springframework.stereotype.Component;

/** Sends scores and reads rosters in the background. Each LMS has a thread for each while it has work, so one that hangs holds up no other. */
@Component
public class CourseJobs implements DisposableBean {
    private static final Logger LOG = LoggerFactory.getLogger(CourseJobs.class);

    /** For a call under way to finish. One that does not is made again after the restart. */
    private static final Duration TIME_TO_STOP = Duration.ofSeconds(2);

    private final LmsStore store;
    private final CourseLinks links;
    private final ScoreSender sender;
    private final RosterSync rosters;
    private final RemoteCalls calls;
    private final Set<String> busy = ConcurrentHashMap.newKeySet();
    private final ExecutorService threads = Executors.newCachedThreadPool(
            Thread.ofPlatform().name("lms-", 1).daemon().factory());

    CourseJobs(LmsStore store, CourseLinks links, ScoreSender sender, RosterSync rosters, RemoteCalls calls) {
        this.store = store;
        this.links = links;
        this.sender = sender;
        this.rosters = rosters;
        this.calls = calls;
    }

    /** Starts whatever is due, and returns at once. */
    public void poll() {
        for (Lms lms : store.all()) {
            if (lms.connection().active()) {
                start("scores of connection " + lms.id(), () -> sendScores(lms));
                start("rosters of connection " + lms.id(), () -> rosters.readNext(lms));
            }
        }
    }

    void sendScores(Lms lms) {
        links.noticeEdits(lms);
        sender.sendDue(lms, threads::isShutdown);
    }

    private void start(String job, Runnable work) {
        if (busy.add(job)) {
            threads.execute(() -> {
                try {
                    work.run();
                } catch (RuntimeException failure) {
                    LOG.warn("The {} will be tried again", job, failure);
                } finally {
                    busy.remove(job);
                }
            });
        }
    }

    /** A call that hangs is broken off while the database is still open, so that its score is free at the next start. */
    @Override
    public void destroy() throws InterruptedException {
        threads.shutdown();
        if (!threads.awaitTermination(TIME_TO_STOP.toMillis(), TimeUnit.MILLISECONDS)) {
            calls.destroy();
            threads.awaitTermination(TIME_TO_STOP.toMillis(), TimeUnit.MILLISECONDS);
        }
    }
}
