package dev.pinion.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Follows docs/authoring.md. */
class TutorialTest extends StudioFixture {
    private static final Pattern EXAMPLE = Pattern.compile("(?ms)^````markdown\\n(.*?)^````$");

    @Test
    void eachStageCanBePublishedAndTheSlipIsRefusedAsItSays() throws IOException {
        List<String> stages = EXAMPLE.matcher(Files.readString(Path.of("docs/authoring.md")))
                .results()
                .map(example -> example.group(1))
                .toList();
        assertThat(stages).hasSize(3);

        Draft draft = drafts.create(ada, "Falling");
        for (int count = 1; count <= stages.size(); count++) {
            draft = edit(draft, String.join("\n", stages.subList(0, count)));
            Publisher.Review review = review(draft);
            assertThat(review.findings()).isEmpty();
            publisher.publish(ada, review, () -> {});
        }
        assertThat(catalog.find("falling", "timed").orElseThrow().step().tasks())
                .hasSize(2);

        assertThat(review(edit(draft, draft.text().replace("9.81 * seconds^2 / 2", "2.4")))
                        .findings())
                .first()
                .asString()
                .contains("does not meet the goal", "seconds = 0.9");
    }
}
