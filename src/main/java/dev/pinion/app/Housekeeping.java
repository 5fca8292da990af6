package dev.pinion.app;

import dev.pinion.school.Expiry;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.annotation.Configuration;
import org.springframework.scheduling.annotation.EnableScheduling;
import org.springframework.scheduling.annotation.Scheduled;

/** What the site does by the clock. */
@Configuration(proxyBeanMethods = false)
@EnableScheduling
class Housekeeping {
    private static final Logger LOG = LoggerFactory.getLogger(Housekeeping.class);

    private final Expiry expiry;

    Housekeeping(Expiry expiry) {
        this.expiry = expiry;
    }

    @Scheduled(initialDelay = 5, fixedDelay = 60, timeUnit = TimeUnit.MINUTES)
    void expire() {
        int guests = expiry.sweep();
        if (guests > 0) {
            LOG.info("Abandoned guests deleted: {}", guests);
        }
    }
}
