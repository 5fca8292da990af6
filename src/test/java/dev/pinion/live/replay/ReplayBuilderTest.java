package dev.pinion.live.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.pinion.account.Account;
import dev.pinion.catalog.Catalog;
import dev.pinion.live.play.LiveClassFixture;
import dev.pinion.live.protocol.FrameReader;
import dev.pinion.live.protocol.Message;
import dev.pinion.live.socket.ScriptedPage;
import dev.pinion.progress.AttemptLookup;
import dev.pinion.run.Recording;
import dev.pinion.testing.TestServices;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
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
        // A gear's first channels are its place, angle and speed; a replay also has those that overlays draw.
        assertThat(Arrays.copyOf(frames.values, 6)).isEqualTo(Arrays.copyOf(live, 6));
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
                .containsExactly(new Replay.Mark(60, false, "The student stopped without earning a goal"));
        assertThat(JsonMapper.shared().writeValueAsString(replay)).doesNotContain("SECRET");
        assertThat(play(replay).values).doesNotContain(42);
    }

    @Test
    void aConstantInPlaceOfAFormulaIsShownFailingItsTrial() {
        ScriptedPage page = open(ada, "rule");
        String constant = String.valueOf(2 * (int) page.settle().readout("rate"));
        page.set("rule", "'" + constant + "'").step(60).awaitGoal("double", "failed-trial");

        Replay replay = replay(leave(page));

        assertThat(replay.feedback()).containsExactly(new Message.Feedback("rule", constant, constant, "", 0));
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
        Recording real =
                Recording.decode(column("select recording from attempt").getFirst());
        var older = new Recording("older", real.seed(), real.script(), real.ticks(), "0123456789abcdef");
        database.jdbc()
                .sql("update attempt set recording = ?")
                .param(older.encode())
                .update();

        assertThat(replay(attempt)).returns(false, Replay::faithful).returns(true, Replay::passed);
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
