package dev.pinion.live.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonTypeName;
import dev.pinion.scene.Input;
import dev.pinion.scene.Setting;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RequestTest {
    @Test
    void aValueBecomesTheSettingOfItsType() {
        assertThat(Request.parse(set("2.5"))).contains(request(new Setting.Amount(2.5)));
        assertThat(Request.parse(set("\"2.5\""))).contains(request(new Setting.Word("2.5")));
        assertThat(Request.parse(set("true"))).contains(request(new Setting.Flag(true)));
        assertThat(Request.parse(set("[1, -2]"))).contains(request(new Setting.Point(1, -2)));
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
                "{\"type\": \"slow\"}",
                "{\"type\": \"move\", \"to\": [1]}",
                "{\"type\": \"Play\"}",
                "{\"type\": \"goal\", \"id\": \"fast\"}",
                "{\"type\": \"slow\", \"on\": \"yes\"}",
                "{\"type\": \"open\", \"lesson\": \"a\"}",
                "{\"type\": \"drag\", \"part\": null, \"to\": [0, 0]}"
            })
    void refusesWhatIsNoRequest(String json) {
        assertThat(Request.parse(json)).isEmpty();
    }

    @Test
    void everyRequestAndMessageDeclaresItsName() {
        assertThat(Stream.of(Request.class, Request.WithInput.class, Message.class)
                        .flatMap(type -> Stream.of(type.getPermittedSubclasses()))
                        .filter(Class::isRecord))
                .isNotEmpty()
                .allMatch(type -> type.isAnnotationPresent(JsonTypeName.class));
    }

    @Test
    void anInputSurvivesTheWire() {
        for (Input input : List.of(
                new Input.Move(1, -2),
                new Input.Drag("a", 3, 4),
                new Input.Release("a"),
                new Input.Set("c", new Setting.Point(5, 6)))) {
            assertThat(((Request.WithInput)
                                    Request.parse(Request.of(input).json()).orElseThrow())
                            .input())
                    .isEqualTo(input);
        }
    }

    private static String set(String value) {
        return "{\"type\": \"set\", \"control\": \"c\", \"value\": " + value + "}";
    }

    private static Request request(Setting setting) {
        return new Request.Set("c", setting);
    }
}
