package dev.pinion.account;

/** What someone typed to create an account, not yet checked. */
public record Registration(String username, String displayName, String password) {
    /** Leaves out the password, so that it cannot reach a log. */
    @Override
    public String toString() {
        return "Registration of " + username;
    }
}
