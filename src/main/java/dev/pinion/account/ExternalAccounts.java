package dev.pinion.account;

import dev.pinion.refusal.RefusedException;
import java.time.Clock;
import java.time.ZoneOffset;
import java.util.Optional;
import java.util.OptionalLong;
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
     * Comes before giving the actor a slip or a link code for an account. An LMS's instructor can enrol anyone in a course,
     * so they get none for an account that the school signs in. Nor may a teacher keep such a way in if the account later
     * gains rights, so it is marked.
     */
    public void allowOpening(Account actor, long accountId) {
        boolean signedInBySchool = jdbc.sql("select count(*) > 0 from external_identity where account_id = ?")
                .param(accountId)
                .query(Boolean.class)
                .single();
        if (actor.role() == Role.INSTRUCTOR && signedInBySchool) {
            throw new RefusedException(
                    "This student signs in through the school. Ask an admin if they need another way in.");
        }
        if (actor.role() != Role.ADMIN) {
            markOpened(accountId, true);
        }
    }

    public boolean openedByTeacher(long accountId) {
        return jdbc.sql("select count(*) > 0 from account where id = ? and opened_by_teacher")
                .param(accountId)
                .query(Boolean.class)
                .single();
    }

    /** Ends every way in that a teacher may have had or linked, except at a connection that has just vouched for it. */
    public void closeToTeachers(long accountId, OptionalLong keptConnection) {
        removePassword(accountId);
        jdbc.sql("delete from external_identity where account_id = ? and connection_id <> ?")
                .params(accountId, keptConnection.orElse(0))
                .update();
        markOpened(accountId, false);
        signOut(accountId);
    }

    public void signOut(long accountId) {
        accounts.signOutEverywhere(new SignedOut(accountId, true));
    }

    private void markOpened(long accountId, boolean byTeacher) {
        jdbc.sql("update account set opened_by_teacher = ? where id = ?")
                .params(byTeacher, accountId)
                .update();
    }

    private static String shown(String name) {
        return name.isEmpty() ? NAMELESS : name;
    }
}
