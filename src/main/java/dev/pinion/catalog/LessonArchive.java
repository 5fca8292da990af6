package dev.pinion.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pinion.lesson.Ids;
import dev.pinion.refusal.RefusedException;
import dev.pinion.source.Diagnostic;
import dev.pinion.source.Diagnostics;
import dev.pinion.source.SourceText;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * A lesson's text and images on their way into or out of the studio, as {@code NAME.md} or as a zip.
 *
 * @param images by their paths from the lesson
 */
public record LessonArchive(String name, String text, Map<String, byte[]> images) {
    /** In bytes, of a file to import, and also of all that a zip unpacks to. */
    public static final int MAX_BYTES = 25 << 20;

    static final int MAX_TEXT_BYTES = 1 << 20;
    static final int ROOM_FOR_IMAGES = 20 << 20;
    static final int MAX_IMAGES = 200;
    static final String IN_FOLDER = "lesson.md";

    /**
     * Reads no more of the stream than the limits allow.
     *
     * @param remarks is told of anything that was guessed at or left out
     * @throws RefusedException naming the cause, if the file cannot be taken in whole
     */
    public static LessonArchive read(String fileName, InputStream content, Consumer<String> remarks)
            throws IOException {
        if (isMarkdown(fileName)) {
            return of(fileName, limited(content, MAX_TEXT_BYTES, fileName), Map.of(), remarks);
        }
        if (fileName.toLowerCase(Locale.ROOT).endsWith(".zip")) {
            return new LessonZip(fileName, remarks).read(limited(content, MAX_BYTES, fileName));
        }
        throw new RefusedException("“%s” is neither a .md file nor a .zip.".formatted(fileName));
    }

    /** A folder {@code NAME} with {@code lesson.md} and the images, ready for a folder of lessons. */
    public byte[] zip() throws IOException {
        var files = new TreeMap<>(images);
        files.put(IN_FOLDER, text.getBytes(UTF_8));
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes)) {
            for (var file : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(name + "/" + file.getKey()));
                zip.write(file.getValue());
            }
        }
        return bytes.toByteArray();
    }

    static LessonArchive of(String fileName, byte[] source, Map<String, byte[]> images, Consumer<String> remarks) {
        var diagnostics = new Diagnostics();
        String text = SourceText.decode(source, fileName, diagnostics);
        for (Diagnostic found : diagnostics.all()) {
            String message = "“%s”: %s.".formatted(fileName, found.message());
            if (found.isError()) {
                throw new RefusedException(message);
            }
            remarks.accept(message);
        }
        if (text.getBytes(UTF_8).length > MAX_TEXT_BYTES) {
            throw tooLarge(fileName, MAX_TEXT_BYTES);
        }
        return new LessonArchive(Ids.slug(fileName.replaceFirst("\\.\\w+$", "")), text, images);
    }

    static boolean isMarkdown(String fileName) {
        return fileName.matches("(?is).*\\.(md|markdown)");
    }

    static byte[] limited(InputStream content, int limit, String fileName) throws IOException {
        byte[] bytes = content.readNBytes(limit + 1);
        if (bytes.length > limit) {
            throw tooLarge(fileName, limit);
        }
        return bytes;
    }

    private static RefusedException tooLarge(String fileName, int limit) {
        return new RefusedException("“%s” is larger than the limit of %d MB.".formatted(fileName, limit >> 20));
    }
}
