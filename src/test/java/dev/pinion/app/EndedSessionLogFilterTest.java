package dev.pinion.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchIllegalStateException;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.joran.JoranConfigurator;
import ch.qos.logback.classic.spi.LoggingEvent;
import ch.qos.logback.core.joran.spi.JoranException;
import ch.qos.logback.core.spi.FilterReply;
import com.vaadin.flow.server.communication.PushAtmosphereHandler;
import org.apache.catalina.session.StandardSession;
import org.junit.jupiter.api.Test;

class EndedSessionLogFilterTest {
    private final LoggerContext logging = new LoggerContext();

    @Test
    void onlyPushFindingItsSessionEndedIsLeftOutOfTheLog() throws JoranException {
        var configurator = new JoranConfigurator();
        configurator.setContext(logging);
        configurator.doConfigure(getClass().getResource("/logback.xml"));
        Throwable ended = catchIllegalStateException(() -> new StandardSession(null).getAttribute("any"));

        assertThat(isLogged(PushAtmosphereHandler.class, ended)).isFalse();
        assertThat(isLogged(PushAtmosphereHandler.class, new IllegalStateException()))
                .isTrue();
        assertThat(isLogged(PushAtmosphereHandler.class, null)).isTrue();
        assertThat(isLogged(AccountFilter.class, ended)).isTrue();
    }

    private boolean isLogged(Class<?> source, Throwable failure) {
        var logger = logging.getLogger(source);
        var event = new LoggingEvent(source.getName(), logger, Level.ERROR, "Failed", failure, null);
        var root = logging.getLogger(Logger.ROOT_LOGGER_NAME);
        return root.getAppender("console").getFilterChainDecision(event) != FilterReply.DENY;
    }
}
