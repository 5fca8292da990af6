package dev.pinion.account;

/**
 * Published when a member says that a guest's work is theirs. A Spring {@code @EventListener} moves what the guest owns.
 * It runs in the transaction that deletes the guest's row, so if it throws then nothing changes.
 */
public record GuestMerging(Account guest, Account into) {}
