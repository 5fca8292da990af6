package dev.pinion.catalog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.awaitility.Awaitility.await;

import dev.pinion.account.Account;
import dev.pinion.progress.StepProgress;
import dev.pinion.progress.StudioPreview;
import dev.pinion.progress.StudioPreviews;
import dev.pinion.refusal.RefusedException;
import dev.pinion.scene.Variant;
import dev.pinion.source.Diagnostic;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DraftsTest extends StudioFixture {
    @Test
    void aBrokenDraftSurvivesARestart() {
        Draft draft = edit(drafts.create(ada, "Falling"), "# Fällen\n```scene\nparts: [");
        restart();
        assertThat(drafts.editableBy(ada)).containsExactly(draft);
        assertThat(draft.title()).isEqualTo("Fällen");
    }

    @Test
    void aSaveThatBuildsOnAnOldVersionChangesNothing() {
        Draft first = drafts.create(ada, "Falling");
        Draft theirs = drafts.save(admin, first.id(), first.version(), "Theirs");

        assertThatThrownBy(() -> edit(first, "Mine"))
                .isInstanceOfSatisfying(
                        RefusedException.class,
                        refused -> assertThat(refused.is(DraftRefusal.CONFLICT)).isTrue());
        assertThatThrownBy(() -> drafts.replace(ada, first.id(), first.version(), "Mine"))
                .isInstanceOfSatisfying(
                        RefusedException.class,
                        refused -> assertThat(refused.is(DraftRefusal.CONFLICT)).isTrue());
        assertThat(drafts.get(ada, first.id())).isEqualTo(theirs);
        assertThat(theirs.saved().by()).isEqualTo("Head");
        assertThat(drafts.history(ada, first.id())).isEmpty();

        assertThat(drafts.replace(ada, first.id(), theirs.version(), "Mine").text())
                .isEqualTo("Mine");
        assertThat(drafts.history(ada, first.id()))
                .extracting(past -> drafts.pastText(ada, first.id(), past.id()))
                .containsExactly("Theirs");
    }

    @Test
    void anUnsavedTextHasOneEntryInTheHistoryAsItGrows() {
        Draft draft = drafts.create(ada, "Falling");
        String id = draft.id();
        drafts.keepUnsaved(ada, id, draft.text(), "One");
        drafts.keepUnsaved(ada, id, draft.text(), "Other");
        drafts.keepUnsaved(ada, id, "One", "One two");
        drafts.keepUnsaved(ada, id, "One two", "One two");
        drafts.keepUnsaved(admin, id, "One two", "The head's");
        drafts.setAside(ada, id, "Other");
        drafts.keepUnsaved(ada, id, "Other", "Another");

        assertThat(drafts.history(ada, id))
                .extracting(DraftHistoryEntry::reason, past -> drafts.pastText(ada, id, past.id()))
                .containsExactly(
                        tuple(DraftHistoryEntry.Reason.UNSAVED, "Another"),
                        tuple(DraftHistoryEntry.Reason.SET_ASIDE, "Other"),
                        tuple(DraftHistoryEntry.Reason.UNSAVED, "The head's"),
                        tuple(DraftHistoryEntry.Reason.UNSAVED, "One two"));
        assertThat(drafts.get(ada, id)).isEqualTo(draft);
    }

    @Test
    void onlyTheOwnerAndAdminsReachADraft() {
        Draft draft = drafts.create(ada, "Falling");
        String id = draft.id();
        String path = drafts.addImage(ada, id, "a.svg", PICTURE);
        Publisher.Review review = review(draft);
        for (Account other : List.of(bert, student)) {
            assertThat(List.of(
                            refusal(() -> drafts.save(other, id, 1, "x")),
                            refusal(() -> drafts.history(other, id)),
                            refusal(() -> drafts.export(other, id, "x")),
                            refusal(() -> drafts.duplicate(other, id, "x")),
                            refusal(() -> drafts.delete(other, id)),
                            refusal(() -> drafts.addImage(other, id, "b.svg", PICTURE)),
                            refusal(() -> publisher.publish(other, review, () -> {})),
                            refusal(() -> publisher.unpublish(other, id))))
                    .allMatch(message -> message.contains("not yours"));
            assertThat(drafts.image(other, id, path)).isEmpty();
        }
        assertThat(refusal(() -> drafts.duplicateServed(student, "levers"))).contains("Only teachers");
        assertThat(drafts.editableBy(bert)).isEmpty();
        assertThat(drafts.editableBy(admin)).containsExactly(draft);
    }

    @Test
    void studentsGetWhatWasPublishedAndNotWhatWasSavedSince() {
        Draft draft = drafts.create(ada, "Falling");
        String path = drafts.addImage(ada, draft.id(), "My Ball.SVG", PICTURE);
        draft = publish(edit(draft, draft.text() + "\n![A ball](" + path + ")\n"));
        assertThat(draft.status()).isEqualTo(Draft.Status.PUBLISHED);
        assertThat(edit(draft, "# Broken\n```scene\n[").status()).isEqualTo(Draft.Status.CHANGED);

        restart();
        Revision served = catalog.find("falling").orElseThrow();
        assertThat(served.lesson().title()).isEqualTo("Falling");
        assertThat(services.get(RevisionStore.class).image(served.hash(), "my-ball.svg"))
                .contains(PICTURE);

        String id = draft.id();
        publisher.unpublish(ada, id);
        assertThat(catalog.find("falling")).isEmpty();
        restart();
        assertThat(catalog.find("falling")).isEmpty();
        assertThat(refusal(() -> drafts.delete(ada, id))).contains("not deleted");
    }

    @Test
    void longChecksHoldUpNobodyElseAndStopWhenTheyAreCancelled() throws InterruptedException {
        // Minutes of work, within the budget.
        Draft slow = edit(drafts.create(ada, "Slow"), """
                ## Wait
                ```scene
                given: {g: {between: [1, 32], step: 1}}
                duration: 3600
                substeps: 16
                controls: {go: {value: false}}
                parts:
                  floor: {type: box, at: [0, 0], size: [9, 1], static: true}
                  crate: {type: box, at: [0, 1], size: [1, 1]}
                goals: {gone: {text: Go, when: go}}
                solution: {set: {go: true}}
                ```""");
        var pools = new LinkedBlockingQueue<ForkJoinPool>();
        var cancelled = new LinkedBlockingQueue<CancellationException>();
        List<Thread> checks = Stream.generate(() -> Thread.ofPlatform().daemon().start(() -> {
                    try {
                        publisher.review(ada, slow.id(), step -> pools.add(ForkJoinTask.getPool()));
                    } catch (CancellationException expected) {
                        cancelled.add(expected);
                    }
                }))
                .limit(3)
                .toList();
        try {
            await().atMost(1, TimeUnit.MINUTES).until(() -> pools.size() == 3);

            assertThat(refusal(() -> review(slow))).contains("3 lessons being checked");
            Draft other = drafts.create(bert, "Other");
            drafts.save(bert, other.id(), other.version(), "## Read\nWords.");
            assertThat(publisher.review(bert, other.id(), step -> {}).revision())
                    .isPresent();
        } finally {
            checks.forEach(Thread::interrupt);
        }

        for (ForkJoinPool pool : pools) {
            assertThat(pool.awaitTermination(20, TimeUnit.SECONDS)).isTrue();
        }
        await().until(() -> cancelled.size() == 3);
        assertThat(review(edit(slow, "## Quick\nWords.")).revision()).isPresent();
    }

    @Test
    void anUnsolvableLessonIsRefusedWithItsVariant() {
        Draft draft = edit(
                drafts.create(ada, "Gears"),
                Starter.GEARS.text().replace("0.4 * times", "0.8 + 0.4 * sign(times - 2)"));
        var checked = new ArrayList<String>();
        Publisher.Review review = publisher.review(
                ada, draft.id(), stepRef -> checked.add(stepRef.step().id()));

        assertThat(checked).containsExactly("two-gears");
        assertThat(review.findings())
                .singleElement()
                .asString()
                .contains("does not meet the goal 'slower'", "times = 4");
        assertThat(refusal(() -> publisher.publish(ada, review, () -> {}))).contains("errors");
        assertThat(catalog.find("gears")).isEmpty();
    }

    @Test
    void aReviewOfAnOlderVersionPublishesNothing() {
        Draft draft = drafts.create(ada, "Falling");
        Publisher.Review review = review(draft);
        edit(draft, "Changed");
        assertThatThrownBy(() -> publisher.publish(ada, review, () -> {}))
                .isInstanceOfSatisfying(
                        RefusedException.class,
                        refused -> assertThat(refused.is(DraftRefusal.CONFLICT)).isTrue());
        assertThat(catalog.find("falling")).isEmpty();
        assertThat(database.count("revision")).isEqualTo(1);
    }

    @Test
    void anIdBelongsToOneLessonForGood() {
        Draft first = drafts.create(ada, "Falling");
        Draft rival = edit(drafts.create(ada, "Falling"), first.text());
        Publisher.Review racing = review(rival);
        publish(first);
        publisher.unpublish(ada, first.id());

        assertThat(refusal(() -> publisher.publish(ada, racing, () -> {}))).contains("already has the id 'falling'");
        assertThat(review(edit(rival, "---\nsummary: x\nid: levers\n---\nText")).findings())
                .singleElement()
                .asString()
                .contains(":3:1: error: another lesson already has the id 'levers'; write 'id: levers-2'");
        assertThat(review(edit(first, first.text().replace("id: falling", "id: dropping")))
                        .findings())
                .singleElement()
                .asString()
                .contains("progress is stored under the id 'falling'");
    }

    @Test
    void aCopyOfAFolderLessonHasItsImagesAndAnIdOfItsOwn() {
        publish(drafts.duplicateServed(ada, "levers"));
        assertThat(catalog.find("levers-copy").orElseThrow().lesson().images()).containsExactly("lever.svg");
        assertThat(catalog.revisions()).hasSize(2);
    }

    @Test
    void aCopyIsToldApartByItsTitleHoweverThatIsWritten() {
        publish(drafts.duplicateServed(ada, "levers"));
        publish(drafts.duplicateServed(ada, "levers"));
        assertThat(catalog.revisions())
                .extracting(revision -> revision.lesson().title())
                .containsExactlyInAnyOrder("Levers", "Levers (copy)", "Levers (copy 2)");

        for (String opening : List.of(
                "# Cams ##",
                "Cams\n====",
                "---\n# A comment\norder: 1\n---\n\n<!--\n# Not this\n-->\n# *Cams*",
                "---\ntitle: Cams # A comment\norder: 1\n---\n# Cams",
                "---\ntitle: \"Cams\"\n---",
                "---\n{\"title\": \"Cams\"}\n---",
                "{\n  \"id\": \"cams\",\n  \"title\": \"Cams\"\n}\n# Cams",
                "---\n'title': 'Cams'\n---",
                "---\ntitle:\n  Cams\n---",
                "---\ntitle: >\n  Cams\norder: 1\n---")) {
            Draft copy = drafts.duplicate(ada, drafts.create(ada, "Cams").id(), opening + "\n\n## Turn\nText\n");
            DraftReadResult read = drafts.read(copy, copy.text());
            assertThat(read.findings()).as(opening).isEmpty();
            assertThat(read.revision().orElseThrow().lesson().title()).isEqualTo("Cams (copy)");

            Draft second = drafts.duplicate(ada, copy.id(), copy.text());
            assertThat(second.text().replace(second.name(), copy.name()))
                    .isEqualTo(copy.text().replace("(copy)", "(copy 2)"));
            assertThat(second.name()).isEqualTo(copy.name() + "-2");
        }
    }

    @Test
    void aTitleThatAnotherLessonHasDrawsAWarning() {
        Draft draft = drafts.create(ada, "Levers");
        assertThat(drafts.read(draft, draft.text()).findings())
                .extracting(Diagnostic::message)
                .singleElement()
                .asString()
                .contains("also called 'Levers'");
    }

    @Test
    void anImageNeverReplacesAnother() {
        String id = drafts.create(ada, "Falling").id();
        assertThat(drafts.addImage(ada, id, "../image.png", new byte[] {1})).isEqualTo("image.png");
        assertThat(drafts.addImage(ada, id, "image.png", new byte[] {2})).isEqualTo("image-2.png");
        assertThat(drafts.addImage(ada, id, "image.png", new byte[] {1})).isEqualTo("image.png");
        assertThat(refusal(() -> drafts.addImage(ada, id, "page.html", PICTURE)))
                .contains("not a PNG");
        assertThat(refusal(() -> drafts.addImage(ada, id, "big.png", new byte[(5 << 20) + 1])))
                .contains("5 MB");
    }

    @Test
    void aPreviewFollowsTheStudentsRulesAndRecordsNothing() {
        Draft draft = drafts.create(ada, "Gears");
        StepRef stepRef = drafts.read(draft, Starter.GEARS.text() + Starter.NUMBER.text())
                .revision()
                .flatMap(revision -> revision.stepRef("two-gears"))
                .orElseThrow();
        Variant variant = stepRef.step().variants().getLast();
        StudioPreviews previews = services.get(StudioPreviews.class);
        StudioPreview preview = previews.open(ada, stepRef, variant);

        preview.progress().answer(preview.standIn(), stepRef, "momentum", "6");
        StepProgress work = preview.progress().read(preview.standIn(), stepRef);
        assertThat(work.done("momentum")).isTrue();
        assertThat(work.variant()).isEqualTo(variant);
        assertThat(database.count("visit") + database.count("answer")).isZero();

        assertThat(previews.find(bert, preview.id())).isEmpty();
        assertThat(previews.find(ada, preview.id())).contains(preview);
        preview.close();
        assertThat(previews.find(ada, preview.id())).isEmpty();
    }
}
