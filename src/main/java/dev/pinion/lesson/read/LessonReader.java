package dev.pinion.lesson.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pinion.lesson.Images;
import dev.pinion.lesson.Lesson;
import dev.pinion.lesson.Step;
import dev.pinion.lesson.markdown.ImageResolver;
import dev.pinion.lesson.markdown.LessonText;
import dev.pinion.scene.TermLimit;
import dev.pinion.source.Diagnostics;
import dev.pinion.source.Position;
import dev.pinion.source.SourceText;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.commonmark.node.Node;

/** Reads a lesson file, reporting all the mistakes that it can find without running anything. */
public final class LessonReader {
    private static final int MAX_BYTES = 1 << 20;
    private static final String ODD_SPACES = "\u00A0\u2007\u202F\u3000\u200B\u2060\uFEFF";

    private final String file;
    private final String name;
    private final Diagnostics diagnostics;

    /** Gets the errors that leave a lesson readable, though not as its author meant it. */
    private final Diagnostics slips;

    private final TermLimit termLimit;

    private LessonReader(String file, String name, Diagnostics diagnostics, Diagnostics slips, TermLimit termLimit) {
        this.termLimit = termLimit;
        this.file = file;
        this.name = name;
        this.diagnostics = diagnostics;
        this.slips = slips;
    }

    /** Reads a file on any file system, with its images at {@code imageBaseUrl}. Gives nothing if it has errors. */
    public static Optional<Lesson> read(Path file, String imageBaseUrl, Diagnostics diagnostics) {
        try {
            var reader = new LessonReader(
                    file.toString(), LessonFiles.name(file), diagnostics, diagnostics, new TermLimit());
            return reader.read(bytesOf(file), Images.beside(file, imageBaseUrl));
        } catch (IOException e) {
            diagnostics.error(Position.startOf(file.toString()), LessonFiles.explain(e));
            return Optional.empty();
        }
    }

    /**
     * Gives nothing if the lesson has errors.
     *
     * @param file a path that ends in {@code NAME.md} or {@code NAME/lesson.md}; it is used in messages, and NAME is the default id
     */
    public static Optional<Lesson> read(byte[] bytes, String file, Images images, Diagnostics diagnostics) {
        return new LessonReader(file, nameIn(file), diagnostics, diagnostics, new TermLimit()).read(bytes, images);
    }

    /**
     * Reads a revision that has been served. Students' work refers to it, so it opens with the same ids in spite of any
     * slip that would stop it being published today.
     */
    public static Optional<Lesson> readStored(byte[] bytes, String file, Images images, Diagnostics diagnostics) {
        return new LessonReader(file, nameIn(file), diagnostics, new Diagnostics(), TermLimit.none())
                .read(SourceText.decodeStored(bytes), true, images);
    }

    /** Bytes from which {@link #readStored} gives the lesson that {@link #read} gives from these. */
    public static byte[] toStore(byte[] bytes) {
        byte[] stored = SourceText.toStore(bytes);
        List<String> lines = lines(SourceText.decodeStored(stored));
        return JsonFrontMatter.find(lines)
                .map(json -> String.join("\n", json.marked(lines)).getBytes(UTF_8))
                .orElse(stored);
    }

    /** Of a file that is too large, only enough for reading it to say so. */
    public static byte[] bytesOf(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return in.readNBytes(MAX_BYTES + 1);
        }
    }

    private static String nameIn(String file) {
        return LessonFiles.name(List.of(file.split("[/\\\\]", -1)));
    }

    private Optional<Lesson> read(byte[] bytes, Images images) {
        if (bytes.length > MAX_BYTES) {
            diagnostics.error(
                    Position.startOf(file),
                    "a lesson may be at most 1 MB; split it, or keep its images in files beside it");
            return Optional.empty();
        }
        int errors = diagnostics.errorsReported();
        String text = SourceText.decode(bytes, file, diagnostics);
        return diagnostics.errorsReported() > errors ? Optional.empty() : read(text, false, images);
    }

    private Optional<Lesson> read(String text, boolean stored, Images images) {
        int errors = diagnostics.errorsReported();
        List<String> lines = lines(text);
        Optional<JsonFrontMatter> json = JsonFrontMatter.find(lines).filter(found -> !stored || found.isMarked());
        return diagnostics
                .attempt(() -> lesson(lines, json, new ImageResolver(images, diagnostics)))
                .filter(lesson -> diagnostics.errorsReported() == errors);
    }

    private static List<String> lines(String text) {
        return List.of(withPlainSpaces(text).split("\n", -1));
    }

    /** Word processors and web pages leave these where they unmake a heading or a key. */
    private static String withPlainSpaces(String text) {
        if (ODD_SPACES.chars().allMatch(space -> text.indexOf(space) < 0)) {
            return text;
        }
        // Between letters of scripts such as Thai, a zero-width space marks where a line may break, so there it stays.
        return text.replaceAll("[\\u00A0\\u2007\\u202F]|(?<=#)\\u3000", " ")
                .replaceAll("(?<!\\P{ASCII})[\\u200B\\u2060]++|[\\u200B\\u2060](?=\\p{ASCII})|\\uFEFF", "");
    }

    private Lesson lesson(List<String> lines, Optional<JsonFrontMatter> json, ImageResolver imageResolver) {
        int errors = diagnostics.errorsReported();
        FrontMatter front = FrontMatter.read(lines, json, file, diagnostics);
        var text = new LessonText(file, front.body());
        text.warnOfControlCharacter(diagnostics);
        Node document = text.parse();
        // An error in the front matter already explains whatever else looks wrong with it.
        if (diagnostics.errorsReported() == errors) {
            if (json.isEmpty()) {
                new FrontMatterTypos(lines, file, slips).report(front, document, text);
            }
            if (text.isEmpty()) {
                slips.error(text.start(), "this lesson is empty; write its text, or delete it");
            }
        }
        ConflictMarkers.report(lines, document, file, slips);
        StrayFences.remove(document, text, slips);
        text.warnOfSurplusCells(document, diagnostics);
        Outline outline = Outline.of(document, front.title(), name, text, diagnostics);
        var reader = new StepReader(text, outline.footnotes(), imageResolver, termLimit, diagnostics, slips);
        List<Step> steps = outline.sections().stream().map(reader::read).toList();
        return new Lesson(
                front.id().orElse(name),
                outline.title(),
                front.summary(),
                front.order(),
                front.minutes(),
                front.gating(),
                steps,
                front.coverAmong(steps, diagnostics),
                imageResolver.used());
    }
}
