package dev.pinion.catalog;

import dev.pinion.lesson.Lesson;
import dev.pinion.lesson.check.LessonChecker;
import dev.pinion.lesson.read.LessonFiles;
import dev.pinion.lesson.read.LessonReader;
import dev.pinion.source.Diagnostic;
import dev.pinion.source.Diagnostics;
import dev.pinion.source.Position;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DuplicateKeyException;

/** One file of a lessons folder, with the last good revision that it gave. */
final class LessonFile {
    private static final Logger LOG = LoggerFactory.getLogger(LessonFile.class);

    private final Path path;
    private final RevisionStore store;
    private final FileEdit.Listener listener;
    private final Function<String, Optional<String>> otherFileWithId;
    private WatchedFiles watchedFiles;
    private Optional<Revision> served = Optional.empty();
    private List<Diagnostic> errors = List.of();
    private Optional<String> wantedId = Optional.empty();

    LessonFile(
            Path path,
            RevisionStore store,
            FileEdit.Listener listener,
            Function<String, Optional<String>> otherFileWithId) {
        this.path = path;
        this.store = store;
        this.listener = listener;
        this.otherFileWithId = otherFileWithId;
        this.watchedFiles = new WatchedFiles(path);
    }

    Optional<Revision> served() {
        return served;
    }

    List<Diagnostic> errors() {
        return errors;
    }

    boolean hasId(String id) {
        return served.filter(revision -> revision.lesson().id().equals(id)).isPresent();
    }

    boolean needsReading() {
        return watchedFiles.haveChangedAndSettled()
                || wantedId.filter(id -> otherFileWithId.apply(id).isEmpty()).isPresent();
    }

    /** Reads it for the first time since the start. Proving is slow, so only a change to what was served is proved. */
    void resume(Optional<String> lastServed) {
        served = lastServed
                .flatMap(store::snapshot)
                .flatMap(snapshot -> snapshot.read(new Diagnostics()))
                .filter(last -> otherFileWithId.apply(last.lesson().id()).isEmpty());
        read(served.isPresent());
        warnIfRefused();
    }

    void readAgain() {
        read(true);
        warnIfRefused();
        if (errors.isEmpty()) {
            LOG.info("{} is being served as it was saved", path);
        }
    }

    private void read(boolean prove) {
        var diagnostics = new Diagnostics();
        watchedFiles = new WatchedFiles(path);
        wantedId = Optional.empty();
        try {
            Optional<Lesson> lesson = LessonReader.read(path, watchedFiles, diagnostics);
            if (lesson.isPresent()) {
                offer(new LessonSnapshot(path, lesson.get()), lesson.get(), prove, diagnostics);
            }
        } catch (IOException failure) {
            diagnostics.error(start(), LessonFiles.explain(failure));
        } catch (RuntimeException failure) {
            LOG.error("Could not load {}", path, failure);
            diagnostics.error(start(), "the server failed to load this; save it again");
        }
        diagnostics.all().forEach(diagnostic -> LOG.warn("{}", diagnostic));
        errors = diagnostics.all().stream().filter(Diagnostic::isError).toList();
    }

    private void offer(LessonSnapshot snapshot, Lesson lesson, boolean prove, Diagnostics diagnostics) {
        Optional<String> rival = otherFileWithId.apply(lesson.id());
        if (rival.isPresent()) {
            wantedId = Optional.of(lesson.id());
            diagnostics.error(
                    start(),
                    "%s already has the id '%s'; give this lesson another".formatted(rival.get(), lesson.id()));
        } else if (snapshot.source().length == 0) {
            diagnostics.error(start(), "an empty file is taken for a failed save; delete it to withdraw the lesson");
        } else if (prove && !store.has(snapshot.hash())) {
            LessonChecker.check(lesson, diagnostics);
        }
        if (!diagnostics.hasErrors() && !served.map(Revision::hash).equals(Optional.of(snapshot.hash()))) {
            // Its warnings are those of the first reading over again.
            snapshot.read(new Diagnostics()).ifPresent(revision -> serve(revision, snapshot));
        }
    }

    private void serve(Revision revision, LessonSnapshot snapshot) {
        // The lesson's last revision may be from another file, or from the built-in lessons of an earlier release.
        Optional<Revision> before = store.newest(revision.lesson().id())
                .filter(hash -> !hash.equals(revision.hash()))
                .flatMap(store::snapshot)
                .flatMap(last -> last.read(new Diagnostics()));
        Runnable announce = () -> before.ifPresent(last -> listener.edited(new FileEdit(last, revision)));
        try {
            store.addAsNewest(revision, snapshot, announce);
        } catch (DuplicateKeyException anotherServerWasFirst) {
            store.addAsNewest(revision, snapshot, announce);
        }
        served = Optional.of(revision);
    }

    private void warnIfRefused() {
        if (!errors.isEmpty()) {
            LOG.warn(
                    served.isPresent() ? "{} has errors, so its last good revision stays up" : "{} is not being served",
                    path);
        }
    }

    private Position start() {
        return Position.startOf(path.toString());
    }
}
