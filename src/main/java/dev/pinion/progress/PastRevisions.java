package dev.pinion.progress;

import dev.pinion.catalog.Catalog;
import dev.pinion.catalog.Revision;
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

    /** The step of the served revision that once had this id. */
    public Optional<StepRef> renamedFrom(Revision served, String formerId) {
        return renames.currentId(served.lesson().id(), formerId).flatMap(served::stepRef);
    }

    /** The step as it is served now, whatever has been renamed since. Empty if it is gone. */
    public Optional<StepRef> served(StepRef opened) {
        return catalog.find(opened.lesson().id(), renames.ids(opened.revision()).step(opened.step()));
    }

    Optional<Revision> stored(String revision) {
        return catalog.stored(revision);
    }

    Optional<StepRef> step(String revision, String stepId) {
        return catalog.stored(revision)
                .flatMap(stored ->
                        renames.ids(stored).findStep(stored.lesson(), stepId).map(step -> new StepRef(stored, step)));
    }
}
