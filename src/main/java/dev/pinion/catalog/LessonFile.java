package dev.pinion.catalog;

import dev.pinion.lesson.Lesson;
import dev.pinion.source.Diagnostic;
import dev.pinion.source.Diagnostics;
import dev.pinion.source.Position;
import java.nio.file.Path;
import java.time.Duration;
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
    private Optional<WatchedFiles> watchedFiles = Optional.empty();
    private Optional<Revision> served = Optional.empty();

    private List<Diagnostic> errors = List.of();
    private Optional<String> wantedId = Optional.empty();
    private Optional<Proof> proof = Optional.empty();
    private boolean awaitsProof;

    LessonFile(
            Path path,
            RevisionStore store,
            FileEdit.Listener listener,
            Function<String, Optional<String>> otherFileWithId) {
        this.path = path;
        this.store = store;
        this.listener = listener;
        this.otherFileWithId = otherFileWithId;
    }

    Optional<Revision> served() {
        return served;
    }

    /** @param name its path from the folder */
    Optional<BrokenFile> broken(String name) {
        return errors.isEmpty() ? Optional.empty() : Optional.of(new BrokenFile(name, errors, whatIsServed()));
    }

    /** A file has its id while it is being proved, so that a rival with a quicker proof cannot take it. */
    boolean hasId(String id) {
        return served.filter(revision -> revision.lesson().id().equals(id)).isPresent()
                || proof.map(Proof::lessonId).filter(id::equals).isPresent();
    }

    boolean isBeingProved() {
        return awaitsProof;
    }

    void awaitProof(Duration limit) {
        proof.ifPresent(begun -> begun.await(limit));
    }

    /** Keeps a lesson up while it is proved under its file's new name. */
    void takeOverFrom(LessonFile gone) {
        if (served.isEmpty() && proof.map(Proof::lessonId).filter(gone::hasId).isPresent()) {
            served = gone.served;
        }
    }

    boolean needsReading() {
        return watchedFiles.filter(WatchedFiles::haveChangedAndSettled).isPresent() || hasStoppedWaiting();
    }

    /** Whether the proof that it waited for is done, or the id that it wanted is free. */
    boolean hasStoppedWaiting() {
        return proof.filter(Proof::isDone).isPresent()
                || wantedId.filter(id -> otherFileWithId.apply(id).isEmpty()).isPresent();
    }

    /** Reads it for the first time since the start, with the revision that it last gave to fall back on. */
    void resume(String lastServed) {
        served = store.read(lastServed)
                .filter(last -> otherFileWithId.apply(last.lesson().id()).isEmpty());

        read(true);
    }

    void readAgain() {
        read(true);
        if (errors.isEmpty() && !awaitsProof) {
            LOG.info("{} is being served as it was saved", path);
        }
    }

    /** Serves the file as it is now, unless it has errors. If that takes a proof, it must be read again afterwards. */
    void read(boolean prove) {
        take(LessonReading.of(path, path.toString()), prove);
    }

    /** As {@link #read}, with a reading that has been made already. */
    void take(LessonReading reading, boolean prove) {
        Diagnostics diagnostics = reading.diagnostics();
        watchedFiles = Optional.of(reading.files());
        wantedId = Optional.empty();
        awaitsProof = false;
        try {
            reading.found()
                    .filter(found -> hasFreeId(found.lesson(), diagnostics))
                    .ifPresent(found -> offer(found, prove, diagnostics));
        } catch (RuntimeException failure) {
            LessonReading.reportBug(path, failure, diagnostics);
        }
        if (!awaitsProof) {
            dropProof();
            diagnostics.all().forEach(diagnostic -> LOG.warn("{}", diagnostic));
        }
        errors = diagnostics.all().stream().filter(Diagnostic::isError).toList();
        warnIfRefused();
    }

    void dropProof() {
        proof.ifPresent(Proof::cancel);
        proof = Optional.empty();
    }

    private boolean hasFreeId(Lesson lesson, Diagnostics diagnostics) {
        Optional<String> rival = otherFileWithId.apply(lesson.id());
        if (rival.isPresent()) {
            wantedId = Optional.of(lesson.id());
            diagnostics.error(
                    start(),
                    "%s already has the id '%s'; give this lesson another".formatted(rival.get(), lesson.id()));
        }
        return rival.isEmpty();
    }

    private void offer(LessonReading.Found found, boolean prove, Diagnostics diagnostics) {
        LessonSnapshot snapshot = found.snapshot();
        Lesson lesson = found.lesson();
        boolean needsProof = prove && !store.isProved(snapshot.hash()) && !wasLastServed(snapshot.hash(), lesson);
        if (needsProof) {
            prove(snapshot.hash(), lesson, diagnostics);
        }
        if (awaitsProof || diagnostics.hasErrors()) {
            return;
        }
        if (!served.map(Revision::hash).equals(Optional.of(snapshot.hash()))) {
            found.revision().ifPresent(revision -> serve(revision, snapshot));
        }
        if (needsProof) {
            store.markProved(snapshot.hash());
        }
    }

    /** Students keep such a text through an upgrade whatever its proof says, so that is left to the {@link Reprover}. */
    private boolean wasLastServed(String revision, Lesson lesson) {
        return served.map(Revision::hash).filter(revision::equals).isPresent()
                || store.newest(lesson.id()).filter(revision::equals).isPresent();
    }

    private void prove(String revision, Lesson lesson, Diagnostics diagnostics) {
        if (proof.filter(begun -> begun.isOf(revision)).isEmpty()) {
            dropProof();
            LOG.info("Proving {}", path);
            proof = Optional.of(new Proof(revision, lesson));
        }
        Optional<Proof> done = proof.filter(Proof::isDone);
        awaitsProof = done.isEmpty();
        done.ifPresent(finished -> finished.findings().forEach(diagnostics::add));
    }

    private void serve(Revision revision, LessonSnapshot snapshot) {
        // The lesson's last revision may be from another file, or from the built-in lessons of an earlier release.
        Optional<Revision> before = store.newest(revision.lesson().id())
                .filter(hash -> !hash.equals(revision.hash()))
                .flatMap(store::read);
        Runnable announce = () -> before.ifPresent(last -> listener.edited(new FileEdit(last, revision, store)));
        try {
            store.addFromFile(revision, snapshot, announce);
        } catch (DuplicateKeyException anotherServerWasFirst) {
            store.addFromFile(revision, snapshot, announce);
        }
        served = Optional.of(revision);
    }

    private BrokenFile.Served whatIsServed() {
        if (served.isEmpty()) {
            return BrokenFile.Served.NOTHING;
        }
        return store.isProved(served.get().hash())
                ? BrokenFile.Served.GOOD_REVISION
                : BrokenFile.Served.UNPROVED_REVISION;
    }

    private void warnIfRefused() {
        if (!errors.isEmpty()) {
            LOG.warn(
                    switch (whatIsServed()) {
                        case NOTHING -> "{} is not being served";
                        case GOOD_REVISION -> "{} has errors, so its last good revision stays up";
                        case UNPROVED_REVISION, AS_IT_IS ->
                            "{} has errors, so the revision that was last served stays up";
                    },
                    path);
        }
    }

    private Position start() {
        return Position.startOf(path.toString());
    }
}
