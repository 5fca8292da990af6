package dev.pinion.app;

import dev.pinion.account.SignedOut;
import dev.pinion.catalog.CatalogChanged;
import dev.pinion.progress.PacingChanged;
import dev.pinion.progress.ProgressEvents;
import dev.pinion.storage.ClusterBus;
import org.springframework.context.event.EventListener;
import tools.jackson.databind.json.JsonMapper;

/** Posts the events that the other servers on this database must act on: see {@link ClusterListener}. */
final class ClusterPublisher {
    private final ClusterBus bus;

    ClusterPublisher(ClusterBus bus) {
        this.bus = bus;
    }

    @EventListener({ProgressEvents.Changed.class, PacingChanged.class, SignedOut.class, CatalogChanged.class})
    void post(Object event) {
        bus.post(ClusterEvent.of(event).subject, JsonMapper.shared().writeValueAsString(event));
    }
}
