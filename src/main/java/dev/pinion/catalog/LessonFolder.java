package dev.pinion.catalog;

import static java.util.Objects.requireNonNull;

import dev.pinion.lesson.read.LessonFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The lessons of one folder, stored as revisions. One thread at a time may use it. */
final class LessonFolder {
    private static final Logger LOG = LoggerFactory.getLogger(LessonFolder.class);

    /** How long a start waits for all its proofs together. The whole built-in course takes about ten seconds. */
    private static final Duration PROOF_WAIT = Duration.ofSeconds(30);

    private final Path folder;
    private final RevisionStore store;
    private final FileEdit.Listener listener;
    private final SortedMap<Path, LessonFile> files = new TreeMap<>();
    private List<Path> lastListed;
    private boolean reachable = true;

    private LessonFolder(Path folder, List<Path> listed, RevisionStore store, FileEdit.Listener listener) {
        this.folder = folder;
        this.store = store;
        this.listener = listener;
        lastListed = listed;
    }

    static LessonFolder open(Path folder, RevisionStore store, FileEdit.Listener listener) throws IOException {
        return open(folder, store, listener, PROOF_WAIT);
    }

    /** Proves each file that is new or changed. One that is broken falls back on the revision that it last gave. */
    static LessonFolder open(Path folder, RevisionStore store, FileEdit.Listener listener, Duration proofWait)
            throws IOException {
        var opened = new LessonFolder(folder, LessonFiles.in(folder), store, listener);
        var added = new ArrayList<Path>();
        for (Path path : opened.lastListed) {
            store.newestFromFile(LessonFiles.name(path))
                    .ifPresentOrElse(hash -> opened.add(path).resume(hash), () -> added.add(path));
        }
        // New files go last, so that a stray copy cannot take a lesson's id.
        added.forEach(path -> opened.add(path).read(true));
        opened.awaitProofs(proofWait);
        return opened;
    }

    /** For files that are known to be good: only later changes to them are proved. */
    static LessonFolder trusted(Path folder, RevisionStore store, FileEdit.Listener listener) throws IOException {
        var opened = new LessonFolder(folder, LessonFiles.in(folder), store, listener);
        opened.lastListed.forEach(path -> opened.add(path).read(false));
        return opened;
    }

    /** They were proved before the release. */
    static List<Revision> builtIn(BuiltInLessons lessons, RevisionStore store, FileEdit.Listener listener)
            throws IOException {
        BuiltInLessons.Folder read = lessons.await();
        var opened = new LessonFolder(read.path(), List.of(), store, listener);
        read.readings().forEach(reading -> opened.add(reading.path()).take(reading, false));
        return opened.revisions();
    }

    /** In the order of the files' names. */
    List<Revision> revisions() {
        return files.values().stream().flatMap(file -> file.served().stream()).toList();
    }

    /** The hash of each file's revision, by the file's path from the folder. */
    SortedMap<String, String> servedByPath() {
        var served = new TreeMap<String, String>();
        files.forEach((path, file) -> file.served().ifPresent(revision -> served.put(name(path), revision.hash())));
        return served;
    }

    List<BrokenFile> broken() {
        return files.entrySet().stream()
                .flatMap(file -> file.getValue().broken(name(file.getKey())).stream())
                .toList();
    }

    List<String> beingProved() {
        return files.entrySet().stream()
                .filter(file -> file.getValue().isBeingProved())
                .map(file -> name(file.getKey()))
                .toList();
    }

    /**
     * Takes in what has changed, and says whether anything has. A change counts once two looks in a row agree on it,
     * because many editors save by moving the old file away and a new one in.
     */
    boolean look() {
        Optional<List<Path>> listed = list();
        if (listed.isEmpty()) {
            return false;
        }
        List<Path> before = lastListed;
        lastListed = listed.get();
        if (!lastListed.equals(before)) {
            return false;
        }
        List<Path> gone =
                files.keySet().stream().filter(path -> !before.contains(path)).toList();
        var withdrawn = new ArrayList<LessonFile>();
        for (Path path : gone) {
            withdrawn.add(requireNonNull(files.remove(path)));
            withdrawn.getLast().dropProof();
            LOG.info("{} is gone, so its lesson is withdrawn; students' progress is kept", path);
        }
        List<Path> changed = lastListed.stream()
                .filter(path -> !files.containsKey(path) || files.get(path).needsReading())
                .toList();
        for (Path path : changed) {
            LessonFile file = add(path);
            file.readAgain();
            withdrawn.forEach(file::takeOverFrom);
        }
        return !gone.isEmpty() || !changed.isEmpty();
    }

    /** A file that passes may give up its old id, and so let another begin its proof. */
    private void awaitProofs(Duration limit) {
        long deadline = System.nanoTime() + limit.toNanos();
        List<LessonFile> ready;
        do {
            files.values().forEach(file -> file.awaitProof(Duration.ofNanos(deadline - System.nanoTime())));
            ready = files.values().stream()
                    .filter(LessonFile::hasStoppedWaiting)
                    .toList();
            ready.forEach(file -> file.read(true));
        } while (!ready.isEmpty());
    }

    /** A folder that cannot be listed, as when a network drive drops out, withdraws nothing. */
    private Optional<List<Path>> list() {
        try {
            List<Path> listed = LessonFiles.in(folder);
            reachable = true;
            return Optional.of(listed);
        } catch (IOException | UncheckedIOException failure) {
            if (reachable) {
                LOG.warn("{} cannot be read, so its lessons stay as they are: {}", folder, failure.toString());
            }
            reachable = false;
            return Optional.empty();
        }
    }

    private LessonFile add(Path path) {
        return files.computeIfAbsent(
                path, added -> new LessonFile(path, store, listener, id -> otherFileWithId(id, path)));
    }

    private Optional<String> otherFileWithId(String id, Path asking) {
        return files.entrySet().stream()
                .filter(file -> !file.getKey().equals(asking) && file.getValue().hasId(id))
                .map(file -> name(file.getKey()))
                .findFirst();
    }

    private String name(Path file) {
        return folder.relativize(file).toString();
    }
}
