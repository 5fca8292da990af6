package dev.pinion.account;

/** The password was right, but opens nothing until it is replaced: see {@link Accounts#firstSignIn}. */
public final class OneTimePasswordException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final Account account;

    OneTimePasswordException(Account account) {
        super("Choose a password of your own.");
        this.account = account;
    }

    public Account account() {
        return account;
    }
}
