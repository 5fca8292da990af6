package dev.pinion.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pinion.source.Diagnostics;
import java.util.Map;
import java.util.function.Function;

/** Leaves a site as a change of engine does, without the engine that came before. */
public final class EngineChange {
    private final Function<Class<?>, ?> services;

    public EngineChange(Function<Class<?>, ?> services) {
        this.services = services;
    }

    /** Publishes the draft's text unchecked, as if an older engine had passed it. */
    public void publishedEarlier(Draft draft) {
        var snapshot = new LessonSnapshot(draft.name(), draft.text().getBytes(UTF_8), Map.of());
        Revision revision = snapshot.read(new Diagnostics()).orElseThrow();
        get(RevisionStore.class)
                .addAsNewest(revision, snapshot, () -> get(DraftStore.class).publish(draft, revision));
        get(Catalog.class).refresh();
    }

    /** Does on this thread what a server does in the background after it starts. */
    public void proveAgain() {
        get(Reprover.class).round();
    }

    private <T> T get(Class<T> service) {
        return service.cast(services.apply(service));
    }
}
