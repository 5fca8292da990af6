package dev.pinion.live.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pinion.account.Role;
import dev.pinion.live.protocol.FrameReader;
import dev.pinion.live.socket.ScriptedPage;
import dev.pinion.progress.ClassPacing;
import dev.pinion.progress.StudentProgress;
import dev.pinion.report.AttemptOutcome;
import dev.pinion.report.GridCell;
import dev.pinion.report.StudentWork;
import dev.pinion.report.StudentWorkQuery;
import java.nio.ByteBuffer;
import java.util.Base64;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class LiveClassTest extends LiveClassFixture {

    @Test
    void aPauseStopsARunWhereItIsAndCostsNoTry() {
        ClassPacing pacing = services.get(ClassPacing.class);
        ScriptedPage hers = open(ada, "spin").step(70).press("play").awaitStatus("playing");
        ScriptedPage outsiders = open(person("Outsider", Role.STUDENT), "spin").press("play");

        pacing.pause(tess, classId);

        int tick = hers.awaitStatus("class-paused").tick();
        assertThat(hers.press("play").step(3).tick()).isEqualTo(tick);
        open(bea, "spin").awaitStatus("class-paused");
        outsiders.settle().awaitStatus("playing");
        ScriptedPage.until(() -> database.count("attempt") == 1);
        assertThat(column("select failures from visit where attempts > 0")).containsExactly("0");

        pacing.resume(tess, classId);
        assertThat(hers.awaitStatus("paused").step(1).tick()).isEqualTo(tick + 1);
    }

    @Test
    void eachRunAddsOnePointHoweverShortButASolutionAddsNone() {
        StudentProgress progress = services.get(StudentProgress.class);
        ScriptedPage page = open(ada, "measure");
        page.step(29)
                .set("pace", 2)
                .step(30)
                .set("pace", 4)
                .step(90)
                .press("reset")
                .settle();
        progress.nextHint(ada, at("measure"), "far");
        progress.showSolution(ada, at("measure"), "far");
        page.press("show");
        ScriptedPage.until(() -> page.latest("state").path("showing").booleanValue());
        page.step(40);
        stopRuns();

        assertThat(progress.points(ada, at("measure")))
                .extracting(measured -> "%.0f %.3f"
                        .formatted(measured.point().x(), measured.point().y()))
                .containsExactly("2 1.000", "4 2.000");
    }

    @Test
    void pastFramesAreTheAttemptFromItsStartAndChangeNothing() {
        ScriptedPage page = open(ada, "spin").step(10).set("drive", 1).step(20);

        page.press("past-frames").settle();
        ScriptedPage.until(() -> !page.latest("past-frames").isMissingNode());

        JsonNode past = page.latest("past-frames");
        var frames = new FrameReader(page.latest("start").path("channels").intValue());
        past.path("frames")
                .forEach(
                        frame -> frames.read(ByteBuffer.wrap(Base64.getDecoder().decode(frame.stringValue()))));
        assertThat(past.path("frames")).hasSize(31);
        assertThat(past.path("attempt")).isEqualTo(page.latest("start").path("attempt"));
        assertThat(frames.values).as("with the same readouts hidden").containsExactly(page.channels());
        assertThat(page.tick()).isEqualTo(30);
    }

    @Test
    void beingSentOrHeldElsewhereCostsNoTryButGivingUpLaterDoes() {
        ClassPacing pacing = services.get(ClassPacing.class);
        ScriptedPage hers = open(ada, "spin").step(70).press("play").awaitStatus("playing");
        pacing.send(tess, classId, at("rule"));
        hers.awaitStatus("paused").press("reset").step(70).press("play").awaitStatus("playing");
        pacing.hold(tess, classId, at("rule"), at("rule"));
        hers.awaitStatus("paused");
        ScriptedPage.until(() -> database.count("attempt") == 2);
        assertThat(work("spin").attempts()).extracting(StudentWork.Run::outcome).containsOnly(AttemptOutcome.STOPPED);

        hers.step(1).press("reset").settle();
        stopRuns();

        assertThat(column("select failures from visit")).containsExactly("1");
        assertThat(column("select attempts - passes - interruptions from visit"))
                .as("for the School page")
                .containsExactly("1");
        assertThat(work("spin").attempts())
                .extracting(StudentWork.Run::outcome)
                .containsExactlyInAnyOrder(AttemptOutcome.STOPPED, AttemptOutcome.FAILED);
    }

    @Test
    void measuringIsNotFailing() {
        ScriptedPage page = open(ada, "measure");
        IntStream.of(2, 3, 4).forEach(pace -> page.set("pace", pace).step(40));
        ScriptedPage.until(() -> database.count("attempt") == 3);
        assertThat(column("select failures from visit")).containsExactly("0");

        IntStream.of(5, 6, 7).forEach(pace -> page.set("pace", pace).step(60));
        page.press("reset").settle();
        stopRuns();

        assertThat(column("select failures from visit"))
                .as("whole runs still lead to “Show me”")
                .containsExactly("3");
        assertThat(work("measure").cell().status()).isEqualTo(GridCell.Status.WORKING);
        assertThat(work("measure").attempts())
                .extracting(StudentWork.Run::outcome)
                .containsOnly(AttemptOutcome.MEASURED);
    }

    @Test
    void aLostConnectionCostsNoTry() {
        open(ada, "spin").step(70).drop();
        stopRuns();

        assertThat(column("select failures from visit")).containsExactly("0");
        assertThat(work("spin").attempts())
                .extracting(StudentWork.Run::outcome)
                .containsExactly(AttemptOutcome.STOPPED);
    }

    @Test
    void aRestartCostsNoTry() {
        open(ada, "spin").step(70);
        stopRuns();

        assertThat(column("select failures from visit")).containsExactly("0");
        assertThat(work("spin").attempts())
                .extracting(StudentWork.Run::outcome)
                .containsExactly(AttemptOutcome.STOPPED);
    }

    @Test
    void leavingTheStepCostsATry() {
        open(ada, "spin").step(70).press("leave");
        ScriptedPage.until(() -> database.count("attempt") == 1);

        assertThat(column("select failures from visit")).containsExactly("1");
    }

    private StudentWork work(String step) {
        return services.get(StudentWorkQuery.class).of(tess, ada.id(), at(step));
    }
}
