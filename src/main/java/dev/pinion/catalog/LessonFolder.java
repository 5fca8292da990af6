package dev.pinion.catalog;

import dev.pinion.lesson.Lesson;
import dev.pinion.lesson.LessonFiles;
import dev.pinion.lesson.LessonReader;
import dev.pinion.source.Diagnostics;
import dev.pinion.source.Position;
import java.io.IOException;
import java.net.URI;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.io.ClassPathResource;

/** Stores the lessons of one folder as revisions. A broken one is logged and left out. */
final class LessonFolder {
    private static final Logger LOG = LoggerFactory.getLogger(LessonFolder.class);
    private static final String BUILT_IN = "lessons";

    private final RevisionStore store;
    private final Map<String, Path> filesById = new HashMap<>();

    LessonFolder(RevisionStore store) {
        this.store = store;
    }

    List<Revision> loadBuiltIn() throws IOException {
        URI folder = new ClassPathResource(BUILT_IN).getURI();
        if (!folder.getScheme().equals("jar")) {
            return load(Path.of(folder));
        }
        try (FileSystem jar = FileSystems.newFileSystem(folder, Map.of())) {
            return load(jar.getPath(BUILT_IN));
        }
    }

    /** In the order of the files' names. */
    List<Revision> load(Path folder) throws IOException {
        var revisions = new ArrayList<Revision>();
        for (Path file : LessonFiles.in(folder)) {
            var diagnostics = new Diagnostics();
            Optional<Revision> revision = Optional.empty();
            try {
                revision = read(file, diagnostics);
            } catch (IOException | RuntimeException failure) {
                LOG.error("Could not load {}", file, failure);
            }
            diagnostics.all().forEach(diagnostic -> LOG.warn("{}", diagnostic));
            revision.ifPresentOrElse(revisions::add, () -> LOG.warn("{} is not being served", file));
        }
        return revisions;
    }

    private Optional<Revision> read(Path file, Diagnostics diagnostics) throws IOException {
        Lesson lesson = LessonReader.read(file, "", diagnostics).orElse(null);
        if (lesson == null) {
            return Optional.empty();
        }
        Path rival = filesById.putIfAbsent(lesson.id(), file);
        if (rival != null) {
            diagnostics.error(
                    Position.startOf(file.toString()),
                    "%s already has the id '%s'; give this lesson another".formatted(rival, lesson.id()));
            return Optional.empty();
        }
        var snapshot = new Snapshot(file, lesson);
        // Its warnings are those of the first reading over again.
        Optional<Revision> revision = snapshot.read(new Diagnostics());
        revision.ifPresent(read -> store.addIfNew(read, snapshot));
        return revision;
    }
}
