package dev.pinion.classroom.roster;

import dev.pinion.account.Account;
import dev.pinion.account.Person;
import java.util.List;

/**
 * Someone whom a row of a roster may mean: a member of the class, or another of its teacher's own students.
 *
 * @param classes the names of the teacher's classes that they are in
 * @param usernameFromFile an earlier roster gave their username
 */
record KnownStudent(Person person, boolean member, List<String> classes, boolean usernameFromFile) {
    Account account() {
        return person.account();
    }

    String username() {
        return String.valueOf(account().username());
    }

    /** "in 9a, Game Club" */
    String whereabouts() {
        String where = classes.isEmpty() ? "none of your classes" : String.join(", ", classes);
        return (person.disabled() ? "disabled, in " : "in ") + (member ? "this class" : where);
    }
}
