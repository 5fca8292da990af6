package dev.pinion.lesson.question;

import dev.pinion.lesson.Question;
import dev.pinion.lesson.markdown.ProseWriter;
import dev.pinion.scene.Scene;
import dev.pinion.scene.TermLimit;
import dev.pinion.source.Diagnostics;
import dev.pinion.source.YamlNode;
import java.util.Optional;

/** Reads the YAML of one step's questions. */
public final class QuestionReader {

    private final ProseWriter prose;
    private final Diagnostics diagnostics;
    private final Optional<Scene> scene;
    private final TermLimit termLimit;

    /** True if the step's scene could not be read: its names are then unknown, and none is reported as missing. */
    private final boolean sceneBroken;

    public QuestionReader(
            ProseWriter prose,
            Optional<Scene> scene,
            boolean sceneBroken,
            TermLimit termLimit,
            Diagnostics diagnostics) {
        this.prose = prose;
        this.termLimit = termLimit;
        this.scene = scene;
        this.sceneBroken = sceneBroken;
        this.diagnostics = diagnostics;
    }

    public Optional<Question> read(YamlNode.Mapping yaml) {
        int errors = diagnostics.errorsReported();
        var common = new QuestionFields(yaml, prose, scene, sceneBroken, termLimit, diagnostics);
        return common.required(common.fields(), "type", QuestionType::named)
                .flatMap(type -> {
                    Optional<Question> question = type.read(common);
                    common.fields().rejectUnknown();
                    return question;
                })
                .filter(question -> diagnostics.errorsReported() == errors);
    }
}
