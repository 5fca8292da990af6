package dev.pinion.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pinion.source.Diagnostic;
import dev.pinion.source.Diagnostics;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;

/** A lesson read from text, with what was said about it. */
record Reading(Optional<Lesson> result, List<String> messages) {
    static Reading of(String markdown) {
        return of(markdown.getBytes(StandardCharsets.UTF_8));
    }

    static Reading of(byte[] bytes) {
        var diagnostics = new Diagnostics();
        Optional<Lesson> lesson = LessonReader.read(bytes, "a.md", Images.NONE, diagnostics);
        return new Reading(lesson, printed(diagnostics));
    }

    static List<String> printed(Diagnostics diagnostics) {
        return diagnostics.all().stream().map(Diagnostic::toString).toList();
    }

    static String fence(String language, String yaml) {
        return "```" + language + "\n" + yaml.stripTrailing() + "\n```\n";
    }

    Lesson lesson() {
        return result.orElseThrow(() -> new AssertionError("The lesson has errors: " + messages));
    }

    Step step() {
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

    String onlyMessage() {
        assertThat(messages).hasSize(1);
        return messages.getFirst();
    }
}
