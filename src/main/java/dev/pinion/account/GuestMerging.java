package dev.pinion.account;

/**
 * Published when a guest signs in to an account that already exists. A Spring {@code @EventListener} moves what the
 * guest owns. It runs in the sign-in's transaction, just before the guest's row is deleted, so if it throws then
 * nothing changes.
 */
public record GuestMerging(Account guest, Account into) {}
