package dev.pinion.account;

/** What an account is allowed to do, from the least to the most. A guest is a student. */
public enum Role {
    STUDENT,
    /** Teaches the classes that they are given, usually by an LMS. They make no class and write no lesson. */
    INSTRUCTOR,
    TEACHER,
    ADMIN;

    /** Whether they may make classes and write lessons, which only an admin can grant. */
    public boolean appointed() {
        return this == TEACHER || this == ADMIN;
    }
}
