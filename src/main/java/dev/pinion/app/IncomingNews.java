package dev.pinion.app;

import dev.pinion.catalog.Catalog;
import dev.pinion.catalog.CatalogChanged;
import dev.pinion.progress.ProgressEvents;
import dev.pinion.school.SignedOut;
import dev.pinion.storage.Noticeboard;
import dev.pinion.storage.Postgres;
import org.springframework.beans.factory.SmartInitializingSingleton;
import org.springframework.boot.autoconfigure.condition.ConditionalOnBean;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/** Brings this server's pages, sockets and lessons up to date with what happened on another. */
@Component
@ConditionalOnBean(Postgres.class)
final class IncomingNews implements Noticeboard.Reader, SmartInitializingSingleton {
    private final Noticeboard board;
    private final ProgressEvents progress;
    private final Catalog catalog;
    private final ApplicationEventPublisher events;

    IncomingNews(Noticeboard board, ProgressEvents progress, Catalog catalog, ApplicationEventPublisher events) {
        this.board = board;
        this.progress = progress;
        this.catalog = catalog;
        this.events = events;
    }

    @Override
    public void afterSingletonsInstantiated() {
        board.listen(this);
    }

    @Override
    public void read(String subject, String body) {
        if (subject.equals(ProgressEvents.Changed.class.getName())) {
            progress.deliver(JsonMapper.shared().readValue(body, ProgressEvents.Changed.class));
        } else if (subject.equals(SignedOut.class.getName())) {
            events.publishEvent(JsonMapper.shared().readValue(body, SignedOut.class));
        } else if (subject.equals(CatalogChanged.class.getName())) {
            catalog.refresh();
        }
    }

    /** A lesson may have been published since the catalog was read, and before anyone here was listening. */
    @Override
    public void connected() {
        catalog.refresh();
    }
}
