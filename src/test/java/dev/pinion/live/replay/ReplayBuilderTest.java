package dev.pinion.live.replay;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.pinion.account.Account;
import dev.pinion.catalog.Catalog;
import dev.pinion.live.play.LiveClassFixture;
import dev.pinion.live.protocol.FrameReader;
import dev.pinion.live.protocol.GoalStatus;
import dev.pinion.live.protocol.Message;
import dev.pinion.live.socket.ScriptedPage;
import dev.pinion.physics.SceneWorld;
import dev.pinion.progress.AttemptLookup;
import dev.pinion.progress.StoredAttempt;
import dev.pinion.report.InputLog;
import dev.pinion.run.Recording;
import dev.pinion.testing.TestServices;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.json.JsonMapper;

class ReplayBuilderTest extends LiveClassFixture {
    @Test
    void aReplayEndsWhereTheLiveRunDidAndItsControlsMoveWhenTheyMoved() {
        ScriptedPage page = open(ada, "spin").step(20).set("drive", 1.5).step(50);
        float[] live = page.channels();

        Replay replay = replay(leave(page));

        FrameReader frames = play(replay);
        int spin = replay.states().getFirst().message().readouts().getFirst().channel();
        assertThat(frames.tick).isEqualTo(70);
        // A gear's first channels are its place and angle. Its velocity goes to a live page only for an overlay.
        assertThat(Arrays.copyOf(frames.values, 3)).isEqualTo(Arrays.copyOf(live, 3));
        assertThat(frames.values[spin]).isEqualTo(live[spin]).isEqualTo(1.5f);
        assertThat(replay.settings())
                .extracting(
                        Replay.AtTick::tick,
                        change -> change.message().values().get("drive").plain())
                .containsExactly(tuple(0, 0.0), tuple(21, 1.5));
        assertThat(replay.faithful()).isTrue();
        assertThat(replay.marks()).containsExactly(new Replay.Mark(21, false, "Ruled out: Hands off"));
    }

    @Test
    void theMomentOfSuccessIsMarked() {
        ScriptedPage page = open(ada, "spin").set("drive", 3).step(95).awaitGoal("calm", "done");

        Replay replay = replay(leave(page));

        // The motor is at speed within a tick, and t > 1.5 first holds at tick 91.
        assertThat(replay.marks())
                .containsExactly(new Replay.Mark(1, true, "Met: Turn it"), new Replay.Mark(91, true, "Met: Hands off"));
        assertThat(replay.passed()).isTrue();
    }

    @Test
    void aRunInWhichNothingHappenedFailsAtItsEndAndGivesNoSecretAway() {
        Replay replay = replay(leave(open(ada, "spin").step(60)));

        assertThat(replay.marks())
                .containsExactly(new Replay.Mark(60, false, "The run was stopped without earning a goal"));
        assertThat(JsonMapper.shared().writeValueAsString(replay)).doesNotContain("SECRET");
        assertThat(play(replay).values).doesNotContain(42);
    }

    @Test
    void aConstantInPlaceOfAFormulaIsShownFailingItsTrial() {
        ScriptedPage page = open(ada, "rule");
        String constant = String.valueOf(2 * (int) page.settle().readout("rate"));
        page.set("rule", "'" + constant + "'").step(60).awaitGoal("double", "failed-trial");

        Replay replay = replay(leave(page));

        assertThat(replay.feedback()).containsExactly(new Message.Feedback("rule", constant, constant, "", "", 0));
        assertThat(replay.marks()).containsExactly(new Replay.Mark(1, false, "Fails on other numbers: Double it"));
    }

    @Test
    void anAttemptReplaysOnTheRevisionThatItWasMadeOn() throws IOException {
        long attempt = leave(open(ada, "spin").set("drive", 1.5).step(60));
        Files.writeString(folder.resolve("demo.md"), "## Spin\nThe scene has gone.");

        try (var restarted = new TestServices(database, folder)) {
            assertThat(restarted
                            .get(Catalog.class)
                            .find("demo", "spin")
                            .orElseThrow()
                            .step()
                            .scene())
                    .isEmpty();
            assertThat(ReplayBuilder.of(restarted
                            .get(AttemptLookup.class)
                            .find(tess, attempt)
                            .orElseThrow()))
                    .returns(true, Replay::faithful);
        }
    }

    @Test
    void aReplayThatEndsOtherwiseSaysSoAndTheVerdictStands() {
        long attempt = leave(open(ada, "spin").set("drive", 3).step(60).awaitGoal("turn", "done"));
        rewriteRecording(text -> text.replaceFirst(" \\p{XDigit}{16}\n", " 0123456789abcdef\n"));

        assertThat(replay(attempt))
                .returns(false, Replay::faithful)
                .returns(false, Replay::olderEngine)
                .returns(true, Replay::passed);
    }

    @Test
    void anOlderEnginesAttemptSaysSoEvenIfItEndsAlike() {
        long attempt = leave(open(ada, "spin").set("drive", 3).step(60).awaitGoal("turn", "done"));
        fromOlderEngine(text -> text);

        assertThat(replay(attempt))
                .returns(true, Replay::olderEngine)
                .returns(true, Replay::faithful)
                .returns(List.of(new Replay.Mark(1, true, "Met: Turn it")), Replay::marks);
    }

    @Test
    void anOlderEnginesPassStandsThoughTheReplayMissesTheGoal() throws IOException {
        long attempt = leave(open(ada, "spin").set("drive", 3).step(60).awaitGoal("turn", "done"));
        fromOlderEngine(text -> text.replace("drive amount 3.0", "drive amount 0.5"));

        Replay replay = replay(attempt);

        assertThat(replay).returns(false, Replay::faithful).returns(true, Replay::passed);
        assertThat(replay.marks()).containsExactly(new Replay.Mark(60, true, "Met in the original run: Turn it"));
        assertThat(replay.states().getLast().message().goals().getFirst().status())
                .isEqualTo(GoalStatus.DONE);
        assertThat(play(replay).tick).isEqualTo(60);
        assertThat(column("select credit from completion")).containsExactly("EARNED");
        assertThat(replayAfterItsLessonHasChanged(attempt).marks()).isEqualTo(replay.marks());
    }

    @Test
    void anOlderEnginesFailureStandsThoughTheReplayMeetsTheGoal() {
        long attempt = leave(open(ada, "spin").step(60));
        fromOlderEngine(text -> text.replace("drive amount 0.0", "drive amount 3.0"));

        assertThat(replay(attempt).marks())
                .containsExactly(new Replay.Mark(60, false, "The original run earned no goal"));
        assertThat(column("select credit from completion")).isEmpty();
    }

    @Test
    void anOlderEnginesAttemptOpensThoughItsSceneNoLongerBuildsOrRefusesAnInput() throws IOException {
        long attempt = leave(open(ada, "spin").set("drive", 3).step(60).awaitGoal("turn", "done"));
        fromOlderEngine(text -> text.replace("drive amount 3.0", "drive amount 0.5") + "\n20 drag gone 1.0 2.5");
        assertThat(replay(attempt).marks())
                .containsExactly(new Replay.Mark(20, true, "Met in the original run: Turn it"));

        StoredAttempt stored =
                services.get(AttemptLookup.class).find(tess, attempt).orElseThrow();
        assertThat(InputLog.of(stored.recording())
                        .lines(stored.progress().stepRef().step().scene().orElseThrow()))
                .contains("At the start: Drive = 0.5")
                .endsWith("At 0.33 s: dragged gone to [1, 2.5]");

        byte[] source = database.jdbc()
                .sql("select source from revision")
                .query((row, number) -> row.getBytes(1))
                .single();
        database.jdbc()
                .sql("update revision set source = ?")
                .param(new String(source, UTF_8)
                        .replaceFirst("radius: 0.2}", "radius: 'if(size > 0.9, -1, 0.2)'}")
                        .getBytes(UTF_8))
                .update();
        rewriteRecording(text -> text.replace("size amount 0.4", "size amount 1.0"));
        Replay unbuilt = replayAfterItsLessonHasChanged(attempt);
        assertThat(unbuilt.states().getLast().message().fault()).startsWith("The run had to stop");
        assertThat(unbuilt.settings().getFirst().message().values()).containsKey("drive");
        assertThat(unbuilt.marks())
                .extracting(Replay.Mark::tick, mark -> mark.kind() == Replay.Mark.Kind.SUCCESS)
                .containsExactly(tuple(0, true));
    }

    @Test
    void onlyTheStudentTheirTeacherAndAdminsMayOpenIt() {
        long attempt = leave(open(ada, "spin").step(60));
        AttemptLookup archive = services.get(AttemptLookup.class);
        List<Account> everyone = List.of(ada, bea, tess, theo, admin, guest());

        assertThat(everyone)
                .filteredOn(who -> archive.find(who, attempt).isPresent())
                .containsExactly(ada, tess, admin);
        disable(ada);
        disable(tess);
        assertThat(everyone)
                .filteredOn(who -> archive.find(who, attempt).isPresent())
                .containsExactly(admin);
    }

    @Test
    void anAttemptStillReplaysAfterItsStepIsRenamedTwice() throws IOException {
        long attempt = leave(open(ada, "spin").set("drive", 1.5).step(60));

        for (String id : List.of("whirl", "twirl")) {
            Files.writeString(folder.resolve("demo.md"), "## Spin {#" + id + "}\nThe scene has gone.");
            try (var restarted = new TestServices(database, folder)) {
                assertThat(column("select step_id from visit")).containsExactly(id);
                assertThat(ReplayBuilder.of(restarted
                                .get(AttemptLookup.class)
                                .find(tess, attempt)
                                .orElseThrow()))
                        .returns(true, Replay::faithful);
            }
        }
    }

    /** Returns the id of the attempt, once all of it is stored. */
    private long leave(ScriptedPage page) {
        int ticks = page.tick();
        page.press("leave");
        ScriptedPage.until(() -> column("select recording from attempt").stream()
                .anyMatch(text -> Recording.decode(text).ticks() == ticks));
        return Long.parseLong(column("select id from attempt").getFirst());
    }

    /** The old engine is gone, so a change to the recording stands in for the difference that it made. */
    private void fromOlderEngine(UnaryOperator<String> difference) {
        rewriteRecording(text -> difference.apply(text.replace(SceneWorld.ENGINE, "older")));
    }

    private void rewriteRecording(UnaryOperator<String> change) {
        database.jdbc()
                .sql("update attempt set recording = ?")
                .param(change.apply(column("select recording from attempt").getFirst()))
                .update();
    }

    private Replay replayAfterItsLessonHasChanged(long attempt) throws IOException {
        Files.writeString(folder.resolve("demo.md"), "## Spin\nThe scene has gone.");
        try (var restarted = new TestServices(database, folder)) {
            return ReplayBuilder.of(
                    restarted.get(AttemptLookup.class).find(tess, attempt).orElseThrow());
        }
    }

    private Replay replay(long attempt) {
        return ReplayBuilder.of(
                services.get(AttemptLookup.class).find(tess, attempt).orElseThrow());
    }

    private static FrameReader play(Replay replay) {
        var frames = new FrameReader(replay.start().channels());
        replay.frames()
                .forEach(
                        frame -> frames.read(ByteBuffer.wrap(Base64.getDecoder().decode(frame))));
        return frames;
    }
}
