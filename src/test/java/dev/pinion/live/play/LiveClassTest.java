package dev.pinion.live.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pinion.account.Role;
import dev.pinion.live.protocol.FrameReader;
import dev.pinion.live.socket.ScriptedPage;
import dev.pinion.progress.ClassPacing;
import dev.pinion.progress.StudentProgress;
import java.nio.ByteBuffer;
import java.util.Base64;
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
}
