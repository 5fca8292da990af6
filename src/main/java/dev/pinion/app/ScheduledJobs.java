package dev.pinion.app;

import dev.pinion.account.AccountExpiry;
import dev.pinion.storage.DailyBackups;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.annotation.Configuration;
import org.springframework.scheduling.annotation.EnableScheduling;
import org.springframework.scheduling.annotation.Scheduled;

/** What the site does by the clock. */
@Configuration(proxyBeanMethods = false)
@EnableScheduling
class ScheduledJobs {
    private static final Logger LOG = LoggerFactory.getLogger(ScheduledJobs.class);

    private final AccountExpiry expiry;
    private final Optional<DailyBackups> backups;

    ScheduledJobs(AccountExpiry expiry, Optional<DailyBackups> backups) {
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
    }

    @Scheduled(initialDelay = 5, fixedDelay = 60, timeUnit = TimeUnit.MINUTES)
    void expire() {
        int guests = expiry.sweep();
        if (guests > 0) {
            LOG.info("Abandoned guests deleted: {}", guests);
        }
    }
}
