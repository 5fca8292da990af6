package dev.pinion.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pinion.lesson.Ids;
import dev.pinion.lesson.Images;
import dev.pinion.lesson.Lesson;
import dev.pinion.lesson.read.LessonReader;
import dev.pinion.refusal.RefusedException;
import dev.pinion.source.Diagnostics;
import java.time.Clock;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** The images that belong to drafts. Only those that a text uses count towards its limit, and go out with it. */
@Repository
class DraftImages {
    static final int MAX_BYTES = 5 << 20;
    private static final Pattern FILE_NAME = Pattern.compile("(?is)(?:.*[/\\\\])?(.*)\\.(png|jpe?g|gif|webp|avif|svg)");

    private final JdbcClient jdbc;
    private final RevisionStore revisions;
    private final Clock clock;

    DraftImages(JdbcClient jdbc, RevisionStore revisions, Clock clock) {
        this.jdbc = jdbc;
        this.revisions = revisions;
        this.clock = clock;
    }

    static boolean isImage(String fileName) {
        return FILE_NAME.matcher(fileName).matches();
    }

    /** Returns the path that it got: a plain form of its name, numbered if another image has ever had that. */
    String add(Draft draft, String fileName, byte[] content) {
        Matcher name = FILE_NAME.matcher(fileName);
        if (!name.matches()) {
            throw new RefusedException("“%s” is not a PNG, JPEG, GIF, WebP, AVIF or SVG file.".formatted(fileName));
        }
        if (content.length == 0 || content.length > MAX_BYTES) {
            throw new RefusedException(
                    "“%s” is %s.".formatted(fileName, content.length == 0 ? "empty" : "larger than the limit of 5 MB"));
        }
        String hash = LessonSnapshot.sha256(content);
        for (int number = 1; ; number++) {
            String path = Ids.slug(name.group(1)) + (number == 1 ? "" : "-" + number) + "."
                    + name.group(2).toLowerCase(Locale.ROOT);
            if (hashAt(draft.id(), path).orElse(hash).equals(hash)) {
                requireRoom(draft, path, content.length);
                put(draft.id(), path, content);
                return path;
            }
        }
    }

    /** The path must be new, or have had this very image. */
    void put(String draft, String path, byte[] content) {
        jdbc.sql("delete from draft_image where draft_id = ? and path = ?")
                .params(draft, path)
                .update();
        jdbc.sql("insert into draft_image (draft_id, path, image, size, added_at) values (?, ?, ?, ?, ?)")
                .params(
                        draft,
                        path,
                        revisions.addImage(content),
                        content.length,
                        clock.instant().atOffset(ZoneOffset.UTC))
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
                .sql("select path, size from draft_image where draft_id = ? and image is not null")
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

    /** The paths of those that the text shows or, if it cannot be read, might show once it is mended. */
    Set<String> usedBy(Draft draft, String text) {
        return LessonReader.read(text.getBytes(UTF_8), draft.name() + ".md", of(draft.id()), new Diagnostics())
                .map(Lesson::images)
                .orElseGet(() -> sizes(draft.id()).keySet().stream()
                        .filter(path -> DraftText.mentions(text, path))
                        .collect(Collectors.toSet()));
    }

    /** Whether a zip of these could be imported again. */
    boolean fit(String draft, Set<String> paths) {
        return fit(sizes(draft, paths).values());
    }

    /** The drafts that have images, and that have been neither saved nor given an image since then. */
    List<String> draftsUntouchedSince(OffsetDateTime time) {
        return jdbc.sql("""
                        select draft_id from draft_image join draft on draft.id = draft_id
                        where image is not null and saved_at < :time
                        group by draft_id having max(added_at) < :time""")
                .param("time", time)
                .query((row, number) -> row.getString(1))
                .list();
    }

    void free(String draft, String path) {
        jdbc.sql("update draft_image set freed = image, image = null where draft_id = ? and path = ? and freed is null")
                .params(draft, path)
                .update();
    }

    /** Deletes the contents that no draft and no revision refers to. */
    void deleteOrphans() {
        jdbc.sql("""
                        delete from image
                        where not exists (select 1 from draft_image where draft_image.image = hash)
                        and not exists (select 1 from revision_image where revision_image.image = hash)""").update();
    }

    private Optional<String> hashAt(String draft, String path) {
        return jdbc.sql("select coalesce(image, freed) from draft_image where draft_id = ? and path = ?")
                .params(draft, path)
                .query(String.class)
                .optional();
    }

    private Map<String, Long> sizes(String draft, Set<String> paths) {
        var sizes = new HashMap<>(sizes(draft));
        sizes.keySet().retainAll(paths);
        return sizes;
    }

    private void requireRoom(Draft draft, String path, long size) {
        Map<String, Long> sizes = sizes(draft.id(), usedBy(draft, draft.text()));
        sizes.put(path, size);
        if (!fit(sizes.values())) {
            throw new RefusedException(
                    "A lesson can show up to 200 images and 20 MB of them. Delete one from the text to make room.");
        }
    }

    private static boolean fit(Collection<Long> sizes) {
        return sizes.size() <= LessonArchive.MAX_IMAGES
                && sizes.stream().mapToLong(Long::longValue).sum() <= LessonArchive.ROOM_FOR_IMAGES;
    }
}
