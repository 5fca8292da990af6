package dev.pinion.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pinion.lesson.read.LessonReader;
import dev.pinion.source.Diagnostic;
import dev.pinion.source.Diagnostics;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;

/** A lesson read from text, with what was said about it. */
public record TestLesson(Optional<Lesson> result, List<String> messages) {
    public static TestLesson of(String markdown) {
        return of(markdown.getBytes(StandardCharsets.UTF_8));
    }

    public static TestLesson of(byte[] bytes) {
        var diagnostics = new Diagnostics();
        Optional<Lesson> lesson = LessonReader.read(bytes, "a.md", Images.NONE, diagnostics);
        return new TestLesson(lesson, printed(diagnostics));
    }

    /** As a revision that is in the database already. */
    static TestLesson stored(String markdown) {
        var diagnostics = new Diagnostics();
        byte[] bytes = markdown.getBytes(StandardCharsets.UTF_8);
        return new TestLesson(LessonReader.readStored(bytes, "a.md", Images.NONE, diagnostics), printed(diagnostics));
    }

    public static List<String> printed(Diagnostics diagnostics) {
        return diagnostics.all().stream().map(Diagnostic::toString).toList();
    }

    public static String fence(String language, String yaml) {
        return "```" + language + "\n" + yaml.stripTrailing() + "\n```\n";
    }

    public Lesson lesson() {
        return result.orElseThrow(() -> new AssertionError("The lesson has errors: " + messages));
    }

    public Step step() {
        return lesson().steps().getFirst();
    }

    List<String> stepIds() {
        return lesson().steps().stream().map(Step::id).toList();
    }

    /** The first step's prose. */
    String html() {
        return step().blocks().stream()
                .filter(Prose.class::isInstance)
                .map(block -> ((Prose) block).html(step().variant(0)))
                .collect(Collectors.joining("\n"));
    }

    Element page() {
        return Jsoup.parse(html()).body();
    }

    List<String> formulas() {
        return page().select(".math").stream().map(Element::wholeText).toList();
    }

    public String onlyMessage() {
        assertThat(messages).hasSize(1);
        return messages.getFirst();
    }
}
