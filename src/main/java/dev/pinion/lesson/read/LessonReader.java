package dev.pinion.lesson.read;

import dev.pinion.lesson.Images;
import dev.pinion.lesson.Lesson;
import dev.pinion.lesson.Step;
import dev.pinion.lesson.markdown.ImageResolver;
import dev.pinion.lesson.markdown.LessonText;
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

    private LessonReader() {}

    /** Reads a file on any file system, with its images at {@code imageBaseUrl}. Gives nothing if it has errors. */
    public static Optional<Lesson> read(Path file, String imageBaseUrl, Diagnostics diagnostics) {
        return read(file, Images.beside(file, imageBaseUrl), diagnostics);
    }

    public static Optional<Lesson> read(Path file, Images images, Diagnostics diagnostics) {
        byte[] bytes;
        try (InputStream in = Files.newInputStream(file)) {
            bytes = in.readNBytes(MAX_BYTES + 1);
        } catch (IOException e) {
            diagnostics.error(Position.startOf(file.toString()), LessonFiles.explain(e));
            return Optional.empty();
        }
        return read(bytes, file.toString(), LessonFiles.name(file), images, diagnostics);
    }

    /**
     * Gives nothing if the lesson has errors.
     *
     * @param file a path that ends in {@code NAME.md} or {@code NAME/lesson.md}; it is used in messages, and NAME is the default id
     */
    public static Optional<Lesson> read(byte[] bytes, String file, Images images, Diagnostics diagnostics) {
        return read(bytes, file, LessonFiles.name(List.of(file.split("[/\\\\]", -1))), images, diagnostics);
    }

    private static Optional<Lesson> read(
            byte[] bytes, String file, String name, Images images, Diagnostics diagnostics) {
        if (bytes.length > MAX_BYTES) {
            diagnostics.error(
                    Position.startOf(file),
                    "a lesson may be at most 1 MB; split it, or keep its images in files beside it");
            return Optional.empty();
        }
        int errors = diagnostics.errorsReported();
        String source = withPlainSpaces(SourceText.decode(bytes, file, diagnostics));
        if (source.isBlank() && diagnostics.errorsReported() == errors) {
            diagnostics.warning(Position.startOf(file), "this lesson is empty");
        }
        return diagnostics
                .attempt(() -> lesson(source, file, name, new ImageResolver(images, diagnostics), diagnostics))
                .filter(lesson -> diagnostics.errorsReported() == errors);
    }

    /** Word processors and web pages leave these where they unmake a heading or a key. */
    private static String withPlainSpaces(String text) {
        // Between letters of scripts such as Thai, a zero-width space marks where a line may break, so there it stays.
        return text.replaceAll("[\\u00A0\\u2007\\u202F]|(?<=#)\\u3000", " ")
                .replaceAll("(?<!\\P{ASCII})[\\u200B\\u2060]++|[\\u200B\\u2060](?=\\p{ASCII})|\\uFEFF", "");
    }

    private static Lesson lesson(
            String source, String file, String name, ImageResolver imageResolver, Diagnostics diagnostics) {
        FrontMatter front = FrontMatter.read(source, file, diagnostics);
        var text = new LessonText(file, front.body());
        text.warnOfControlCharacter(diagnostics);
        Node document = text.parse();
        text.warnOfSurplusCells(document, diagnostics);
        Outline outline = Outline.of(document, front.title(), name, text, diagnostics);
        var reader = new StepReader(text, outline.footnotes(), imageResolver, diagnostics);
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
