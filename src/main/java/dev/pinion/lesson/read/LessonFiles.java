package dev.pinion.lesson.read;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Finds lessons on any file system, a jar's included. */
public final class LessonFiles {
    private static final String IN_FOLDER = "lesson.md";

    private LessonFiles() {}

    /**
     * Each {@code NAME.md} and {@code NAME/lesson.md} in the folder, by name. Hidden files, editors' lock files and a
     * README are left out. A folder that has a {@code lesson.md} of its own is that one lesson.
     */
    public static List<Path> in(Path folder) throws IOException {
        if (Files.isRegularFile(folder.resolve(IN_FOLDER))) {
            return List.of(folder.resolve(IN_FOLDER));
        }
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.filter(entry -> !fileName(entry).matches("(?s)[.~].*|readme\\.md"))
                    .map(entry -> Files.isDirectory(entry) ? entry.resolve(IN_FOLDER) : entry)
                    .filter(file -> fileName(file).matches("(?s).*\\.(md|markdown)") && Files.isRegularFile(file))
                    .sorted()
                    .toList();
        }
    }

    /** The NAME of a lesson's file, which is its id unless its front matter gives another. */
    public static String name(Path file) {
        var names = new ArrayList<String>();
        file.toAbsolutePath().normalize().forEach(name -> names.add(name.toString()));
        return name(names);
    }

    static String name(List<String> path) {
        boolean inFolder = path.size() > 1 && path.getLast().equals(IN_FOLDER);
        return inFolder ? path.get(path.size() - 2) : path.getLast().replaceFirst("(?i)(?<=.)\\.(md|markdown)$", "");
    }

    public static String explain(IOException failure) {
        return switch (failure) {
            case NoSuchFileException missing -> "there is no such file";
            case AccessDeniedException denied -> "this cannot be read: permission denied";
            default -> "this cannot be read: " + failure.getMessage();
        };
    }

    private static String fileName(Path path) {
        return String.valueOf(path.getFileName()).toLowerCase(Locale.ROOT);
    }
}
