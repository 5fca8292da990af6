package dev.pinion.account;

import dev.pinion.refusal.RefusedException;

/** The entry of an account form that has to change. */
public enum AccountRefusal implements RefusedException.Reason {
    USERNAME,
    DISPLAY_NAME,
    PASSWORD,
    CURRENT_PASSWORD,
    CODE,
    /** The username or the password. Saying which would give away who has an account. */
    CREDENTIALS
}
