package dev.pinion.catalog;

import dev.pinion.lesson.read.LessonFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.io.ClassPathResource;

/** The lessons of one folder, stored as revisions. One thread at a time may use it. */
final class LessonFolder {
    private static final Logger LOG = LoggerFactory.getLogger(LessonFolder.class);
    private static final String BUILT_IN = "lessons";

    private final Path folder;
    private final RevisionStore store;
    private final FileEdit.Listener listener;
    private final SortedMap<Path, LessonFile> files = new TreeMap<>();
    private List<Path> lastListed;
    private boolean reachable = true;

    /** @param lastServed by a file's NAME, the hash of the revision to fall back on if the file is broken */
    private LessonFolder(
            Path folder, RevisionStore store, FileEdit.Listener listener, Function<String, Optional<String>> lastServed)
            throws IOException {
        this.folder = folder;
        this.store = store;
        this.listener = listener;
        lastListed = LessonFiles.in(folder);
        lastListed.forEach(path -> add(path).resume(lastServed.apply(LessonFiles.name(path))));
    }

    static LessonFolder open(Path folder, RevisionStore store, FileEdit.Listener listener) throws IOException {
        return new LessonFolder(folder, store, listener, store::newestFromFile);
    }

    /** They were proved before the release, and a broken one has nothing to fall back on. */
    static List<Revision> builtIn(RevisionStore store, FileEdit.Listener listener) throws IOException {
        URI folder = new ClassPathResource(BUILT_IN).getURI();
        if (!folder.getScheme().equals("jar")) {
            return new LessonFolder(Path.of(folder), store, listener, name -> Optional.empty()).revisions();
        }
        try (FileSystem jar = FileSystems.newFileSystem(folder, Map.of())) {
            return new LessonFolder(jar.getPath(BUILT_IN), store, listener, name -> Optional.empty()).revisions();
        }
    }

    /** In the order of the files' names. */
    List<Revision> revisions() {
        return files.values().stream().flatMap(file -> file.served().stream()).toList();
    }

    List<BrokenFile> broken() {
        var broken = new ArrayList<BrokenFile>();
        files.forEach((path, file) -> {
            if (!file.errors().isEmpty()) {
                broken.add(
                        new BrokenFile(name(path), file.errors(), file.served().isPresent()));
            }
        });
        return List.copyOf(broken);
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
        for (Path path : gone) {
            files.remove(path);
            LOG.info("{} is gone, so its lesson is withdrawn; students' progress is kept", path);
        }
        List<Path> changed = lastListed.stream()
                .filter(path -> !files.containsKey(path) || files.get(path).needsReading())
                .toList();
        changed.forEach(path -> add(path).readAgain());
        return !gone.isEmpty() || !changed.isEmpty();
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
