package dev.pinion.live.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pinion.live.protocol.Frame;
import dev.pinion.live.socket.ScriptedPage;
import dev.pinion.run.Recording;
import dev.pinion.run.Replays;
import dev.pinion.scene.Script;
import java.time.Duration;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A ball falls by 5 t², and meets its goal at tick 120. Its scene takes no input while it runs. */
class LookaheadTest extends SimulatedTimeFixture {
    private static final int BALL_Y = 1;

    private ScriptedPage falling(int ticks) {
        ScriptedPage page = open(ada, "fall").press("play").awaitStatus("playing");
        play(ticks);
        return page;
    }

    private void play(int ticks) {
        cpu.letPass(Duration.ofNanos(SECOND.toNanos() / 60 * ticks));
    }

    /** A run that is playing takes its requests in the next cycle, before that cycle's tick. */
    private ScriptedPage press(ScriptedPage page, String type) {
        page.press(type);
        play(1);
        return page.settle();
    }

    private static double heightAt(int tick) {
        return -5 * Math.pow(tick / 60.0, 2);
    }

    private Recording stored() {
        return Recording.decode(
                column("SELECT recording FROM attempt ORDER BY id").getLast());
    }

    @Test
    void thePageHasEverySecondTickAheadOfTimeFromFewMessages() {
        ScriptedPage page = falling(100);

        assertThat(page.frameMessages()).isLessThan(10);
        assertThat(page.ahead().getLast().tick()).isBetween(115, 145);
        assertThat(page.ahead())
                .allSatisfy(frame ->
                        assertThat((double) frame.values()[BALL_Y]).isCloseTo(heightAt(frame.tick()), within(1e-3)))
                .map(Frame::tick)
                .containsAll(
                        IntStream.rangeClosed(50, 57).mapToObj(half -> 2 * half).toList());
    }

    @Test
    void aGoalCountsAtItsOwnTickAndNoSooner() {
        ScriptedPage page = falling(119);
        assertThat(page.ahead()).anyMatch(frame -> frame.tick() >= 120);
        assertThat(page.goal("deep").path("status").stringValue()).isEqualTo("open");
        assertThat(database.count("attempt")).isZero();

        play(2);

        assertThat(page.goal("deep").path("status").stringValue()).isEqualTo("done");
        assertThat(stored().ticks()).isEqualTo(120);
    }

    @Test
    void aResetJustBeforeTheGoalStoresAFailureThatEndsThere() {
        press(falling(118), "reset");
        play(60);

        assertThat(database.count("completion")).isZero();
        assertThat(stored().ticks()).isEqualTo(118);
        assertThat(Replays.endsAsRecorded(at("fall").step().scene().orElseThrow(), stored()))
                .isTrue();
    }

    @Test
    void aPauseStopsAtThePresentAndStepsGoOnFromThere() {
        ScriptedPage page = press(falling(111), "pause");
        play(60);

        assertThat(page.tick()).isEqualTo(111);
        assertThat(page.ahead()).isEmpty();
        assertThat((double) page.step(2).readout("height")).isCloseTo(heightAt(113), within(1e-3));
        assertThat(database.count("completion")).isZero();

        page.step(7).awaitGoal("deep", "done");
    }

    @Test
    void aLostPageEarnsNothingFromTheFramesThatItHad() {
        ScriptedPage page = falling(110);

        page.drop();
        play(60);

        assertThat(database.count("completion")).isZero();
        assertThat(stored().ticks()).isEqualTo(110);
    }

    @Test
    void lookingInsideAPausedRunShowsTheForcesOfThatMoment() {
        ScriptedPage page = press(falling(71), "pause");
        assertThat(page.channels()).doesNotContain(-20f);

        page.request("{'type': 'detail', 'on': true}").settle();

        assertThat(page.tick()).isEqualTo(71);
        assertThat(page.channels()).as("the weight").contains(-20f);
        assertThat((double) page.readout("height")).isCloseTo(heightAt(71), within(1e-3));
    }

    @Test
    void aHiddenReadoutIsInNoFrameAheadUntilItsGoalIsDoneAndThenInAll() {
        ScriptedPage page = falling(119);
        assertThat(page.ahead()).allSatisfy(frame -> assertThat(frame.values()).doesNotContain(42f));

        play(2);

        assertThat(page.ahead())
                .isNotEmpty()
                .allSatisfy(frame -> assertThat(frame.values()).contains(42f));
    }

    @Test
    void theRunEndsAtItsOwnTick() {
        ScriptedPage page = falling(239);
        assertThat(page.latest("state").path("status").stringValue()).isEqualTo("playing");

        play(1);

        assertThat(page.latest("state").path("status").stringValue()).isEqualTo("ended");
        assertThat(page.tick()).isEqualTo(240);
    }

    @Test
    void anInputActsOnThePresentAndFromThenOnNoAttemptIsAhead() {
        ScriptedPage page = open(ada, "spin").press("play").awaitStatus("playing");
        play(70);
        assertThat(page.ahead()).isNotEmpty();

        page.set("drive", 5);
        play(1);

        assertThat(page.tick()).isEqualTo(71);
        assertThat(page.readout("spin")).isCloseTo(5, within(1e-4f));
        assertThat(page.ahead()).isEmpty();

        press(page, "reset").press("play").awaitStatus("playing");
        play(60);

        assertThat(stored().script().inputs()).map(Script.Timed::tick).containsExactly(70);
        assertThat(Replays.endsAsRecorded(at("spin").step().scene().orElseThrow(), stored()))
                .isTrue();
        assertThat(page.tick()).isEqualTo(60);
        assertThat(page.ahead()).isEmpty();
    }

    @Test
    void restartsThatHavePiledUpBuildOneWorldWithTheLastSetting() {
        ScriptedPage page = open(ada, "fall");
        int before = page.frameMessages();

        IntStream.rangeClosed(1, 9).forEach(push -> page.set("push", push));
        page.settle();

        assertThat(page.frameMessages()).isEqualTo(before + 1);
        assertThat(page.step(60).channels()[0]).isCloseTo(9, within(1e-4f));
    }

    @Test
    void aGoalThatIsMetOnceMoreIsStoredAsAPassWhenItsAttemptEnds() {
        ScriptedPage page = press(falling(130), "reset").press("play").awaitStatus("playing");
        play(130);
        assertThat(database.count("attempt")).isOne();

        press(page, "reset");

        assertThat(column("SELECT concat(cast(passed as varchar), ' ', cast(interrupted as varchar)) FROM attempt"))
                .hasSize(2)
                .allMatch("true false"::equalsIgnoreCase);
    }
}
