package dev.pinion.account;

/** An account whose holder has just shown who they are. Only {@link SignIns} makes one, so having it is the permission. */
public final class ProvedAccount {
    private final Account account;

    ProvedAccount(Account account) {
        this.account = account;
    }

    public Account account() {
        return account;
    }
}
