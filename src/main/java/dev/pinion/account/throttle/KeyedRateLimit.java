package dev.pinion.account.throttle;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.github.bucket4j.Bucket;
import io.github.bucket4j.ConsumptionProbe;
import io.github.bucket4j.TimeMeter;
import java.time.Clock;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** So many tries at once for each key, which then come back one at a time. */
final class KeyedRateLimit {
    /** About 500 bytes each. When there are more, the keys that were used least often are forgotten. */
    static final int MAX_KEYS = 10_000;

    private final int atOnce;
    private final Duration thenEvery;
    private final TimeMeter time;
    private final Cache<String, Bucket> buckets;

    KeyedRateLimit(int atOnce, Duration thenEvery, Clock clock) {
        this.atOnce = atOnce;
        this.thenEvery = thenEvery;
        time = new ClockMeter(clock);
        buckets = Caffeine.newBuilder()
                .maximumSize(MAX_KEYS)
                .expireAfterAccess(thenEvery.multipliedBy(atOnce))
                .ticker(time::currentTimeNanos)
                .executor(Runnable::run)
                .build();
    }

    /** Takes a try and returns zero, or returns how long it is until there is one. */
    Duration take(String key) {
        ConsumptionProbe probe = buckets.get(key, unused -> fullBucket()).tryConsumeAndReturnRemaining(1);
        return Duration.ofNanos(probe.getNanosToWaitForRefill());
    }

    void giveBack(String key) {
        Bucket bucket = buckets.getIfPresent(key);
        if (bucket != null) {
            bucket.addTokens(1);
        }
    }

    private Bucket fullBucket() {
        return Bucket.builder()
                .addLimit(limit -> limit.capacity(atOnce).refillGreedy(1, thenEvery))
                .withCustomTimePrecision(time)
                .build();
    }

    private record ClockMeter(Clock clock) implements TimeMeter {
        @Override
        public long currentTimeNanos() {
            return TimeUnit.MILLISECONDS.toNanos(clock.millis());
        }

        @Override
        public boolean isWallClockBased() {
            return true;
        }
    }
}
