package dev.pinion.lesson.question;

import dev.pinion.lesson.Question;
import dev.pinion.source.YamlNode;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Every type of question. docs/architecture.md lists the files of a new one. */
public enum QuestionType {
    CHOICE("choice", ChoiceReader::read),
    NUMBER("number", NumberReader::read),
    FORMULA("formula", FormulaReader::read),
    PREDICT("predict", PredictionReader::read),
    TEXT("text", TextQuestion::read);

    private final String word;

    @SuppressWarnings("ImmutableEnumChecker") // a reference to a static method
    private final Function<QuestionFields, Optional<Question>> reader;

    QuestionType(String word, Function<QuestionFields, Optional<Question>> reader) {
        this.word = word;
        this.reader = reader;
    }

    /** Their names in a lesson. */
    public static List<String> words() {
        return Stream.of(values()).map(type -> type.word).toList();
    }

    static QuestionType named(YamlNode node) {
        return values()[words().indexOf(node.oneOf(words()))];
    }

    Optional<Question> read(QuestionFields fields) {
        return reader.apply(fields);
    }
}
