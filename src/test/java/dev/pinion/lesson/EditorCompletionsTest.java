package dev.pinion.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pinion.lesson.question.QuestionType;
import dev.pinion.lesson.read.EditorCompletions;
import dev.pinion.scene.part.PartType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class EditorCompletionsTest {
    private final EditorCompletions vocabulary = EditorCompletions.learn();

    @Test
    void knowsEveryTypeOfPartAndQuestion() {
        for (PartType type : PartType.values()) {
            assertThat(vocabulary.keys().get("scene.parts.*:" + type.word())).contains("type", "color");
        }
        for (String type : QuestionType.words()) {
            assertThat(vocabulary.keys().get("question:" + type)).contains("ask", "hints");
        }
    }

    @Test
    void theReferenceNamesEveryKeyWordPropertyAndFunction() throws IOException {
        Set<String> inCode = Pattern.compile("`[^`\\n]+`")
                .matcher(Files.readString(Path.of("docs/lesson-format.md")))
                .results()
                .flatMap(code -> Stream.of(code.group().split("[^\\w-]+", -1)))
                .collect(Collectors.toSet());
        assertThat(Stream.of(vocabulary.keys(), vocabulary.words(), vocabulary.properties())
                        .flatMap(names -> names.values().stream())
                        .flatMap(Collection::stream)
                        .distinct())
                .filteredOn(name -> !inCode.contains(name))
                .isEmpty();
        assertThat(vocabulary.functions()).isSubsetOf(inCode);
    }

    @Test
    void learnsWhatTheSpecimenDoesNotWrite() {
        assertThat(vocabulary.keys().get("scene")).contains("extends", "gravity", "view");
        assertThat(vocabulary.keys().get("scene.parts.*:gear"))
                .contains("motor", "teeth")
                .doesNotContain("size");
        assertThat(vocabulary.keys().get("scene.controls.*")).contains("unit", "within", "key");
        assertThat(vocabulary.keys().get("scene.solution.inputs")).contains("move", "for");
        assertThat(vocabulary.keys().get("question.options")).contains("feedback");
        assertThat(vocabulary.words().get("scene.parts.*:weld.method")).contains("two-pins");
        assertThat(vocabulary.properties().get("rack")).contains("travel", "speed", "width");
        assertThat(vocabulary.functions()).contains("near", "touching", "peak");
    }
}
