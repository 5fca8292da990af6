package dev.pinion.app;

import static ch.qos.logback.core.spi.FilterReply.DENY;
import static ch.qos.logback.core.spi.FilterReply.NEUTRAL;
import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.spi.LoggingEvent;
import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RepeatedFailureLogFilterTest {
    @Test
    void onlyAFailureWithTheSameCauseIsDropped() {
        var filter = new RepeatedFailureLogFilter();
        var logger = new LoggerContext().getLogger("storage");
        var full = new IOException("No space left on device");
        var other = new IOException("No space left on device");

        assertThat(Stream.of(new IllegalStateException(full), new IllegalArgumentException(full), other, null, null)
                        .map(failure ->
                                filter.decide(new LoggingEvent("", logger, Level.ERROR, "Failed", failure, null))))
                .containsExactly(NEUTRAL, DENY, NEUTRAL, NEUTRAL, NEUTRAL);
    }
}
