package dev.pinion.connect;

/**
 * Who someone is at a connection. Only the subject says so: a name or an email address never matches an account.
 *
 * @param name is empty if the connection shares none
 */
public record Identity(long connectionId, String subject, String name) {
    public static final int MAX_SUBJECT = 255;
}
