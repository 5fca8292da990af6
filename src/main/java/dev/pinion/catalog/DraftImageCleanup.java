package dev.pinion.catalog;

import java.time.Clock;
import java.time.Duration;
import java.time.ZoneOffset;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Frees the images that neither a draft's text nor its history names. A published revision holds on to its own. */
@Component
class DraftImageCleanup {
    /** Until a draft has been left alone this long, an undo or a browser's unsaved text may yet bring an image back. */
    private static final Duration GRACE = Duration.ofDays(7);

    private final DraftStore store;
    private final DraftImages images;
    private final Clock clock;

    DraftImageCleanup(DraftStore store, DraftImages images, Clock clock) {
        this.store = store;
        this.images = images;
        this.clock = clock;
    }

    @Scheduled(initialDelay = 10, fixedDelay = 24 * 60, timeUnit = TimeUnit.MINUTES)
    void sweep() {
        images.draftsUntouchedSince(clock.instant().minus(GRACE).atOffset(ZoneOffset.UTC))
                .forEach(id -> store.find(id).ifPresent(this::freeUnused));
        images.deleteOrphans();
    }

    private void freeUnused(Draft draft) {
        Set<String> unused = new HashSet<>(images.sizes(draft.id()).keySet());
        Stream<String> past =
                store.history(draft).stream().flatMap(entry -> store.pastText(draft, entry.id()).stream());
        Stream.concat(Stream.of(draft.text()), past)
                .takeWhile(text -> !unused.isEmpty())
                .forEach(text -> {
                    unused.removeIf(path -> DraftText.mentions(text, path));
                    unused.removeAll(images.usedBy(draft, text));
                });
        unused.forEach(path -> images.free(draft.id(), path));
    }
}
