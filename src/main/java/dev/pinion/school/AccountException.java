package dev.pinion.school;

/** Something typed into an account form was refused. The message is written for the person who typed it. */
public final class AccountException extends RuntimeException {
    /** The entry that has to change. */
    public enum Field {
        USERNAME,
        DISPLAY_NAME,
        PASSWORD,
        CURRENT_PASSWORD,
        CODE,
        /** No single entry is to blame, or saying which would give something away. */
        FORM
    }

    private final Field field;
    private final boolean wrongPassword;

    AccountException(Field field, String message) {
        this(field, message, false);
    }

    private AccountException(Field field, String message, boolean wrongPassword) {
        super(message);
        this.field = field;
        this.wrongPassword = wrongPassword;
    }

    static AccountException wrongPassword(Field field, String message) {
        return new AccountException(field, message, true);
    }

    /** Whether it counts as a guess: see {@link Throttle}. */
    boolean wrongPassword() {
        return wrongPassword;
    }

    public Field field() {
        return field;
    }
}
