package dev.pinion.account;

/** What kind of computer a member signs in on. */
public enum Device {
    /** Somebody else may sit down at it next. */
    SHARED,
    OWN
}
