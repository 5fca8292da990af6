package dev.pinion.report;

import dev.pinion.catalog.Catalog;
import dev.pinion.lesson.Step;
import dev.pinion.lesson.question.ChoiceQuestion;
import java.util.Optional;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;

/** Writes a stored answer as a person would say it. */
@Component
class AnswerText {
    private final Catalog catalog;

    AnswerText(Catalog catalog) {
        this.catalog = catalog;
    }

    /** A choice is stored as keys to its options. One that has since been reworded is found in the older revision. */
    String of(Step step, String taskId, GivenAnswer answer) {
        if (!(step.question(taskId).orElse(null) instanceof ChoiceQuestion)) {
            return answer.response().strip();
        }
        return picked(step, answer, taskId)
                .or(() -> catalog.stored(answer.revision())
                        .flatMap(revision -> revision.lesson().step(step.id()))
                        .flatMap(asked -> picked(asked, answer, taskId)))
                .orElse("An option that has since been changed");
    }

    private static Optional<String> picked(Step step, GivenAnswer answer, String taskId) {
        if (step.question(taskId).orElse(null) instanceof ChoiceQuestion choice && choice.offers(answer.response())) {
            return Optional.of(choice.picked(answer.response()).stream()
                    .map(option -> option.text().plainText(step.variant(answer.seed())))
                    .collect(Collectors.joining("; ")));
        }
        return Optional.empty();
    }
}
