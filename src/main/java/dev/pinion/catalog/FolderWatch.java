package dev.pinion.catalog;

import jakarta.annotation.PreDestroy;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Service;

/**
 * Has the catalog look at its folder while the site runs. It polls, because the system's own notices of change do not
 * come from network drives or from many containers' mounts.
 */
@Service
class FolderWatch {
    private static final Logger LOG = LoggerFactory.getLogger(FolderWatch.class);
    private static final int PERIOD_MILLIS = 400;

    private final Catalog catalog;
    private final ScheduledExecutorService thread = Executors.newSingleThreadScheduledExecutor(
            Thread.ofPlatform().name("lessons-folder").daemon().factory());

    FolderWatch(Catalog catalog) {
        this.catalog = catalog;
    }

    @EventListener(ApplicationReadyEvent.class)
    void start() {
        var unused = thread.scheduleWithFixedDelay(this::look, PERIOD_MILLIS, PERIOD_MILLIS, TimeUnit.MILLISECONDS);
    }

    @PreDestroy
    void stop() {
        thread.shutdown();
    }

    private void look() {
        try {
            catalog.lookAtFolder();
        } catch (Throwable failure) {
            LOG.error("Could not look at the lessons folder", failure);
        }
    }
}
