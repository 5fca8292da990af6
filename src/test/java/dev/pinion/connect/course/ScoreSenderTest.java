package dev.pinion.connect.course;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScoreSenderTest {
    @ParameterizedTest
    @CsvSource({
        "https://a.example/items/1, https://a.example/items/1/scores",
        "https://a.example/items/1/, https://a.example/items/1/scores",
        "https://a.example/1/lineitem?type_id=2&b=/?, https://a.example/1/lineitem/scores?type_id=2&b=/?"
    })
    void scoresGoBelowTheLineItemsPath(String lineItem, String expected) {
        assertThat(ScoreSender.scoresUrl(lineItem)).isEqualTo(expected);
    }
}
