package dev.pinion.catalog;

import dev.pinion.lesson.Lesson;
import java.util.Optional;

/** A saved file that is taking the place of its lesson's last revision. */
public final class FileEdit implements PendingRevision {
    /** Is called in the transaction that stores the new revision, also while the server is starting. */
    public interface Listener {
        void edited(FileEdit edit);
    }

    private final Revision before;
    private final Revision after;
    private final RevisionStore store;
    private final boolean byRelease;

    FileEdit(Revision before, Revision after, RevisionStore store) {
        this(before, after, store, false);
    }

    private FileEdit(Revision before, Revision after, RevisionStore store, boolean byRelease) {
        this.byRelease = byRelease;
        this.store = store;
        this.before = before;
        this.after = after;
    }

    FileEdit byRelease() {
        return new FileEdit(before, after, store, true);
    }

    /** Whether it is a built-in lesson, which a release has changed. */
    public boolean isByRelease() {
        return byRelease;
    }

    public Revision before() {
        return before;
    }

    public Lesson after() {
        return after.lesson();
    }

    /** As {@link Catalog#stored}, which is not to be had while the server is starting. */
    public Optional<Revision> stored(String hash) {
        return store.read(hash);
    }

    @Override
    public Optional<Revision> revision() {
        return Optional.of(after);
    }
}
