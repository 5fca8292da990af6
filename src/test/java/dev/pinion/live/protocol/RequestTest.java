package dev.pinion.live.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pinion.scene.Input;
import dev.pinion.scene.Setting;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RequestTest {
    @Test
    void aValueBecomesTheSettingOfItsType() {
        assertThat(Request.parse(set("2.5"))).contains(give(new Setting.Amount(2.5)));
        assertThat(Request.parse(set("\"2.5\""))).contains(give(new Setting.Word("2.5")));
        assertThat(Request.parse(set("true"))).contains(give(new Setting.Flag(true)));
        assertThat(Request.parse(set("[1, -2]"))).contains(give(new Setting.Point(1, -2)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"null", "1e999", "NaN", "[1]", "[1, 2, 3]", "[1, \"2\"]", "[1, null]", "{}"})
    void refusesAValueThatNoControlTakes(String value) {
        assertThat(Request.parse(set(value))).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "null",
                "[]",
                "{",
                "{\"type\": 1}",
                "{\"type\": \"goal\", \"id\": \"fast\"}",
                "{\"type\": \"slow\", \"on\": \"yes\"}",
                "{\"type\": \"open\", \"lesson\": \"a\"}",
                "{\"type\": \"drag\", \"part\": null, \"to\": [0, 0]}"
            })
    void refusesWhatIsNoRequest(String json) {
        assertThat(Request.parse(json)).isEmpty();
    }

    private static String set(String value) {
        return "{\"type\": \"set\", \"control\": \"c\", \"value\": " + value + "}";
    }

    private static Request give(Setting setting) {
        return new Request.Give(new Input.Set("c", setting));
    }
}
