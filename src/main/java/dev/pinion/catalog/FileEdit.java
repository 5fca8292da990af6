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

    FileEdit(Revision before, Revision after) {
        this.before = before;
        this.after = after;
    }

    public Revision before() {
        return before;
    }

    public Lesson after() {
        return after.lesson();
    }

    @Override
    public Optional<Revision> revision() {
        return Optional.of(after);
    }
}
