package dev.pinion.demo;

import static java.util.Objects.requireNonNull;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.autoconfigure.condition.ConditionalOnBooleanProperty;
import org.springframework.context.annotation.Primary;
import org.springframework.stereotype.Component;

/** The demo's clock. A thread may set it back for itself, and every other thread still sees the real time. */
@Component
@Primary
@ConditionalOnBooleanProperty("pinion.demo")
class DemoClock extends Clock {
    private static final ThreadLocal<@Nullable Instant> PRETENDED = new ThreadLocal<>();

    /** Does the work with this thread's clock stopped at a moment. */
    static void at(Instant moment, Runnable work) {
        PRETENDED.set(moment);
        try {
            work.run();
        } finally {
            PRETENDED.remove();
        }
    }

    /** Only within {@link #at}. It never runs ahead of the real time. */
    static void letPass(Duration time) {
        PRETENDED.set(Collections.min(List.of(requireNonNull(PRETENDED.get()).plus(time), Instant.now())));
    }

    @Override
    public Instant instant() {
        return now();
    }

    @Override
    public ZoneId getZone() {
        return ZoneOffset.UTC;
    }

    @Override
    public Clock withZone(ZoneId zone) {
        InstantSource source = DemoClock::now;
        return source.withZone(zone);
    }

    private static Instant now() {
        Instant pretended = PRETENDED.get();
        return pretended == null ? Instant.now() : pretended;
    }
}
