package dev.pinion.lesson.question;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pinion.lesson.Images;
import dev.pinion.lesson.Mark;
import dev.pinion.lesson.TestLesson;
import dev.pinion.lesson.read.LessonReader;
import dev.pinion.scene.Variant;
import dev.pinion.source.Diagnostics;
import java.util.OptionalLong;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class ImageOptionsTest {
    private static final String LEFT = "{text: '![A graph](left/graph.png)', correct: true}";
    private static final String RIGHT = "'![A graph](right/graph.png)'";

    @Test
    void twoImagesThatDifferOnlyInTheirFolderAreTwoOptions() {
        ChoiceQuestion question = read("one/", LEFT, RIGHT);

        assertThat(question.mark(question.options().get(0).key(), Variant.NONE)).isInstanceOf(Mark.Right.class);
        assertThat(question.mark(question.options().get(1).key(), Variant.NONE)).isInstanceOf(Mark.Wrong.class);
    }

    @Test
    void anAnswerMeansTheSameInARevisionThatReordersThem() {
        String answer = read("one/", LEFT, RIGHT).rightAnswer(Variant.NONE);

        assertThat(read("two/", RIGHT, LEFT).mark(answer, Variant.NONE)).isInstanceOf(Mark.Right.class);
    }

    @Test
    void optionsThatAreWordForWordTheSameCanStillBeAnswered() {
        ChoiceQuestion question = read("one/", "Same", "{text: Same, correct: true}", "Same");

        assertThat(question.options()).map(ChoiceQuestion.Option::key).doesNotHaveDuplicates();
    }

    /** Stored answers hold these keys: the first eight digits of the name-based UUID of the option's HTML. */
    @Test
    void anOptionWithNoLookAlikeIsKeyedWithoutItsFolder() {
        assertThat(read("one/", LEFT, "Neither").options().getFirst().key())
                .isEqualTo(read("two/", LEFT.replace("left/", ""), "Neither")
                        .options()
                        .getFirst()
                        .key());
        assertThat(read("one/", LEFT, "Neither").options().getLast().key())
                .isEqualTo(UUID.nameUUIDFromBytes("Neither".getBytes(UTF_8))
                        .toString()
                        .substring(0, 8));
    }

    private static ChoiceQuestion read(String revision, String... options) {
        var images = new Images() {
            @Override
            public OptionalLong size(String path) {
                return OptionalLong.of(1);
            }

            @Override
            public String baseUrl() {
                return "lesson-files/" + revision;
            }
        };
        String text = TestLesson.fence(
                "question", "{id: q, type: choice, ask: Which, options: [" + String.join(", ", options) + "]}");
        return (ChoiceQuestion) LessonReader.read(text.getBytes(UTF_8), "a.md", images, new Diagnostics())
                .orElseThrow()
                .steps()
                .getFirst()
                .questions()
                .getFirst();
    }
}
