package dev.pinion.classroom;

import dev.pinion.account.Account;
import java.util.List;

/**
 * Leave to see one student's work.
 *
 * @param classes those of the student's classes that the actor manages. It may be empty for an admin, and for the
 *     student themselves
 */
public record StudentAccess(Account student, List<SchoolClass> classes) {}
