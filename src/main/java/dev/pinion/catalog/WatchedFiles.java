package dev.pinion.catalog;

import dev.pinion.lesson.Images;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Notes each file that a reading of one lesson asks for, even a missing image, so as to tell when to read it again. */
final class WatchedFiles implements Images {
    /** The key tells a file from another of the same size and time that was renamed over it. */
    private record Stamp(
            long size, FileTime modified, @Nullable Object key, boolean readable) {}

    private final Path lesson;
    private final Images images;
    private final Map<Path, Optional<Stamp>> whenRead = new HashMap<>();
    private Map<Path, Optional<Stamp>> lastSeen = whenRead;

    WatchedFiles(Path lesson) {
        this.lesson = lesson;
        this.images = Images.beside(lesson, "");
        whenRead.put(lesson, stamp(lesson));
    }

    /** True once two looks in a row find the same change, so that a file is not read while it is being written. */
    boolean haveChangedAndSettled() {
        Map<Path, Optional<Stamp>> before = lastSeen;
        lastSeen = whenRead.keySet().stream().collect(Collectors.toMap(file -> file, WatchedFiles::stamp));
        return lastSeen.equals(before) && !lastSeen.equals(whenRead);
    }

    @Override
    public OptionalLong size(String path) {
        try {
            whenRead.computeIfAbsent(lesson.resolveSibling(path), WatchedFiles::stamp);
            return images.size(path);
        } catch (InvalidPathException namesNoFile) {
            return OptionalLong.empty();
        }
    }

    @Override
    public String baseUrl() {
        return images.baseUrl();
    }

    private static Optional<Stamp> stamp(Path file) {
        try {
            BasicFileAttributes found = Files.readAttributes(file, BasicFileAttributes.class);
            return Optional.of(
                    new Stamp(found.size(), found.lastModifiedTime(), found.fileKey(), Files.isReadable(file)));
        } catch (IOException missing) {
            return Optional.empty();
        }
    }
}
