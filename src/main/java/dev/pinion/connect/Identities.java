package dev.pinion.connect;

import static java.util.Objects.requireNonNull;

import dev.pinion.account.Account;
import dev.pinion.account.ExternalAccounts;
import dev.pinion.account.Person;
import dev.pinion.refusal.RefusedException;
import java.time.Clock;
import java.util.Optional;
import java.util.Set;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionOperations;

/** Which account each {@link Identity} is. Its callers have had the identity from the connection itself. */
@Component
public class Identities {
    private final JdbcClient jdbc;
    private final TransactionOperations transactions;
    private final ConnectionStore connections;
    private final ExternalAccounts accounts;
    private final Clock clock;

    Identities(
            JdbcClient jdbc,
            TransactionOperations transactions,
            ConnectionStore connections,
            ExternalAccounts accounts,
            Clock clock) {
        this.jdbc = jdbc;
        this.transactions = transactions;
        this.connections = connections;
        this.accounts = accounts;
        this.clock = clock;
    }

    public Optional<Person> find(Identity identity) {
        return jdbc.sql("""
                        select account.* from external_identity join account on account.id = account_id
                        where connection_id = ? and subject = ?""")
                .params(identity.connectionId(), identity.subject())
                .query(Person::read)
                .optional();
    }

    /** Makes a student's account the first time, and later follows any change of name. */
    public Person findOrCreate(Identity identity) {
        return requireNonNull(transactions.execute(transaction -> {
            connections.lock(identity.connectionId());
            find(identity)
                    .ifPresentOrElse(
                            known -> followName(identity, known.account().id()),
                            () -> insert(
                                    identity, accounts.create(identity.name()).id()));
            return find(identity).orElseThrow();
        }));
    }

    /** Gives an account a further way in. Returns whose the identity is now, which is another's if it was already. */
    public Person link(Identity identity, Account account) {
        return requireNonNull(transactions.execute(transaction -> {
            connections.lock(identity.connectionId());
            if (find(identity).isEmpty()) {
                if (connectionsOf(account.id()).contains(identity.connectionId())) {
                    throw new RefusedException(
                            "Your account is linked to another sign-in there. Unlink that one first.");
                }
                insert(identity, account.id());
            }
            return find(identity).orElseThrow();
        }));
    }

    public Set<Long> connectionsOf(long accountId) {
        return jdbc.sql("select connection_id from external_identity where account_id = ?")
                .param(accountId)
                .query((row, index) -> row.getLong(1))
                .set();
    }

    public Optional<String> subjectOf(long accountId, long connectionId) {
        return jdbc.sql("select subject from external_identity where account_id = ? and connection_id = ?")
                .params(accountId, connectionId)
                .query(String.class)
                .optional();
    }

    public void unlink(long accountId, long connectionId) {
        jdbc.sql("delete from external_identity where account_id = ? and connection_id = ?")
                .params(accountId, connectionId)
                .update();
    }

    private void insert(Identity identity, long accountId) {
        jdbc.sql(
                        "insert into external_identity (connection_id, subject, name, account_id, linked_at) values (?, ?, ?, ?, ?)")
                .params(
                        identity.connectionId(),
                        identity.subject(),
                        identity.name(),
                        accountId,
                        SqlTimes.stored(clock.instant()))
                .update();
    }

    private void followName(Identity identity, long accountId) {
        String former = jdbc.sql("select name from external_identity where connection_id = ? and subject = ?")
                .params(identity.connectionId(), identity.subject())
                .query(String.class)
                .single();
        if (!identity.name().isEmpty() && !identity.name().equals(former)) {
            accounts.rename(accountId, former, identity.name());
            jdbc.sql("update external_identity set name = ? where connection_id = ? and subject = ?")
                    .params(identity.name(), identity.connectionId(), identity.subject())
                    .update();
        }
    }
}
