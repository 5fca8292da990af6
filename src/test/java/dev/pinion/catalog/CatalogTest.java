package dev.pinion.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pinion.lesson.Prose;
import dev.pinion.scene.Variant;
import dev.pinion.source.Diagnostics;
import dev.pinion.testing.TestDatabase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;
import org.springframework.http.HttpStatus;

@ExtendWith(OutputCaptureExtension.class)
class CatalogTest {
    private final TestDatabase database = new TestDatabase();
    private final RevisionStore store = new RevisionStore(database.jdbc(), database.transactions(), Clock.systemUTC());

    @TempDir
    Path folder;

    @AfterEach
    void close() {
        database.close();
    }

    @Test
    void ordersLessonsByOrderAndThenByName() throws IOException {
        write("a.md", "Text");
        write("b.md", "---\norder: 2\n---\nText");
        write("c/lesson.md", "---\norder: 1\n---\nText");
        write("d.md", "Text");

        assertThat(ids(load())).containsExactly("c", "b", "a", "d");
    }

    @Test
    void aBrokenLessonIsLoggedWithItsPlaceAndTheOthersAreServed(CapturedOutput log) throws IOException {
        write("broken.md", "## Step\n\n```scene\ngravty: [0, 0]\n```\n");
        write("sound.md", "Text");

        assertThat(ids(load())).containsExactly("sound");
        assertThat(log).contains("broken.md:4:1: error:", "broken.md is not being served");
    }

    @Test
    void ofTwoLessonsWithOneIdTheFirstIsServed(CapturedOutput log) throws IOException {
        write("a.md", "---\nid: same\ntitle: First\n---\nText");
        write("b.md", "---\nid: same\ntitle: Second\n---\nText");

        assertThat(load().revisions())
                .extracting(revision -> revision.lesson().title())
                .containsExactly("First");
        assertThat(log).contains("b.md:1:1: error:", "a.md already has the id 'same'");
    }

    @Test
    void aRevisionChangesWithItsTextOrItsImagesAndTheOldOnesStay() throws IOException {
        write("gears/lesson.md", "![A gear](gear.svg)");
        write("gears/gear.svg", "<svg>1</svg>");
        String first = hash();
        write("gears/notes.txt", "Not part of the lesson");
        assertThat(hash()).isEqualTo(first);

        write("gears/gear.svg", "<svg>2</svg>");
        String second = hash();
        write("gears/lesson.md", "![One gear](gear.svg)");

        assertThat(List.of(first, second, hash())).doesNotHaveDuplicates();
        assertThat(database.count("revision")).isEqualTo(3);
        assertThat(database.count("image")).isEqualTo(2);
        assertThat(store.image(first, "gear.svg")).contains("<svg>1</svg>".getBytes(UTF_8));
    }

    @Test
    void servesOnlyTheImagesThatALessonShows() throws IOException {
        write("gears/lesson.md", "![A gear](art/gear.svg)");
        write("gears/art/gear.svg", "<svg/>");
        write("gears/art/answers.svg", "<svg/>");
        Revision revision = load().revisions().getFirst();
        var drafts = new Drafts(
                new DraftStore(database.jdbc(), Clock.systemUTC()),
                new DraftImages(database.jdbc(), store, Clock.systemUTC()),
                store,
                load(),
                database.transactions());
        var images = new ImageController(store, drafts);

        assertThat(((Prose) revision.lesson().steps().getFirst().blocks().getFirst()).html(Variant.NONE))
                .contains("src=\"lesson-files/" + revision.hash() + "/art/gear.svg\"");
        assertThat(images.image(revision.hash(), "/art/gear.svg").getHeaders().getContentType())
                .hasToString("image/svg+xml");
        assertThat(List.of("/art/answers.svg", "/lesson.md", "/art/../lesson.md", ""))
                .allSatisfy(
                        path -> assertThat(images.image(revision.hash(), path).getStatusCode())
                                .isEqualTo(HttpStatus.NOT_FOUND));
    }

    @Test
    void theCoverIsTheNamedSceneOrElseTheFirst(CapturedOutput log) throws IOException {
        String scene = "\n```scene\nparts:\n  ball: {type: circle, at: [1, 1], radius: 1}\n```\n";
        String steps = "## Words\nText\n## One" + scene + "## Two" + scene;
        write("a.md", "---\ncover: two\n---\n" + steps);
        write("b.md", "---\ncover: images/front.png\n---\n" + steps);
        write("c.md", "---\ncover: words\n---\n" + steps);

        assertThat(load().revisions())
                .extracting(revision -> revision.lesson().cover().orElseThrow().id())
                .containsExactly("two", "one", "one");
        assertThat(log).contains("c.md:2:8: warning: 'cover'").doesNotContain("b.md");
    }

    @Test
    void aProofIsRememberedUntilTheEngineChanges() throws IOException {
        write("a.md", "Text");
        assertThat(store.isProved(load().find("a").orElseThrow().hash())).isTrue();

        // It cannot be solved, so it passes only if the proof is not run.
        write("b.md", LessonFolderTest.UNSOLVABLE);
        store.markProved(LessonFolder.trusted(folder, store, edit -> {})
                .revisions()
                .getLast()
                .hash());
        assertThat(provedAgain().brokenFiles()).isEmpty();

        database.jdbc().sql("update revision set proved_on_engine = 'older'").update();
        assertThat(provedAgain().brokenFiles()).extracting(BrokenFile::path).containsExactly("b.md");
    }

    @Test
    void ofTwoServersThatFindOneEditOnlyOneAppliesIt() {
        var applied = new ArrayList<String>();
        for (String text : List.of("First", "Second", "First")) {
            var snapshot = new LessonSnapshot("a", text.getBytes(UTF_8), Map.of());
            Revision revision = snapshot.read(new Diagnostics()).orElseThrow();
            store.addFromFile(revision, snapshot, () -> applied.add(text));
            store.addFromFile(revision, snapshot, () -> applied.add(text));
        }

        assertThat(applied).containsExactly("First", "Second", "First");
    }

    private Catalog provedAgain() throws IOException {
        Catalog catalog = load();
        new Reprover(catalog, store).round();
        return catalog;
    }

    private Catalog load() throws IOException {
        return new Catalog(
                store,
                new DraftStore(database.jdbc(), Clock.systemUTC()),
                List.of(),
                Optional.empty(),
                folder.toString(),
                false);
    }

    private String hash() throws IOException {
        return load().find("gears").orElseThrow().hash();
    }

    private void write(String path, String text) throws IOException {
        Files.createDirectories(folder.resolve(path).getParent());
        Files.writeString(folder.resolve(path), text);
    }

    private static List<String> ids(Catalog catalog) {
        return catalog.revisions().stream()
                .map(revision -> revision.lesson().id())
                .toList();
    }
}
