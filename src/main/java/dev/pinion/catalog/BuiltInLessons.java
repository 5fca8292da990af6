package dev.pinion.catalog;

import dev.pinion.lesson.read.LessonFiles;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.URI;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.springframework.core.io.ClassPathResource;

/** Reads the lessons in the jar on a thread of its own, while the database and Spring start. */
public final class BuiltInLessons {
    private static final String FOLDER = "lessons";

    record Folder(Path path, List<LessonReading> readings) {}

    private final FutureTask<Folder> reading = new FutureTask<>(BuiltInLessons::read);

    private BuiltInLessons() {}

    public static BuiltInLessons beginReading() {
        var lessons = new BuiltInLessons();
        Thread.ofPlatform().name("built-in-lessons").daemon().start(lessons.reading);
        return lessons;
    }

    Folder await() throws IOException {
        try {
            return reading.get();
        } catch (ExecutionException failure) {
            throw new IOException("cannot read the built-in lessons", failure.getCause());
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        }
    }

    private static Folder read() throws IOException {
        URI folder = new ClassPathResource(FOLDER).getURI();
        if (!folder.getScheme().equals("jar")) {
            return read(Path.of(folder));
        }
        try (FileSystem jar = FileSystems.newFileSystem(folder, Map.of())) {
            return read(jar.getPath(FOLDER));
        }
    }

    /** Each is read under the name that it is stored by, which spares it a second reading. */
    private static Folder read(Path folder) throws IOException {
        return new Folder(
                folder,
                LessonFiles.in(folder).stream()
                        .map(file -> LessonReading.of(file, LessonSnapshot.fileName(LessonFiles.name(file))))
                        .toList());
    }
}
