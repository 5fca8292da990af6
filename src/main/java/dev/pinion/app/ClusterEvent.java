package dev.pinion.app;

import dev.pinion.account.SignedOut;
import dev.pinion.catalog.CatalogChanged;
import dev.pinion.progress.PacingChanged;
import dev.pinion.progress.ProgressEvents;
import java.util.Optional;
import java.util.stream.Stream;

/** The events that the other servers on a database must act on, and the subject under which each travels. */
enum ClusterEvent {
    PROGRESS("progress", ProgressEvents.Changed.class),
    PACING("pacing", PacingChanged.class),
    SIGN_OUT("sign-out", SignedOut.class),
    CATALOG("catalog", CatalogChanged.class);

    final String subject;
    final Class<?> type;

    ClusterEvent(String subject, Class<?> type) {
        this.subject = subject;
        this.type = type;
    }

    static ClusterEvent of(Object event) {
        return Stream.of(values())
                .filter(kind -> kind.type.isInstance(event))
                .findAny()
                .orElseThrow();
    }

    static Optional<ClusterEvent> named(String subject) {
        return Stream.of(values()).filter(kind -> kind.subject.equals(subject)).findAny();
    }
}
