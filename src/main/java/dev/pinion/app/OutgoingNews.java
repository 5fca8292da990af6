package dev.pinion.app;

import dev.pinion.catalog.CatalogChanged;
import dev.pinion.progress.ProgressEvents;
import dev.pinion.school.SignedOut;
import dev.pinion.storage.Noticeboard;
import org.springframework.context.event.EventListener;
import tools.jackson.databind.json.JsonMapper;

/** Posts the events that the other servers on this database must act on: see {@link IncomingNews}. */
final class OutgoingNews {
    private final Noticeboard board;

    OutgoingNews(Noticeboard board) {
        this.board = board;
    }

    @EventListener({ProgressEvents.Changed.class, SignedOut.class, CatalogChanged.class})
    void post(Object event) {
        board.post(event.getClass().getName(), JsonMapper.shared().writeValueAsString(event));
    }
}
