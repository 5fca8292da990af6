package dev.pinion.app;

import dev.pinion.account.AccountExpiry;
import dev.pinion.connect.Tickets;
import dev.pinion.connect.course.CourseJobs;
import dev.pinion.progress.PacingWatch;
import dev.pinion.storage.DailyBackups;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.annotation.Configuration;
import org.springframework.dao.DataAccessException;
import org.springframework.scheduling.annotation.EnableScheduling;
import org.springframework.scheduling.annotation.Scheduled;

/** What the site does by the clock. */
@Configuration(proxyBeanMethods = false)
@EnableScheduling
class ScheduledJobs {
    private static final Logger LOG = LoggerFactory.getLogger(ScheduledJobs.class);

    private final AccountExpiry expiry;
    private final Tickets tickets;
    private final CourseJobs courses;
    private final PacingWatch pacing;
    private final Optional<DailyBackups> backups;

    ScheduledJobs(
            AccountExpiry expiry,
            Optional<DailyBackups> backups,
            Tickets tickets,
            CourseJobs courses,
            PacingWatch pacing) {
        this.pacing = pacing;
        this.tickets = tickets;
        this.courses = courses;
        this.expiry = expiry;
        this.backups = backups;
    }

    /** Often, because a school's server may be on only during lessons. */
    @Scheduled(initialDelay = 1, fixedDelay = 10, timeUnit = TimeUnit.MINUTES)
    void backUp() {
        backups.ifPresent(DailyBackups::update);
    }

    @Scheduled(initialDelay = 1, fixedDelay = 1, timeUnit = TimeUnit.MINUTES)
    void endSignIns() {
        expiry.endSignIns();
        tickets.sweep();
    }

    @Scheduled(initialDelay = 1, fixedDelay = 1, timeUnit = TimeUnit.SECONDS)
    void serveLmsCourses() {
        poll(courses::poll);
    }

    @Scheduled(initialDelay = 1, fixedDelay = 1, timeUnit = TimeUnit.SECONDS)
    void followPacing() {
        poll(pacing::update);
    }

    @Scheduled(initialDelay = 5, fixedDelay = 60, timeUnit = TimeUnit.MINUTES)
    void expire() {
        int guests = expiry.sweep();
        if (guests > 0) {
            LOG.info("Abandoned guests deleted: {}", guests);
        }
    }

    private static void poll(Runnable job) {
        try {
            job.run();
        } catch (DataAccessException unreachable) {
            // The health check and every page report that, and a line each second would bury their causes.
            LOG.debug("Could not reach the database", unreachable);
        }
    }
}
