package dev.pinion.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pinion.source.Diagnostic;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DraftImagesTest extends StudioFixture {
    @Test
    void onlyTheImagesInUseGoOut() {
        var images = Stream.of("a.png", "banana.png", "art/my cat.png", "hint.png", "old.png")
                .collect(Collectors.toMap(path -> path, path -> PICTURE));
        Draft draft = drafts.add(ada, new LessonArchive("zoo", showing("a.png"), images));
        String text = showing("banana.png") + """

                <img src="art/my%20cat.png" alt="A cat">

                ```question
                {id: q, type: number, ask: One?, answer: 1, hints: ["![Look](hint.png)"]}
                ```
                """;
        Set<String> used = Set.of("banana.png", "art/my cat.png", "hint.png");

        assertThat(drafts.export(ada, draft.id(), text + "<!-- ![](old.png) -->")
                        .images())
                .containsOnlyKeys(used);
        assertThat(drafts.export(ada, draft.id(), text.replace("]}", "")).images())
                .as("of a lesson that cannot be read")
                .containsOnlyKeys(used);
        assertThat(services.get(DraftImages.class)
                        .sizes(drafts.duplicate(ada, draft.id(), text).id()))
                .containsOnlyKeys(used);
    }

    @Test
    void deletingAnImageFromTheTextMakesRoomAndCanBeUndone() {
        Map<String, byte[]> images = IntStream.range(0, LessonArchive.MAX_IMAGES)
                .boxed()
                .collect(Collectors.toMap(number -> number + ".svg", number -> PICTURE));
        String full = showing(images.keySet().toArray(String[]::new));
        Draft draft = drafts.add(ada, new LessonArchive("album", full, images));
        assertThat(refusal(() -> drafts.addImage(ada, draft.id(), "new.svg", PICTURE)))
                .contains("make room");

        edit(draft, full.replace("(7.svg)", ""));
        assertThat(drafts.addImage(ada, draft.id(), "new.svg", PICTURE)).isEqualTo("new.svg");
        assertThat(findings(draft, full)).isEmpty();
        assertThat(findings(draft, full + "\n![New](new.svg)"))
                .singleElement()
                .asString()
                .contains("more than 200 images");
    }

    @Test
    void anImageIsFreedOnceNothingCanBringItBack() {
        Draft draft = drafts.create(ada, "Falling");
        String id = draft.id();
        List<String> paths = List.of("published.png", "aside.png", "current.png", "gone.png");
        paths.forEach(path -> drafts.addImage(ada, id, path, new byte[] {(byte) paths.indexOf(path)}));
        draft = publish(edit(draft, showing("published.png")));
        drafts.setAside(ada, id, showing("aside.png"));
        long stored = database.count("image");

        sweepAfter(6);
        draft = edit(draft, showing("current.png"));
        sweepAfter(6);
        assertThat(database.count("image")).isEqualTo(stored);
        sweepAfter(2);
        assertThat(database.count("image")).isEqualTo(stored - 1);
        String all = showing(paths.toArray(String[]::new));
        assertThat(findings(draft, all)).containsExactly("the image 'gone.png' is missing");

        assertThat(drafts.addImage(ada, id, "gone.png", new byte[] {9})).isEqualTo("gone-2.png");
        assertThat(drafts.addImage(ada, id, "gone.png", new byte[] {3})).isEqualTo("gone.png");
        sweepAfter(1);
        assertThat(findings(draft, all)).isEmpty();
    }

    @Test
    void deletingADraftFreesTheImagesThatOnlyItHad() {
        Draft copy = drafts.duplicateServed(ada, "levers");
        drafts.addImage(ada, copy.id(), "own.png", new byte[] {1});
        drafts.delete(ada, copy.id());

        assertThat(database.count("image")).isEqualTo(1);
        assertThat(services.get(RevisionStore.class)
                        .image(catalog.find("levers").orElseThrow().hash(), "lever.svg"))
                .contains(PICTURE);
    }

    private void sweepAfter(int days) {
        services.letPass(Duration.ofDays(days));
        services.get(DraftImageCleanup.class).sweep();
    }

    private List<String> findings(Draft draft, String text) {
        return drafts.read(draft, text).findings().stream()
                .map(Diagnostic::message)
                .toList();
    }

    private static String showing(String... paths) {
        return Stream.of(paths).map("![A picture](%s)\n"::formatted).collect(Collectors.joining("\n", "## Look\n", ""));
    }
}
