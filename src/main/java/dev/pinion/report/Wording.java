package dev.pinion.report;

import static java.util.stream.Collectors.joining;

import dev.pinion.catalog.Catalog;
import dev.pinion.lesson.ChoiceQuestion;
import dev.pinion.lesson.Step;
import dev.pinion.scene.Variant;
import java.sql.ResultSet;
import java.sql.SQLException;
import org.springframework.stereotype.Component;

/** Writes a stored answer as a person would say it. */
@Component
class Wording {
    private final Catalog catalog;

    Wording(Catalog catalog) {
        this.catalog = catalog;
    }

    /** A choice is stored as the numbers of its options, which mean something only in the revision that was answered. */
    String answer(String stepId, ResultSet answer) throws SQLException {
        String response = answer.getString("response");
        String taskId = answer.getString("task_id");
        String hash = answer.getString("revision");
        Step step = catalog.revisions().stream()
                .filter(revision -> revision.hash().equals(hash))
                .findFirst()
                .flatMap(revision -> revision.lesson().step(stepId))
                .orElse(null);
        if (step == null || !(step.question(taskId).orElse(null) instanceof ChoiceQuestion choice)) {
            return response.strip();
        }
        Variant variant = step.variant(answer.getLong("seed"));
        return choice.picked(response).stream()
                .map(option -> option.text().plainText(variant))
                .collect(joining("; "));
    }
}
