package dev.pinion.account;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.text.Collator;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * An account as a list of people shows it.
 *
 * @param oneTimePassword they have yet to sign in with the password that they were given
 * @param hasPassword false for someone who signs in only through an LMS or a provider
 */
public record Person(Account account, boolean disabled, boolean oneTimePassword, boolean hasPassword) {
    /** One that they chose, and not a slip's. */
    public boolean hasOwnPassword() {
        return hasPassword && !oneTimePassword;
    }

    /** A student whose slip a teacher may replace without locking anyone out. */
    public boolean awaitsSlip() {
        return oneTimePassword && !disabled && account.role() == Role.STUDENT;
    }

    /** Whether the name or the username holds the text, whatever its case and accents. */
    public boolean matches(String text) {
        return NameRules.plain(account.displayName() + " " + account.username()).contains(NameRules.plain(text));
    }

    public static Person read(ResultSet row, int index) throws SQLException {
        return new Person(
                Accounts.read(row, index),
                row.getBoolean("disabled"),
                row.getBoolean("one_time_password"),
                !"".equals(row.getString("password_hash")));
    }

    /** As a register has them, with "Émile" among the Es. */
    public static List<Person> byName(List<Person> people) {
        // A collator would work each name's key out again at every comparison.
        Collator collator = Collator.getInstance(Locale.ROOT);
        return people.stream()
                .map(person ->
                        Map.entry(collator.getCollationKey(person.account().displayName()), person))
                .sorted(Map.Entry.comparingByKey())
                .map(Map.Entry::getValue)
                .toList();
    }
}
