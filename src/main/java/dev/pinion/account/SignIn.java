package dev.pinion.account;

import java.time.Duration;

/** One browser's hold on an account. */
public record SignIn(Account account, Device device) {
    /** It outlasts a summer holiday, because a guest has no other way back in. */
    private static final Duration GUEST = Duration.ofDays(120);

    private static final Duration OWN_DEVICE = Duration.ofDays(30);

    /** Closing the browser is not enough, because a Chromebook restores its session cookies. */
    private static final Duration SHARED_DEVICE = Duration.ofHours(2);

    /** Whether its cookie should be kept when the browser closes. */
    public boolean outlivesBrowser() {
        return account.guest() || device == Device.OWN;
    }

    /** How long it lasts without use. */
    Duration idleLimit() {
        if (account.guest()) {
            return GUEST;
        }
        return device == Device.OWN ? OWN_DEVICE : SHARED_DEVICE;
    }
}
