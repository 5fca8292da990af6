package dev.pinion.report;

import dev.pinion.lesson.Question;
import dev.pinion.lesson.Step;
import dev.pinion.progress.PastRevisions;
import java.util.Optional;
import java.util.function.Function;
import org.springframework.stereotype.Component;

/** Writes a stored answer as a person would say it. */
@Component
class AnswerText {
    private final PastRevisions revisions;

    AnswerText(PastRevisions revisions) {
        this.revisions = revisions;
    }

    /** A choice is stored as keys to its options. One that has since been reworded is found in the older revision. */
    String of(Step step, String taskId, GivenAnswer answer) {
        Function<Question, Optional<String>> describe =
                question -> question.describe(answer.response(), step.variant(answer.seed()));
        return step.question(taskId)
                .flatMap(describe)
                .or(() ->
                        revisions.question(answer.revision(), step.id(), taskId).flatMap(describe))
                .orElse("An option that has since been changed");
    }
}
