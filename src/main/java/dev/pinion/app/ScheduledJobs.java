package dev.pinion.app;

import dev.pinion.account.AccountExpiry;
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

    ScheduledJobs(AccountExpiry expiry) {
        this.expiry = expiry;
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
