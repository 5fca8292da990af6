package dev.pinion.progress;

import dev.pinion.catalog.Catalog;
import dev.pinion.catalog.StepRef;
import dev.pinion.lesson.Question;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;

/** Finds what a stored attempt or answer was about, in the revision that it was made on, whatever has been renamed since. */
@Service
public class PastRevisions {
    private final Catalog catalog;
    private final RenameStore renames;

    PastRevisions(JdbcClient jdbc, Catalog catalog) {
        this.catalog = catalog;
        renames = new RenameStore(jdbc);
    }

    /** The ids are those that the answer is stored under. Empty if this release cannot read the revision. */
    public Optional<Question> question(String revision, String stepId, String taskId) {
        return step(revision, stepId)
                .flatMap(found -> renames.ids(found.revision())
                        .findTask(found.step(), taskId)
                        .flatMap(task -> found.step().question(task.id())));
    }

    Optional<StepRef> step(String revision, String stepId) {
        return catalog.stored(revision)
                .flatMap(stored ->
                        renames.ids(stored).findStep(stored.lesson(), stepId).map(step -> new StepRef(stored, step)));
    }
}
