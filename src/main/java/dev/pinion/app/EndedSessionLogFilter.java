package dev.pinion.app;

import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.spi.IThrowableProxy;
import ch.qos.logback.core.filter.Filter;
import ch.qos.logback.core.spi.FilterReply;

/**
 * Vaadin logs an error when a page's socket closes just as its session ends, which any sign-out can cause. Nothing is
 * lost by it, so an admin is not shown it. Other failures of push are still logged.
 */
public final class EndedSessionLogFilter extends Filter<ILoggingEvent> {
    @Override
    public FilterReply decide(ILoggingEvent event) {
        IThrowableProxy failure = event.getThrowableProxy();
        boolean sessionEnded = failure != null
                && event.getLoggerName().startsWith("com.vaadin.flow.server.communication.Push")
                && String.valueOf(failure.getMessage()).endsWith("Session already invalidated");
        return sessionEnded ? FilterReply.DENY : FilterReply.NEUTRAL;
    }
}
