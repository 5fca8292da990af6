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

    AccountException(Field field, String message) {
        super(message);
        this.field = field;
    }

    public Field field() {
        return field;
    }
}
