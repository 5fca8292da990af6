package dev.pinion.app;

import dev.pinion.account.SignedOut;
import dev.pinion.catalog.Catalog;
import dev.pinion.progress.PacingWatch;
import dev.pinion.progress.ProgressEvents;
import dev.pinion.storage.ClusterBus;
import dev.pinion.storage.Postgres;
import org.springframework.beans.factory.SmartInitializingSingleton;
import org.springframework.boot.autoconfigure.condition.ConditionalOnBean;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/** Brings this server's pages, sockets and lessons up to date with what happened on another. */
@Component
@ConditionalOnBean(Postgres.class)
final class ClusterListener implements ClusterBus.Reader, SmartInitializingSingleton {
    private final ClusterBus bus;
    private final ProgressEvents progress;
    private final PacingWatch pacing;
    private final Catalog catalog;
    private final ApplicationEventPublisher events;

    ClusterListener(
            ClusterBus bus,
            ProgressEvents progress,
            PacingWatch pacing,
            Catalog catalog,
            ApplicationEventPublisher events) {
        this.bus = bus;
        this.progress = progress;
        this.pacing = pacing;
        this.catalog = catalog;
        this.events = events;
    }

    @Override
    public void afterSingletonsInstantiated() {
        bus.listen(this);
    }

    @Override
    public void read(String subject, String body) {
        ClusterEvent.named(subject).ifPresent(kind -> {
            switch (kind) {
                case PROGRESS -> progress.deliver(JsonMapper.shared().readValue(body, ProgressEvents.Changed.class));
                case PACING -> pacing.update();
                case SIGN_OUT -> events.publishEvent(JsonMapper.shared().readValue(body, SignedOut.class));
                case CATALOG -> catalog.refresh();
            }
        });
    }

    /** A lesson may have been published since the catalog was read, and before anyone here was listening. */
    @Override
    public void connected() {
        catalog.refresh();
    }
}
