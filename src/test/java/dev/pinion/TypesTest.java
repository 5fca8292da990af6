package dev.pinion;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pinion.lesson.Mark;
import dev.pinion.lesson.Question;
import dev.pinion.lesson.Step;
import dev.pinion.lesson.TestLesson;
import dev.pinion.scene.Variant;
import dev.pinion.scene.part.PartSpec;
import dev.pinion.scene.part.PartType;
import dev.pinion.testing.CompiledClasses;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The lists that a new type of part or question must be in, where the compiler cannot see that it is missing. */
class TypesTest {
    private static final Path PAINT = Path.of("frontend/src/paint");

    @ParameterizedTest
    @EnumSource
    void everyPartHasAPainter(PartType type) throws IOException {
        assertThat(PAINT.resolve("parts/" + type.word() + ".ts")).exists();
        assertThat(Files.readString(PAINT.resolve("registry.ts"))).containsPattern("(?m)^  " + type.word() + ",$");
    }

    @Test
    void everyPartSpecIsAType() {
        assertThat(PartSpec.class.getPermittedSubclasses()).hasSameSizeAs(PartType.values());
    }

    @Test
    void everyQuestionMarksItsOwnSampleAnswers() throws IOException {
        List<Step> steps = TestLesson.of(Files.readString(Path.of("src/test/resources/lessons/every-kind.md")))
                .lesson()
                .steps();
        var seen = new HashSet<Class<?>>();
        for (Step step : steps) {
            Variant variant = step.variant(0);
            for (Question question : step.questions()) {
                seen.add(question.getClass());
                assertThat(question.mark(question.rightAnswer(variant), variant))
                        .as(question.id())
                        .isInstanceOf(Mark.Right.class);
                assertThat(question.likelyMistakes(variant))
                        .noneMatch(wrong -> question.mark(wrong, variant) instanceof Mark.Unreadable);
            }
        }
        assertThat(seen).as("the types in every-kind.md").containsAll(CompiledClasses.implementing(Question.class));
    }
}
