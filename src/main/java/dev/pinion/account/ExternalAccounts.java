package dev.pinion.account;

import java.time.Clock;
import java.time.ZoneOffset;
import java.util.Optional;
import java.util.Set;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;

/** What an LMS or a sign-in provider may do to accounts. Nothing here checks a permission, and nothing makes an admin. */
@Service
public class ExternalAccounts {
    private static final String NAMELESS = "Student";

    private final JdbcClient jdbc;
    private final Accounts accounts;
    private final Clock clock;

    ExternalAccounts(JdbcClient jdbc, Accounts accounts, Clock clock) {
        this.jdbc = jdbc;
        this.accounts = accounts;
        this.clock = clock;
    }

    /** A student with no password. The username is made up, and is only for telling namesakes apart. */
    public Account create(String givenName) {
        String name = shown(givenName);
        // A made-up username has no character that means something to "like".
        Set<String> taken = jdbc.sql("select username from account where username like ?")
                .param(NameRules.madeUpUsername(name, username -> false) + "%")
                .query((row, index) -> row.getString(1))
                .set();
        String username = NameRules.madeUpUsername(name, taken::contains);
        jdbc.sql("""
                        insert into account (username, display_name, role, password_hash, created_at)
                        values (?, ?, 'STUDENT', '', ?)""")
                .params(username, name, clock.instant().atOffset(ZoneOffset.UTC))
                .update();
        return accounts.named(username).orElseThrow();
    }

    /** Follows a change of name elsewhere, unless the account's name came from somewhere else. */
    public void rename(long accountId, String former, String name) {
        jdbc.sql("update account set display_name = ? where id = ? and display_name = ?")
                .params(shown(name), accountId, shown(former))
                .update();
    }

    public Optional<Person> person(long accountId) {
        return jdbc.sql("select * from account where id = ? and username is not null")
                .param(accountId)
                .query(Person::read)
                .optional();
    }

    public void removePassword(long accountId) {
        jdbc.sql("update account set password_hash = '', one_time_password = false where id = ?")
                .param(accountId)
                .update();
    }

    /**
     * Notes that the actor is being given a way into a student's account. In an LMS a teacher can enrol a colleague as a
     * student, so an instructor must not keep that way in if the account later teaches.
     */
    public void noteOpenedBy(Account actor, long studentId) {
        if (actor.role() == Role.INSTRUCTOR) {
            jdbc.sql("update account set opened_by_instructor = true where id = ?")
                    .param(studentId)
                    .update();
        }
    }

    public boolean openedByInstructor(long accountId) {
        return jdbc.sql("select count(*) > 0 from account where id = ? and opened_by_instructor")
                .param(accountId)
                .query(Boolean.class)
                .single();
    }

    /** Ends the password and the sign-ins that an instructor may have had. The caller removes any other way in. */
    public void closeToInstructors(long accountId) {
        removePassword(accountId);
        jdbc.sql("update account set opened_by_instructor = false where id = ?")
                .param(accountId)
                .update();
        accounts.signOutEverywhere(new SignedOut(accountId, true));
    }

    private static String shown(String name) {
        return name.isEmpty() ? NAMELESS : name;
    }
}
