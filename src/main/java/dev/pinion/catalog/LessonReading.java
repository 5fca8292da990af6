package dev.pinion.catalog;

import dev.pinion.lesson.Lesson;
import dev.pinion.lesson.read.LessonFiles;
import dev.pinion.lesson.read.LessonReader;
import dev.pinion.source.Diagnostics;
import dev.pinion.source.Position;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * What a lesson's file held at one moment. Making one needs no database.
 *
 * @param found empty if the file has errors
 */
record LessonReading(Path path, WatchedFiles files, Diagnostics diagnostics, Optional<Found> found) {
    private static final Logger LOG = LoggerFactory.getLogger(LessonReading.class);

    /** @param file what the lesson's positions call its file */
    record Found(Lesson lesson, String file, LessonSnapshot snapshot) {
        /** A second reading, of the snapshot, can differ only in its file's name and its images' addresses. */
        Optional<Revision> revision() {
            return lesson.images().isEmpty() && file.equals(LessonSnapshot.fileName(snapshot.name()))
                    ? Optional.of(new Revision(snapshot.hash(), lesson))
                    // Its warnings are those of the first reading over again.
                    : snapshot.read(new Diagnostics());
        }
    }

    /** @param file what messages call the file */
    static LessonReading of(Path path, String file) {
        var diagnostics = new Diagnostics();
        var files = new WatchedFiles(path);
        Optional<Found> found = Optional.empty();
        try {
            // The bytes are read once, so that what is proved is what is stored.
            byte[] source = LessonReader.bytesOf(path);
            Optional<Lesson> lesson = LessonReader.read(source, file, files, diagnostics);
            if (lesson.isPresent()) {
                found = Optional.of(new Found(lesson.get(), file, new LessonSnapshot(path, source, lesson.get())));
            }
        } catch (IOException failure) {
            diagnostics.error(Position.startOf(file), LessonFiles.explain(failure));
        } catch (RuntimeException failure) {
            reportBug(path, failure, diagnostics);
        }
        return new LessonReading(path, files, diagnostics, found);
    }

    static void reportBug(Path path, RuntimeException failure, Diagnostics diagnostics) {
        LOG.error("Could not load {}", path, failure);
        diagnostics.error(Position.startOf(path.toString()), "the server failed to load this; save it again");
    }
}
