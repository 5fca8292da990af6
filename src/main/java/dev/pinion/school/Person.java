package dev.pinion.school;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.text.Collator;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/**
 * An account as a list of people shows it.
 *
 * @param oneTimePassword they have yet to sign in with the password that they were given
 */
public record Person(Account account, boolean disabled, boolean oneTimePassword) {
    static Person read(ResultSet row, int index) throws SQLException {
        return new Person(Accounts.read(row, index), row.getBoolean("disabled"), row.getBoolean("one_time_password"));
    }

    /** As a register has them, with "Émile" among the Es. */
    static List<Person> byName(List<Person> people) {
        return people.stream()
                .sorted(Comparator.comparing(
                        person -> person.account().displayName(), Collator.getInstance(Locale.ROOT)))
                .toList();
    }
}
