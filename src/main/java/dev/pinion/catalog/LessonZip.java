package dev.pinion.catalog;

import static java.util.Objects.requireNonNull;

import dev.pinion.refusal.RefusedException;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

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

    /** It goes by way of a file because only {@link ZipFile} reads the index, and so notices a zip that was cut short. */
    LessonArchive read(byte[] bytes) throws IOException {
        Path file = Files.createTempFile("pinion-import", ".zip");
        try (ZipFile zip = open(Files.write(file, bytes))) {
            return read(zip);
        } catch (ZipException | EOFException unreadable) {
            throw refusal("is damaged, is encrypted or is not a zip");
        } finally {
            Files.delete(file);
        }
    }

    private static ZipFile open(Path file) throws IOException {
        try {
            return new ZipFile(file.toFile());
        } catch (ZipException maybeOldNames) {
            return new ZipFile(file.toFile(), Charset.forName("IBM437"));
        }
    }

    private LessonArchive read(ZipFile zip) throws IOException {
        SortedMap<String, ZipEntry> files = files(zip);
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

    private SortedMap<String, ZipEntry> files(ZipFile zip) {
        if (zip.size() > MAX_ENTRIES) {
            throw refusal("holds more than the limit of 1,000 files");
        }
        var files = new TreeMap<String, ZipEntry>();
        for (ZipEntry entry : zip.stream().toList()) {
            // macOS stores accents apart from their letters, and a lesson's text does not.
            String path = Normalizer.normalize(entry.getName(), Normalizer.Form.NFC)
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

    private static byte[] unpack(ZipFile zip, ZipEntry entry, int limit) throws IOException {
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
