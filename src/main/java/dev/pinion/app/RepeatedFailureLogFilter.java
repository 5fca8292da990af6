package dev.pinion.app;

import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.spi.IThrowableProxy;
import ch.qos.logback.core.filter.Filter;
import ch.qos.logback.core.spi.FilterReply;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;

/** Logs the same stack trace at most twice a minute. A full disk fails every request, and the log is often on that disk. */
public final class RepeatedFailureLogFilter extends Filter<ILoggingEvent> {
    private final Cache<List<Object>, Boolean> logged = Caffeine.newBuilder()
            .expireAfterWrite(Duration.ofSeconds(30))
            .maximumSize(1_000)
            .build();

    @Override
    public FilterReply decide(ILoggingEvent event) {
        IThrowableProxy cause = event.getThrowableProxy();
        if (cause == null) {
            return FilterReply.NEUTRAL;
        }
        while (cause.getCause() != null) {
            cause = cause.getCause();
        }
        List<Object> failure = List.of(
                event.getLoggerName(),
                cause.getClassName(),
                Arrays.stream(cause.getStackTraceElementProxyArray())
                        .limit(3)
                        .map(Object::toString)
                        .toList());
        return logged.asMap().putIfAbsent(failure, true) == null ? FilterReply.NEUTRAL : FilterReply.DENY;
    }
}
