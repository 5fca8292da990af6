package dev.pinion.lesson.question;

import dev.pinion.lesson.Question;
import dev.pinion.lesson.markdown.ProseWriter;
import dev.pinion.scene.TermLimit;
import dev.pinion.source.Diagnostics;
import dev.pinion.source.YamlNode;
import java.util.Optional;

/** Reads the YAML of one step's questions. */
public final class QuestionReader {

    private final ProseWriter prose;
    private final Diagnostics diagnostics;
    private final StepNames names;
    private final TermLimit termLimit;

    public QuestionReader(ProseWriter prose, StepNames names, TermLimit termLimit, Diagnostics diagnostics) {
        this.prose = prose;
        this.names = names;
        this.termLimit = termLimit;
        this.diagnostics = diagnostics;
    }

    public Optional<Question> read(YamlNode.Mapping yaml) {
        int errors = diagnostics.errorsReported();
        var common = new QuestionFields(yaml, prose, names, termLimit, diagnostics);
        return common.required(common.fields(), "type", QuestionType::named)
                .flatMap(type -> {
                    Optional<Question> question = type.read(common);
                    common.fields().rejectUnknown();
                    return question;
                })
                .filter(question -> diagnostics.errorsReported() == errors);
    }
}
