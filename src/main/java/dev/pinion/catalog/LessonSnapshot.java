package dev.pinion.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pinion.lesson.Images;
import dev.pinion.lesson.Lesson;
import dev.pinion.lesson.read.LessonFiles;
import dev.pinion.lesson.read.LessonReader;
import dev.pinion.source.Diagnostics;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.SortedMap;
import java.util.TreeMap;

/** Everything that a revision is made from. */
final class LessonSnapshot implements Images {
    private final String name;
    private final byte[] source;
    private final SortedMap<String, byte[]> images = new TreeMap<>();
    private final String hash;

    /** Takes only the images that the lesson shows: a folder may hold much else. */
    LessonSnapshot(Path file, byte[] source, Lesson lesson) throws IOException {
        this(LessonFiles.name(file), LessonReader.toStore(source), imagesOf(lesson, file));
    }

    LessonSnapshot(String name, byte[] source, Map<String, byte[]> shown) {
        this.name = name;
        this.source = source;
        images.putAll(shown);
        var manifest = new StringBuilder(sha256(source) + " " + name + "\n");
        images.forEach((path, content) ->
                manifest.append(sha256(content)).append(' ').append(path).append('\n'));
        hash = sha256(manifest.toString().getBytes(UTF_8));
    }

    /** Reads the copy and not the files, so that what is served is what is stored, with its images' final addresses. */
    Optional<Revision> read(Diagnostics diagnostics) {
        return LessonReader.readStored(source, fileName(name), this, diagnostics)
                .map(lesson -> new Revision(hash, lesson));
    }

    /** What the positions in a stored lesson call its file. */
    static String fileName(String name) {
        return name + ".md";
    }

    String hash() {
        return hash;
    }

    String name() {
        return name;
    }

    byte[] source() {
        return source;
    }

    Map<String, byte[]> images() {
        return images;
    }

    @Override
    public OptionalLong size(String path) {
        byte[] content = images.get(path);
        return content == null ? OptionalLong.empty() : OptionalLong.of(content.length);
    }

    @Override
    public String baseUrl() {
        return ImageController.FOLDER + hash + "/";
    }

    private static Map<String, byte[]> imagesOf(Lesson lesson, Path file) throws IOException {
        var images = new TreeMap<String, byte[]>();
        for (String path : lesson.images()) {
            images.put(path, Files.readAllBytes(file.resolveSibling(path)));
        }
        return images;
    }

    static String sha256(byte[] content) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(content));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every Java runtime has SHA-256", e);
        }
    }
}
