package dev.pinion.account;

import static java.util.Objects.requireNonNull;

import dev.pinion.account.throttle.Throttle;
import dev.pinion.refusal.RefusedException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.ZoneOffset;
import java.util.Map;
import java.util.Optional;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.support.GeneratedKeyHolder;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionOperations;

/**
 * Creates accounts and checks passwords. Whatever is refused throws {@link RefusedException}.
 *
 * <p>Nothing here is rationed: a page goes through {@link Throttle}.
 */
@Service
public class Accounts {
    private final JdbcClient jdbc;
    private final TransactionOperations transactions;
    private final Clock clock;
    private final Passwords passwords;
    private final ApplicationEventPublisher events;

    Accounts(
            JdbcClient jdbc,
            TransactionOperations transactions,
            Clock clock,
            Passwords passwords,
            ApplicationEventPublisher events) {
        this.jdbc = jdbc;
        this.transactions = transactions;
        this.clock = clock;
        this.passwords = passwords;
        this.events = events;
    }

    public Optional<Account> find(long id) {
        return jdbc.sql("select * from account where id = ?")
                .param(id)
                .query(Accounts::read)
                .optional();
    }

    public Account createGuest() {
        var key = new GeneratedKeyHolder();
        jdbc.sql("insert into account (display_name, role, created_at) values ('Guest', 'STUDENT', ?)")
                .param(clock.instant().atOffset(ZoneOffset.UTC))
                .update(key, "id");
        return find(requireNonNull(key.getKey()).longValue()).orElseThrow();
    }

    /** Creates a student. */
    public Account signUp(Registration registration) {
        return register(registration, Role.STUDENT);
    }

    /**
     * Checks a password.
     *
     * @throws OneTimePasswordException if the password is right but has to be replaced
     */
    public Account signIn(String username, String password) {
        Person person =
                named(username).flatMap(account -> unlock(account, password)).orElseThrow(Accounts::noMatch);
        if (person.oneTimePassword()) {
            throw new OneTimePasswordException(person.account());
        }
        return person.account();
    }

    /** Signs in by exchanging a one-time password for one that nobody else has seen. */
    public Account firstSignIn(String username, String oneTime, String replacement) {
        Account account = named(username)
                .flatMap(found -> unlock(found, oneTime))
                .orElseThrow(Accounts::noMatch)
                .account();
        if (Passwords.asOnSlip(replacement).equals(Passwords.asOnSlip(oneTime))) {
            throw new RefusedException(AccountRefusal.PASSWORD, "Choose a password of your own.");
        }
        setPassword(account, passwords.hash(replacement), false);
        return account;
    }

    /**
     * Moves a guest's work into a member's account, and deletes the guest: see {@link GuestMerging}. The guest is read
     * again, because another tab may have merged it already.
     */
    public void merge(Account guest, Account member) {
        transactions.executeWithoutResult(status -> jdbc.sql(
                        "select * from account where id = ? and username is null for update")
                .param(guest.id())
                .query(Accounts::read)
                .optional()
                .ifPresent(locked -> {
                    events.publishEvent(new GuestMerging(locked, member));
                    signOutEverywhere(new SignedOut(locked.id(), false));
                    jdbc.sql("delete from account where id = ?")
                            .param(locked.id())
                            .update();
                }));
    }

    /** Also signs the account out of every browser, in case the old password was known to someone else. */
    public void changePassword(Account actor, String current, String replacement) {
        if (unlock(actor, current).isEmpty()) {
            throw new RefusedException(AccountRefusal.CURRENT_PASSWORD, "That is not your current password.");
        }
        setPassword(actor, passwords.hash(replacement), false);
    }

    public Optional<Account> named(String username) {
        return jdbc.sql("select * from account where username = ?")
                .param(NameRules.fold(username))
                .query(Accounts::read)
                .optional();
    }

    public boolean hasOneTimePassword(String username) {
        return jdbc.sql("select exists (select 1 from account where username = ? and one_time_password)")
                .param(NameRules.fold(username))
                .query(Boolean.class)
                .single();
    }

    public PasswordSlip createWithSlip(String username, String displayName, Role role) {
        String name = NameRules.displayName(displayName);
        String folded = NameRules.username(username);
        String password = Passwords.drawOneTime();
        try {
            jdbc.sql("""
                            insert into account (username, display_name, role, password_hash, one_time_password, created_at)
                            values (?, ?, ?, ?, true, ?)""")
                    .params(folded, name, role.name(), Passwords.hashOneTime(password))
                    .param(clock.instant().atOffset(ZoneOffset.UTC))
                    .update();
        } catch (DuplicateKeyException e) {
            throw new RefusedException(AccountRefusal.USERNAME, "The username " + folded + " is taken.");
        }
        return new PasswordSlip(named(folded).orElseThrow(), password);
    }

    public PasswordSlip issueSlip(Account account) {
        String password = Passwords.drawOneTime();
        setPassword(account, Passwords.hashOneTime(password), true);
        return new PasswordSlip(account, password);
    }

    public void signOutEverywhere(SignedOut signedOut) {
        jdbc.sql("delete from sign_in where account_id = ?")
                .param(signedOut.accountId())
                .update();
        events.publishEvent(signedOut);
    }

    boolean hasAdmin() {
        return jdbc.sql("select exists (select 1 from account where role = 'ADMIN')")
                .query(Boolean.class)
                .single();
    }

    Account register(Registration registration, Role role) {
        String displayName = NameRules.displayName(registration.displayName());
        String username = NameRules.username(registration.username());
        String hash = passwords.hash(registration.password());
        try {
            jdbc.sql(
                            "insert into account (username, display_name, role, password_hash, created_at) values (?, ?, ?, ?, ?)")
                    .params(
                            username,
                            displayName,
                            role.name(),
                            hash,
                            clock.instant().atOffset(ZoneOffset.UTC))
                    .update();
        } catch (DuplicateKeyException e) {
            throw new RefusedException(AccountRefusal.USERNAME, "That username is taken. Choose another, or sign in.");
        }
        return named(username).orElseThrow();
    }

    /** Empty if the password is wrong. Only someone who knows it is told that the account is disabled. */
    private Optional<Person> unlock(Account account, String password) {
        Optional<Person> person = jdbc.sql("select * from account where id = ? and password_hash <> ''")
                .param(account.id())
                .query((row, index) -> Map.entry(row.getString("password_hash"), Person.read(row, index)))
                .optional()
                .filter(found -> passwords.matches(
                        found.getValue().oneTimePassword() ? Passwords.asOnSlip(password) : password, found.getKey()))
                .map(Map.Entry::getValue);
        if (person.filter(Person::disabled).isPresent()) {
            throw new RefusedException("This account is disabled. Ask your teacher or the site's admin.");
        }
        return person;
    }

    private void setPassword(Account account, String hash, boolean oneTime) {
        transactions.executeWithoutResult(status -> {
            jdbc.sql("update account set password_hash = ?, one_time_password = ? where id = ?")
                    .params(hash, oneTime, account.id())
                    .update();
            signOutEverywhere(new SignedOut(account.id(), oneTime));
        });
    }

    private static RefusedException noMatch() {
        return new RefusedException(AccountRefusal.CREDENTIALS, "That username and password do not match.");
    }

    public static Account read(ResultSet row, int index) throws SQLException {
        return new Account(
                row.getLong("id"),
                row.getString("username"),
                row.getString("display_name"),
                Role.valueOf(row.getString("role")));
    }
}
