package dev.pinion.account;

/**
 * Published when some of an account's sign-ins have ended, so that what was opened with them can be closed.
 *
 * @param forced someone else ended them all, by disabling or erasing the account, or changing its role or password
 */
public record SignedOut(long accountId, boolean forced) {}
