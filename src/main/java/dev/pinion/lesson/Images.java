package dev.pinion.lesson;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.OptionalLong;

/** Where the images of one lesson are. Paths are relative to the lesson, use {@code /} and never leave its folder. */
public interface Images {
    /** For a lesson that has no files beside it. */
    Images NONE = new Images() {
        @Override
        public OptionalLong size(String path) {
            return OptionalLong.empty();
        }

        @Override
        public String baseUrl() {
            return "";
        }
    };

    /** The size in bytes of the file at this path, or nothing if there is none. */
    OptionalLong size(String path);

    /** What a page puts before an image's path to fetch it, such as {@code /images/gears/}. */
    String baseUrl();

    /** The files in the lesson file's folder and below it, on any file system. */
    static Images beside(Path lessonFile, String baseUrl) {
        return new Images() {
            @Override
            public OptionalLong size(String path) {
                try {
                    Path file = lessonFile.resolveSibling(path);
                    return Files.isRegularFile(file) ? OptionalLong.of(Files.size(file)) : OptionalLong.empty();
                } catch (IOException | InvalidPathException unreadable) {
                    return OptionalLong.empty();
                }
            }

            @Override
            public String baseUrl() {
                return baseUrl;
            }
        };
    }
}
