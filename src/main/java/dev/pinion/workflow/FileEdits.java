package dev.pinion.workflow;

import dev.pinion.catalog.FileEdit;
import dev.pinion.progress.LessonWork;
import dev.pinion.progress.RevisionMigration;
import dev.pinion.progress.StepOrTaskId;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Service;

/** Carries progress through an edit to a file. There is nobody to ask, so it takes the renames that the studio would suggest. */
@Service
class FileEdits implements FileEdit.Listener {
    private static final Logger LOG = LoggerFactory.getLogger(FileEdits.class);

    private final LessonWork work;
    private final RevisionMigration migration;
    private final StoredContents contents = new StoredContents();

    FileEdits(LessonWork work, RevisionMigration migration) {
        this.work = work;
        this.migration = migration;
    }

    @Override
    public void edited(FileEdit file) {

        // Steps come first, as a step's rename target decides which of its tasks are gone.
        LessonDiff edit = new LessonDiff(
                        file.before(),
                        file.after(),
                        work.students(file),
                        hash -> contents.of(hash, file::stored),
                        List.of())
                .withLikelyRenames()
                .withLikelyRenames();
        if (file.isByRelease()) {
            migration.carryThroughRelease(file, edit.progressMoves());
        } else {
            migration.carry(file, edit.progressMoves());
        }
        edit.removedItems().stream()
                .filter(removed -> removed.students() > 0)
                .forEach(removed -> report(file.after().id(), removed.subject(), edit));
    }

    private static void report(String lessonId, StepOrTaskId gone, LessonDiff edit) {
        String what = gone.task().map(task -> "the task '" + task + "' of ").orElse("")
                + "the step '%s' of '%s'".formatted(gone.step(), lessonId);
        edit.idAfter(gone)
                .ifPresentOrElse(
                        id -> LOG.info("Students' work on {} has moved to '{}'", what, id),
                        () -> LOG.warn(
                                "Students have worked on {}, which is gone; their work shows again if it comes back",
                                what));
    }
}
