package dev.pinion.catalog;

import dev.pinion.lesson.Ids;
import dev.pinion.lesson.Images;
import dev.pinion.refusal.RefusedException;
import java.util.Arrays;
import java.util.Collection;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** The images that belong to drafts. */
@Repository
class DraftImages {
    static final int MAX_BYTES = 5 << 20;
    private static final Pattern FILE_NAME = Pattern.compile("(?is)(?:.*[/\\\\])?(.*)\\.(png|jpe?g|gif|webp|avif|svg)");

    private final JdbcClient jdbc;
    private final RevisionStore revisions;

    DraftImages(JdbcClient jdbc, RevisionStore revisions) {
        this.jdbc = jdbc;
        this.revisions = revisions;
    }

    static boolean isImage(String fileName) {
        return FILE_NAME.matcher(fileName).matches();
    }

    /** Returns the path that it got: a plain form of its name, numbered if another image has that already. */
    String add(String draft, String fileName, byte[] content) {
        Matcher name = FILE_NAME.matcher(fileName);
        if (!name.matches()) {
            throw new RefusedException("“%s” is not a PNG, JPEG, GIF, WebP, AVIF or SVG file.".formatted(fileName));
        }
        if (content.length == 0 || content.length > MAX_BYTES) {
            throw new RefusedException(
                    "“%s” is %s.".formatted(fileName, content.length == 0 ? "empty" : "larger than the limit of 5 MB"));
        }
        for (int number = 1; ; number++) {
            String path = Ids.slug(name.group(1)) + (number == 1 ? "" : "-" + number) + "."
                    + name.group(2).toLowerCase(Locale.ROOT);
            Optional<byte[]> rival = find(draft, path);
            if (rival.isEmpty()) {
                requireRoom(draft, content.length);
                put(draft, path, content);
                return path;
            }
            if (Arrays.equals(rival.get(), content)) {
                return path;
            }
        }
    }

    void put(String draft, String path, byte[] content) {
        jdbc.sql("insert into draft_image (draft_id, path, image, size) values (?, ?, ?, ?)")
                .params(draft, path, revisions.addImage(content), content.length)
                .update();
    }

    Optional<byte[]> find(String draft, String path) {
        return jdbc.sql("""
                        select content from draft_image join image on image.hash = draft_image.image
                        where draft_id = ? and path = ?""")
                .params(draft, path)
                .query((row, number) -> row.getBytes(1))
                .optional();
    }

    Map<String, byte[]> contents(String draft, Collection<String> paths) {
        return paths.stream()
                .collect(
                        Collectors.toMap(path -> path, path -> find(draft, path).orElseThrow()));
    }

    /** In bytes, by path. */
    Map<String, Long> sizes(String draft) {
        return jdbc
                .sql("select path, size from draft_image where draft_id = ?")
                .param(draft)
                .query((row, number) -> Map.entry(row.getString(1), row.getLong(2)))
                .list()
                .stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    /** The images as a lesson's reader asks about them, at the addresses that only the draft's editors can fetch. */
    Images of(String draft) {
        Map<String, Long> sizes = sizes(draft);
        return new Images() {
            @Override
            public OptionalLong size(String path) {
                Long size = sizes.get(path);
                return size == null ? OptionalLong.empty() : OptionalLong.of(size);
            }

            @Override
            public String baseUrl() {
                return ImageController.DRAFTS + draft + "/";
            }
        };
    }

    /** Whatever the studio exports, it must be able to import again. */
    private void requireRoom(String draft, int size) {
        Collection<Long> sizes = sizes(draft).values();
        if (sizes.size() >= LessonArchive.MAX_IMAGES
                || sizes.stream().mapToLong(Long::longValue).sum() + size > LessonArchive.ROOM_FOR_IMAGES) {
            throw new RefusedException("A lesson can hold up to 200 images and 20 MB of them, and this one is full.");
        }
    }
}
