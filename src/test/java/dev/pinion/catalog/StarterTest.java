package dev.pinion.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pinion.lesson.Images;
import dev.pinion.lesson.Lesson;
import dev.pinion.lesson.Question;
import dev.pinion.lesson.Step;
import dev.pinion.lesson.check.LessonChecker;
import dev.pinion.lesson.question.QuestionType;
import dev.pinion.lesson.read.LessonReader;
import dev.pinion.scene.part.Part;
import dev.pinion.scene.part.PartType;
import dev.pinion.source.Diagnostics;
import dev.pinion.testing.CompiledClasses;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class StarterTest {
    @ParameterizedTest
    @EnumSource(Starter.class)
    void passesTheCheckInANewLesson(Starter starter) {
        var diagnostics = new Diagnostics();
        read(starter, diagnostics).ifPresent(lesson -> LessonChecker.check(lesson, diagnostics));
        assertThat(diagnostics.all()).isEmpty();
    }

    @Test
    void thereIsOneForEveryTypeOfPartAndQuestion() {
        List<Step> steps = Stream.of(Starter.values())
                .flatMap(starter -> read(starter, new Diagnostics()).orElseThrow().steps().stream())
                .toList();
        assertThat(steps.stream()
                        .flatMap(step -> step.scene().stream())
                        .flatMap(scene -> scene.parts().values().stream()))
                .extracting(Part::type)
                .contains(PartType.values());
        assertThat(steps.stream().flatMap(step -> step.questions().stream()))
                .<Class<?>>extracting(Question::getClass)
                .containsAll(CompiledClasses.implementing(Question.class));
        assertThat(CompiledClasses.implementing(Question.class))
                .as("one class for each QuestionType")
                .hasSameSizeAs(QuestionType.values());
    }

    private static Optional<Lesson> read(Starter starter, Diagnostics diagnostics) {
        String text = Starter.lesson("new", "New") + "\n" + starter.text();
        return LessonReader.read(text.getBytes(UTF_8), "new.md", Images.NONE, diagnostics);
    }
}
