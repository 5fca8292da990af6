package dev.pinion.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PostgresUrlTest {
    private static final Map<String, String> ENVIRONMENT =
            Map.of(PostgresUrl.USER, "eve", PostgresUrl.PASSWORD, "100% raw");

    @ParameterizedTest
    @ValueSource(
            strings = {
                "postgresql://ada:s3%2Fc+ret@db:5433/school?sslmode=require",
                "postgres://ada@db:5433/school?password=s3%2Fc+ret&sslmode=require",
                "jdbc:postgresql://db:5433/school?user=ada&password=s3/c+ret&sslmode=require"
            })
    void credentialsAreKeptOutOfWhatIsShown(String text) {
        var url = PostgresUrl.parse(text, ENVIRONMENT);

        assertThat(url.address()).isEqualTo("jdbc:postgresql://db:5433/school");
        assertThat(url).hasToString("db:5433/school");
        assertThat(url.properties())
                .containsAllEntriesOf(Map.of("user", "ada", "password", "s3/c+ret", "sslmode", "require"));
    }

    @Test
    void theEnvironmentGivesWhatTheUrlLeavesOut() {
        assertThat(PostgresUrl.parse("postgresql://[::1]:5432,standby/school", ENVIRONMENT)
                        .properties())
                .containsAllEntriesOf(Map.of("user", "eve", "password", "100% raw"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "mysql://ada:secret@db/x",
                "postgresql://ada:secret@db",
                "postgresql://ada:secret/x@db/x",
                "postgresql://ada:secret%@db/x"
            })
    void aMalformedUrlIsNotRepeated(String text) {
        assertThatThrownBy(() -> PostgresUrl.parse(text, Map.of()))
                .hasMessageContaining("--database needs a URL")
                .hasMessageNotContaining("secret")
                .hasNoCause();
    }
}
