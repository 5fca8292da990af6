package dev.pinion.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.pinion.refusal.RefusedException;
import java.io.IOException;
import java.io.InputStream;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.zip.CRC32;
import java.util.zip.ZipException;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;

/** Finds the one lesson in a zip. Its entries are only ever read into memory, and the sizes that they claim are not trusted. */
final class LessonZip {
    private static final int MAX_ENTRIES = 1000;
    private static final int REMARKED_ON = 5;
    private static final Pattern CLIMBS_OUT = Pattern.compile("^/|^[A-Za-z]:|(^|/)\\.\\.(/|$)");
    /** What file managers add of their own accord. */
    private static final Pattern CLUTTER = Pattern.compile("(^|/)(\\.|__MACOSX/|Thumbs\\.db$)");

    private final String zipName;
    private final Consumer<String> remarks;

    LessonZip(String zipName, Consumer<String> remarks) {
        this.zipName = zipName;
        this.remarks = remarks;
    }

    /** It reads the zip's index, and so notices one that was cut short. Names that are not marked as UTF-8 are in IBM437. */
    LessonArchive read(byte[] bytes) {
        try (ZipFile zip =
                ZipFile.builder().setByteArray(bytes).setCharset("IBM437").get()) {
            return read(zip);
        } catch (IOException unreadable) {
            throw refusal("is damaged, is encrypted or is not a zip");
        }
    }

    private LessonArchive read(ZipFile zip) throws IOException {
        SortedMap<String, ZipArchiveEntry> files = files(zip);
        String lesson = theLesson(files.keySet());
        String folder = lesson.substring(0, lesson.lastIndexOf('/') + 1);
        byte[] source = unpack(zip, requireNonNull(files.remove(lesson)), LessonArchive.MAX_TEXT_BYTES);
        var images = new HashMap<String, byte[]>();
        var leftOut = new ArrayList<String>();
        long total = 0;
        for (var file : files.entrySet()) {
            if (!file.getKey().startsWith(folder) || !DraftImages.isImage(file.getKey())) {
                leftOut.add(file.getKey());
                continue;
            }
            byte[] image = unpack(zip, file.getValue(), DraftImages.MAX_BYTES);
            images.put(file.getKey().substring(folder.length()), image);
            total += image.length;
            if (total > LessonArchive.ROOM_FOR_IMAGES || images.size() > LessonArchive.MAX_IMAGES) {
                throw refusal("unpacks to more than a lesson can hold, which is 200 images and 20 MB of them");
            }
        }
        if (!leftOut.isEmpty()) {
            remarks.accept("Left out, as neither the lesson nor an image in its folder: " + listed(leftOut) + ".");
        }
        return LessonArchive.of(fileName(lesson), source, images, remarks);
    }

    private SortedMap<String, ZipArchiveEntry> files(ZipFile zip) {
        List<ZipArchiveEntry> entries = Collections.list(zip.getEntries());
        if (entries.size() > MAX_ENTRIES) {
            throw refusal("holds more than the limit of 1,000 files");
        }
        var files = new TreeMap<String, ZipArchiveEntry>();
        for (ZipArchiveEntry entry : entries) {
            // macOS stores accents apart from their letters, and a lesson's text does not.
            String path = Normalizer.normalize(name(entry), Normalizer.Form.NFC)
                    .replace('\\', '/')
                    .replaceFirst("^\\./", "");
            if (path.indexOf('\0') >= 0) {
                throw refusal("has an entry whose name holds a null character");
            }
            if (CLIMBS_OUT.matcher(path).find()) {
                throw refusal("has an entry that climbs out of its folder: “%s”".formatted(entry.getName()));
            }
            boolean isFile = !path.isEmpty()
                    && !path.endsWith("/")
                    && !CLUTTER.matcher(path).find();
            if (isFile && files.put(path, entry) != null) {
                throw refusal("holds “%s” twice".formatted(path));
            }
        }
        return files;
    }

    /** macOS and Linux write UTF-8 without marking it. */
    private static String name(ZipArchiveEntry entry) {
        return entry.getPlatform() == ZipArchiveEntry.PLATFORM_UNIX
                ? new String(entry.getRawName(), UTF_8)
                : entry.getName();
    }

    private String theLesson(Set<String> paths) {
        List<String> texts = paths.stream().filter(LessonArchive::isMarkdown).toList();
        List<String> lessons = texts.stream()
                .filter(path -> texts.size() == 1 || !path.matches("(?is)(.*/)?readme\\.md"))
                .toList();
        if (lessons.size() != 1) {
            throw refusal(
                    lessons.isEmpty()
                            ? "holds no .md file"
                            : "holds several lessons (%s); import them one at a time".formatted(listed(lessons)));
        }
        return lessons.getFirst();
    }

    /** A {@code lesson.md} is named after its folder, or else after the zip. */
    private String fileName(String lesson) {
        List<String> names = List.of((zipName.replaceFirst("(?i)\\.zip$", "") + "/" + lesson).split("/", -1));
        return names.getLast().equals(LessonArchive.IN_FOLDER) ? names.get(names.size() - 2) + ".md" : names.getLast();
    }

    private static byte[] unpack(ZipFile zip, ZipArchiveEntry entry, int limit) throws IOException {
        try (InputStream in = zip.getInputStream(entry)) {
            byte[] content = LessonArchive.limited(in, limit, entry.getName());
            var checksum = new CRC32();
            checksum.update(content);
            if (checksum.getValue() != entry.getCrc()) {
                throw new ZipException("wrong checksum");
            }
            return content;
        }
    }

    private static String listed(List<String> paths) {
        int more = paths.size() - REMARKED_ON;
        return paths.stream().limit(REMARKED_ON).collect(Collectors.joining(", "))
                + (more > 0 ? " and " + more + " more" : "");
    }

    private RefusedException refusal(String fault) {
        return new RefusedException("“%s” %s.".formatted(zipName, fault));
    }
}
