package dev.pinion.live.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pinion.live.socket.ScriptedPage;
import org.junit.jupiter.api.Test;

class SavedSettingsTest extends SimulatedTimeFixture {
    @Test
    void aSlidersSettingIsStoredWithItsAttemptOrElseWithinFiveSeconds() {
        ScriptedPage page =
                open(ada, "fall").set("push", 3).step(60).press("reset").settle();
        assertThat(column("SELECT settings FROM visit").getFirst()).contains("3.0");

        page.set("push", 7).settle();
        cpu.letPass(SECOND.multipliedBy(5));

        assertThat(column("SELECT settings FROM visit").getFirst()).contains("7.0");
    }

    @Test
    void aTabThatIsHiddenSavesAtOnce() {
        open(ada, "fall")
                .set("push", 7)
                .request("{'type': 'hidden', 'on': true}")
                .settle();

        assertThat(column("SELECT settings FROM visit").getFirst()).contains("7.0");
    }

    @Test
    void aTabWithAnUnsavedSliderStillTakesTheOtherTabsBuild() {
        ScriptedPage first = open(ada, "workshop").set("rate", 3).settle();

        open(ada, "workshop")
                .set("build", "{'parts': [{'type': 'ball', 'points': [[2, 2]], 'degrees': 0, 'radius': 0.2}]}")
                .settle();
        cpu.letPass(SECOND);

        assertThat(first.latest("settings").at("/values/build/parts")).hasSize(1);
        assertThat(first.latest("settings").at("/values/rate").doubleValue()).isEqualTo(3);
    }
}
