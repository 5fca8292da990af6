package dev.pinion.school;

import static java.util.Objects.requireNonNull;

import dev.pinion.school.AccountException.Field;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.ZoneOffset;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.support.GeneratedKeyHolder;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionOperations;

/**
 * Creates accounts and checks passwords. Whatever is refused throws {@link AccountException}.
 *
 * <p>A {@code visitor} is the account that the browser had until now, if any. Only a guest's work is carried over.
 */
@Service
public class Accounts {
    private final JdbcClient jdbc;
    private final TransactionOperations transactions;
    private final Clock clock;
    private final ApplicationEventPublisher events;

    public Accounts(
            JdbcClient jdbc, TransactionOperations transactions, Clock clock, ApplicationEventPublisher events) {
        this.jdbc = jdbc;
        this.transactions = transactions;
        this.clock = clock;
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

    /** Creates a student. A guest becomes that student, and so keeps everything. */
    public Account signUp(Registration registration, @Nullable Account visitor) {
        return register(registration, Role.STUDENT, visitor);
    }

    /** Checks a password. A guest is merged into the account: see {@link GuestMerging}. */
    public Account signIn(String username, String password, @Nullable Account visitor) {
        Account account = jdbc.sql("select * from account where username = ?")
                .param(Names.fold(username))
                .query(Accounts::read)
                .optional()
                .filter(found -> hasPassword(found, password))
                .orElseThrow(() -> new AccountException(Field.FORM, "That username and password do not match."));
        transactions.executeWithoutResult(status -> lockGuest(visitor).ifPresent(guest -> {
            events.publishEvent(new GuestMerging(guest, account));
            jdbc.sql("delete from account where id = ?").param(guest.id()).update();
        }));
        return account;
    }

    /** Also signs the account out of every browser, in case the old password was known to someone else. */
    public void changePassword(Account actor, String current, String replacement) {
        if (!hasPassword(actor, current)) {
            throw new AccountException(Field.CURRENT_PASSWORD, "That is not your current password.");
        }
        String hash = Passwords.hash(replacement);
        transactions.executeWithoutResult(status -> {
            jdbc.sql("update account set password_hash = ? where id = ?")
                    .params(hash, actor.id())
                    .update();
            signOutEverywhere(actor);
        });
    }

    boolean hasAdmin() {
        return jdbc.sql("select exists (select 1 from account where role = 'ADMIN')")
                .query(Boolean.class)
                .single();
    }

    Account register(Registration registration, Role role, @Nullable Account visitor) {
        String displayName = Names.displayName(registration.displayName());
        String username = Names.username(registration.username());
        String hash = Passwords.hash(registration.password());
        try {
            return requireNonNull(transactions.execute(status -> {
                Account guest = lockGuest(visitor).orElseGet(this::createGuest);
                jdbc.sql("update account set username = ?, display_name = ?, role = ?, password_hash = ? where id = ?")
                        .params(username, displayName, role.name(), hash, guest.id())
                        .update();
                // The guest's long-lived cookie must not open an account that has a password.
                signOutEverywhere(guest);
                return new Account(guest.id(), username, displayName, role);
            }));
        } catch (DuplicateKeyException e) {
            throw new AccountException(Field.USERNAME, "That username is taken. Choose another, or sign in.");
        }
    }

    /** Asks the database, because another tab may have signed this guest up since the page was loaded. */
    private Optional<Account> lockGuest(@Nullable Account visitor) {
        if (visitor == null) {
            return Optional.empty();
        }
        return jdbc.sql("select * from account where id = ? and username is null for update")
                .param(visitor.id())
                .query(Accounts::read)
                .optional();
    }

    private boolean hasPassword(Account account, String password) {
        return jdbc.sql("select password_hash from account where id = ? and password_hash is not null")
                .param(account.id())
                .query(String.class)
                .optional()
                .filter(hash -> Passwords.matches(password, hash))
                .isPresent();
    }

    private void signOutEverywhere(Account account) {
        jdbc.sql("delete from sign_in where account_id = ?").param(account.id()).update();
    }

    static Account read(ResultSet row, int index) throws SQLException {
        return new Account(
                row.getLong("id"),
                row.getString("username"),
                row.getString("display_name"),
                Role.valueOf(row.getString("role")));
    }
}
