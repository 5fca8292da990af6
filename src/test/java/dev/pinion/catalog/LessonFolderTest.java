package dev.pinion.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.awaitility.Awaitility.await;

import dev.pinion.lesson.Step;
import dev.pinion.run.SceneProver;
import dev.pinion.source.Diagnostics;
import dev.pinion.testing.TestDatabase;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.time.Clock;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;

@ExtendWith(OutputCaptureExtension.class)
class LessonFolderTest {
    private static final String BROKEN = "# Broken\n\n```scene\ngravty: [0, 0]\n```\n";
    static final String UNSOLVABLE = """
            # Unsolvable

            ```scene
            duration: 1
            goals: {late: {text: Wait, when: t > 2}}
            solution: {}
            ```
            """;
    /** It is within a proof's budget, yet takes minutes to find that the goal is not met with nothing touched. */
    static final String SLOW = """
            ```scene
            duration: 3600
            substeps: 16
            given: {n: {between: [1, 2], step: 1}}
            controls: {go: {label: Go, value: false}}
            goals: {gone: {text: Go, when: go}}
            solution: {set: {go: true}}
            gravity: [0, 0]
            parts:
            %s```
            """.formatted(IntStream.range(0, 100)
            .mapToObj("  b%1$d: {type: circle, at: [%1$d, n], radius: 0.1, velocity: [0.01, 0]}\n"::formatted)
            .collect(Collectors.joining()));

    private static final String BLANK = "\n \n\n";
    private static final String MISTYPED_TITLE = "---\ntitle:Timing\n---\nText\n";
    private static final String CONFLICT = "<<<<<<< HEAD\nMine\n=======\nTheirs\n>>>>>>> main\n";
    private static final String MISTYPED_FENCE = "## Ask\n```qestion\nask: How many?\nanswer: 4271\n```\n";

    private final TestDatabase database = new TestDatabase();
    private final RevisionStore store = new RevisionStore(database.jdbc(), database.transactions(), Clock.systemUTC());
    private Path folder;
    private Catalog catalog;

    @BeforeEach
    void open(@TempDir Path temporary) throws IOException {
        folder = temporary.resolve("lessons");
        write("a.md", "# First");
        restart();
    }

    @AfterEach
    void close() {
        database.close();
    }

    @Test
    void theWatchServesAValidSaveAsANewRevision() throws IOException {
        String first = catalog.find("a").orElseThrow().hash();
        var watch = new FolderWatch(catalog);
        watch.start();
        try {
            write("a.md", "# Second");
            await().until(() -> titles().equals(List.of("Second")));
        } finally {
            watch.stop();
        }
        assertThat(catalog.stored(first).orElseThrow().lesson().title()).isEqualTo("First");
    }

    @Test
    void anInvalidSaveIsReportedOnceAndTheLastGoodOneStaysUp(CapturedOutput log) throws IOException {
        save("a.md", BROKEN);
        settle();
        assertThat(titles()).containsExactly("First");
        assertThat(log.getAll()).containsOnlyOnce("a.md:4:1: error:").contains("last good revision stays up");
        assertThat(catalog.brokenFiles())
                .extracting(BrokenFile::path, BrokenFile::served)
                .containsExactly(tuple("a.md", BrokenFile.Served.GOOD_REVISION));

        save("a.md", "# Mended");
        assertThat(titles()).containsExactly("Mended");
        assertThat(catalog.brokenFiles()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {BROKEN, UNSOLVABLE, "", BLANK, MISTYPED_TITLE, CONFLICT, MISTYPED_FENCE})
    void theLastGoodOneOutlastsARestart(String invalid) throws IOException {
        save("a.md", "# Regretted");
        save("a.md", "# First");
        save("a.md", invalid);
        assertThat(titles()).containsExactly("First");
        restart();
        assertThat(titles()).containsExactly("First");
        assertThat(catalog.brokenFiles()).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {UNSOLVABLE, BLANK, MISTYPED_TITLE, CONFLICT, MISTYPED_FENCE})
    void aBrokenFileThatIsNewAtTheStartIsNotServed(String invalid) throws IOException {
        write("b.md", invalid);
        restart();
        assertThat(titles()).containsExactly("First");
        assertThat(catalog.brokenFiles()).extracting(BrokenFile::served).containsExactly(BrokenFile.Served.NOTHING);
    }

    @ParameterizedTest
    @ValueSource(strings = {BLANK, MISTYPED_TITLE, CONFLICT, MISTYPED_FENCE})
    void whatAnEarlierReleaseServedStaysUpButIsNotTakenForGood(String invalid) throws IOException {
        LessonSnapshot snapshot = servedEarlier("b", invalid);
        restart();
        assertThat(catalog.find("b").map(Revision::hash)).contains(snapshot.hash());
        assertThat(catalog.brokenFiles())
                .extracting(BrokenFile::served)
                .containsExactly(BrokenFile.Served.UNPROVED_REVISION);

        save("b.md", "# Mended");
        save("b.md", invalid);
        assertThat(titles()).containsExactly("First", "Mended");
        assertThat(catalog.stored(snapshot.hash())).isPresent();
    }

    @Test
    void aFileThatFailsOnANewEngineStaysUpAndIsListedUntilItIsMended(CapturedOutput log) throws IOException {
        servedEarlier("b", UNSOLVABLE);
        restart();
        new Reprover(catalog, store).round();
        restart();

        assertThat(titles()).containsExactly("First", "Unsolvable");
        assertThat(catalog.brokenFiles())
                .extracting(BrokenFile::path, BrokenFile::served)
                .containsExactly(tuple("b.md", BrokenFile.Served.AS_IT_IS));
        assertThat(log.getAll()).contains("b.md no longer passes", "the solution does not meet the goal 'late'");

        save("b.md", UNSOLVABLE + "Still wrong.");
        assertThat(catalog.brokenFiles())
                .extracting(BrokenFile::served)
                .containsExactly(BrokenFile.Served.UNPROVED_REVISION);
        save("b.md", "# Mended");
        assertThat(titles()).containsExactly("First", "Mended");
        assertThat(catalog.brokenFiles()).isEmpty();
    }

    @Test
    void aStartDoesNotWaitToProveWhatWasBeingServed() throws IOException {
        servedEarlier("b", SLOW);
        restart();

        assertThat(catalog.find("b")).isPresent();
        assertThat(catalog.filesBeingProved()).isEmpty();
    }

    @Test
    void aSlowProofHoldsUpNoOtherFileAndStopsWhenItsOwnChanges() throws IOException {
        write("b.md", SLOW);
        write("c.md", UNSOLVABLE);
        write("a.md", "# Second");
        lookUntil(() ->
                titles().equals(List.of("Second")) && catalog.filesBeingProved().equals(List.of("b.md")));
        assertThat(catalog.brokenFiles()).extracting(BrokenFile::path).containsExactly("c.md");
        lookUntil(LessonFolderTest::isProving);

        save("b.md", "# Quick");
        assertThat(titles()).containsExactly("Second", "Quick");
        lookUntil(() -> !isProving());
    }

    @Test
    void slowProofsOutlastTheStartAndStopWhenTheirFilesGo() throws IOException {
        List<Path> slow = List.of(write("b.md", SLOW), write("c.md", SLOW));
        LessonFolder opened = LessonFolder.open(folder, store, edit -> {}, Duration.ofMillis(100));
        assertThat(opened.beingProved()).containsExactly("b.md", "c.md");
        assertThat(opened.revisions()).hasSize(1);
        assertThat(opened.broken()).isEmpty();

        for (Path file : slow) {
            Files.delete(file);
        }
        await().until(opened::look);
        await().until(() -> !isProving());
    }

    @Test
    void aLessonStaysUpWhileItIsProvedUnderItsFilesNewName() throws IOException {
        save("a.md", "---\nid: kept\n---\n# Kept");
        Files.delete(folder.resolve("a.md"));
        write("b.md", "---\nid: kept\n---\n" + SLOW);
        lookUntil(() -> !catalog.filesBeingProved().isEmpty());
        assertThat(titles()).containsExactly("Kept");

        Files.delete(folder.resolve("b.md"));
        settle();
        assertThat(titles()).isEmpty();
    }

    @Test
    void aSaveByRenamingNeverWithdrawsTheLesson() throws IOException {
        FileTime time = Files.getLastModifiedTime(folder.resolve("a.md"));
        Files.setLastModifiedTime(write(".a.md.tmp", "# Other"), time);
        Files.move(folder.resolve("a.md"), folder.resolve("a.md~"));
        catalog.lookAtFolder();
        assertThat(titles()).containsExactly("First");

        Files.move(folder.resolve(".a.md.tmp"), folder.resolve("a.md"), StandardCopyOption.ATOMIC_MOVE);
        write("~$a.md", "A word processor's lock");
        settle();
        assertThat(titles()).containsExactly("Other");
    }

    @Test
    void aFileThatIsStillBeingWrittenIsNotRead() throws IOException {
        write("a.md", "# Ha");
        catalog.lookAtFolder();
        write("a.md", "# Half");
        catalog.lookAtFolder();
        assertThat(titles()).containsExactly("First");
    }

    @Test
    void lessonsComeAndGoWithTheirFiles() throws IOException {
        write("c.md", UNSOLVABLE);
        save("b/lesson.md", "# New");
        assertThat(titles()).containsExactly("First", "New");

        Files.delete(folder.resolve("a.md"));
        settle();
        assertThat(titles()).containsExactly("New");
        assertThat(catalog.lastServed("a")).isPresent();
    }

    @Test
    void anImageThatArrivesOrChangesMakesANewRevision() throws IOException {
        save("a.md", "![A gear](art/gear.svg)");
        for (String drawing : List.of("<svg/>", "<svg></svg>")) {
            save("art/gear.svg", drawing);
            assertThat(store.image(catalog.find("a").orElseThrow().hash(), "art/gear.svg"))
                    .contains(drawing.getBytes(UTF_8));
        }
    }

    @Test
    void anIdStaysWithItsFileUntilThatGivesItUp() throws IOException {
        save("0.md", "---\nid: a\n---\n# Rival");
        assertThat(titles()).containsExactly("First");
        restart();
        assertThat(titles()).containsExactly("First");

        Files.delete(folder.resolve("a.md"));
        settle();
        assertThat(catalog.find("a").orElseThrow().lesson().title()).isEqualTo("Rival");
    }

    @Test
    void aFolderThatDropsOutWithdrawsNothing(CapturedOutput log) throws IOException {
        Path away = Files.move(folder, folder.resolveSibling("away"));
        settle();
        assertThat(titles()).containsExactly("First");
        assertThat(log.getAll()).containsOnlyOnce("cannot be read");

        Files.move(away, folder);
        save("a.md", "# Back again");
        assertThat(titles()).containsExactly("Back again");
    }

    @Test
    void aGuessedEncodingAndJsonFrontMatterAreStoredAsTheyWereRead() throws IOException {
        String text = """
                {"title": "Сила тяжести"}

                ## Свободное падение

                Все тела падают с одинаковым ускорением, если на них не действует сопротивление воздуха.
                """;
        Files.write(folder.resolve("a.md"), text.getBytes(Charset.forName("windows-1251")));
        settle();
        Revision served = catalog.find("a").orElseThrow();
        save("a.md", "# Later");
        restart();

        for (Revision revision : List.of(served, catalog.stored(served.hash()).orElseThrow())) {
            assertThat(revision.lesson().title()).isEqualTo("Сила тяжести");
            assertThat(revision.lesson().steps()).extracting(Step::title).containsExactly("Свободное падение");
        }
    }

    /** As an earlier release left it: stored, and not proved on this engine. */
    private LessonSnapshot servedEarlier(String name, String text) throws IOException {
        var snapshot = new LessonSnapshot(name, text.getBytes(UTF_8), Map.of());
        store.addAsNewest(snapshot.read(new Diagnostics()).orElseThrow(), snapshot, () -> {});
        write(name + ".md", text);
        return snapshot;
    }

    private void restart() throws IOException {
        catalog = new Catalog(
                store,
                new DraftStore(database.jdbc(), Clock.systemUTC()),
                List.of(),
                Optional.empty(),
                folder.toString(),
                false);
    }

    private void save(String path, String text) throws IOException {
        write(path, text);
        settle();
    }

    private void settle() {
        IntStream.range(0, 3).forEach(look -> catalog.lookAtFolder());
        lookUntil(() -> catalog.filesBeingProved().isEmpty());
    }

    private void lookUntil(BooleanSupplier condition) {
        await().pollInSameThread().pollInterval(Duration.ofMillis(5)).until(() -> {
            catalog.lookAtFolder();
            return condition.getAsBoolean();
        });
    }

    private static boolean isProving() {
        return Thread.getAllStackTraces().values().stream()
                .flatMap(Arrays::stream)
                .anyMatch(frame -> frame.getClassName().equals(SceneProver.class.getName()));
    }

    private Path write(String path, String text) throws IOException {
        Files.createDirectories(folder.resolve(path).getParent());
        return Files.writeString(folder.resolve(path), text);
    }

    private List<String> titles() {
        return catalog.revisions().stream()
                .map(revision -> revision.lesson().title())
                .toList();
    }
}
