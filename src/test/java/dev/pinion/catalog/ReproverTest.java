package dev.pinion.catalog;

import static dev.pinion.catalog.LessonFolderTest.UNSOLVABLE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.pinion.physics.SceneWorld;
import dev.pinion.testing.TestServices;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReproverTest extends StudioFixture {
    private final EngineChange change = new EngineChange(service -> services.get(service));

    @Test
    void aLessonThatStillPassesIsRecordedAsProvedAndNobodyIsTold() {
        Draft draft = publish(drafts.create(ada, "Fine"));
        database.jdbc().sql("update revision set proved_on_engine = 'older'").update();
        restart();

        services.get(Reprover.class).start();

        await().until(() -> engines("proved_on_engine").equals(List.of(SceneWorld.ENGINE)));
        assertThat(failure(draft)).isEmpty();
    }

    @Test
    void oneThatFailsStaysUpAndItsOwnerIsToldWhyUntilTheyPublishOneThatPasses() {
        Draft draft = publishedEarlier(UNSOLVABLE);
        assertThat(failure(draft)).isEmpty();

        change.proveAgain();
        restart();

        assertThat(catalog.find("late")).isPresent();
        FailedProof failure = failure(draft).orElseThrow();
        assertThat(failure.served()).isTrue();
        assertThat(failure.errors())
                .singleElement()
                .asString()
                .startsWith("late.md:5:")
                .contains("the solution does not meet the goal 'late'");

        Draft mended = edit(draft, "# Mended");
        assertThat(failure(draft)).contains(failure);
        publish(mended);
        assertThat(failure(draft)).isEmpty();
    }

    @Test
    void aFailureHoldsOnlyForItsEngineAndWhileTheLessonIsPublished() {
        Draft draft = publishedEarlier(UNSOLVABLE);
        change.proveAgain();
        database.jdbc().sql("update proof_error set message = 'kept'").update();
        change.proveAgain();
        assertThat(failure(draft).orElseThrow().errors().getFirst().message())
                .as("it is proved once")
                .isEqualTo("kept");

        database.jdbc().sql("update revision set failed_on_engine = 'older'").update();
        assertThat(failure(draft)).isEmpty();
        change.proveAgain();
        assertThat(failure(draft).orElseThrow().errors())
                .singleElement()
                .asString()
                .contains("does not meet");

        publisher.unpublish(ada, draft.id());
        assertThat(failure(draft)).isEmpty();
    }

    @Test
    void theOwnerOfOneThatCanNoLongerBeReadIsToldThatItIsDown() {
        Draft draft = publishedEarlier("# Late");
        database.jdbc()
                .sql("update revision set source = ? where lesson_id = 'late'")
                .param("```scene\ngravty: 1\n```".getBytes(UTF_8))
                .update();
        restart();

        change.proveAgain();

        assertThat(failure(draft).orElseThrow())
                .returns(false, FailedProof::served)
                .asString()
                .contains("gravty");
    }

    @Test
    void twoNodesMayProveAtOnce(@TempDir Path noLessons) {
        Draft draft = publishedEarlier(UNSOLVABLE);
        try (var other = new TestServices(database, noLessons)) {
            var elsewhere = CompletableFuture.runAsync(other.get(Reprover.class)::round);
            change.proveAgain();
            elsewhere.join();

            assertThat(other.get(Drafts.class)
                            .failedProof(drafts.get(ada, draft.id()))
                            .orElseThrow()
                            .errors())
                    .hasSize(1);
        }
    }

    @Test
    void aServerThatStopsLeavesItsProofForTheNextStart() {
        publishedEarlier(LessonFolderTest.SLOW);
        Reprover reprover = services.get(Reprover.class);
        var round = CompletableFuture.runAsync(reprover::round);
        await().during(Duration.ofMillis(200)).until(() -> !round.isDone());

        reprover.stop();

        await().until(round::isDone);
        round.join();
        assertThat(services.get(RevisionStore.class)
                        .awaitsProof(catalog.find("late").orElseThrow().hash()))
                .isTrue();
    }

    private Draft publishedEarlier(String text) {
        Draft draft = edit(drafts.create(ada, "Late"), text);
        change.publishedEarlier(draft);
        return draft;
    }

    private Optional<FailedProof> failure(Draft draft) {
        return drafts.failedProof(drafts.get(ada, draft.id()));
    }

    private List<String> engines(String column) {
        return database.jdbc()
                .sql("select %s from revision where lesson_id <> 'levers'".formatted(column))
                .query(String.class)
                .list();
    }
}
