package dev.pinion.account;

/** What an account is allowed to do. A guest is a student. */
public enum Role {
    STUDENT,
    TEACHER,
    ADMIN
}
