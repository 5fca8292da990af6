package dev.pinion.account;

/** An account and its one-time password. This is the only time that the password can be read. */
public record PasswordSlip(Account account, String password) {
    /** Leaves out the password, so that it cannot reach a log. */
    @Override
    public String toString() {
        return "Slip for " + account.username();
    }
}
