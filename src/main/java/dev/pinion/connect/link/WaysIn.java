package dev.pinion.connect.link;

import dev.pinion.account.Account;
import dev.pinion.account.ExternalAccounts;
import dev.pinion.account.Permissions;
import dev.pinion.account.Person;
import dev.pinion.account.ProvedAccount;
import dev.pinion.connect.Connection;
import dev.pinion.connect.Identities;
import dev.pinion.refusal.RefusedException;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionOperations;

/** How a member can sign in. */
@Service
public class WaysIn {
    /** The name is what the connection calls them, if anything. */
    public record Linked(Connection connection, String name) {}

    public record Ways(boolean password, List<Linked> linked) {}

    private final JdbcClient jdbc;
    private final TransactionOperations transactions;
    private final Permissions permissions;
    private final ExternalAccounts accounts;
    private final Identities identities;

    WaysIn(
            JdbcClient jdbc,
            TransactionOperations transactions,
            Permissions permissions,
            ExternalAccounts accounts,
            Identities identities) {
        this.jdbc = jdbc;
        this.transactions = transactions;
        this.permissions = permissions;
        this.accounts = accounts;
        this.identities = identities;
    }

    public Ways of(Account member) {
        permissions.requireEnabled(member);
        return read(member.id());
    }

    public Ways ofPerson(Account admin, long accountId) {
        permissions.requireAdmin(admin);
        return read(accountId);
    }

    /** For a sign-in that is not the person's own. It may be their last, and it ends whatever it has opened. */
    public void revoke(Account admin, long accountId, long connectionId) {
        permissions.requireAdmin(admin);
        transactions.executeWithoutResult(transaction -> {
            identities.unlink(accountId, connectionId);
            accounts.signOut(accountId);
        });
    }

    private Ways read(long accountId) {
        return new Ways(
                accounts.person(accountId).filter(Person::hasOwnPassword).isPresent(),
                jdbc.sql("""
                                select connection.*, external_identity.name as known_as
                                from external_identity join connection on connection.id = connection_id
                                where account_id = ? order by linked_at, connection.id""")
                        .param(accountId)
                        .query((row, index) -> new Linked(Connection.read(row), row.getString("known_as")))
                        .list());
    }

    /** Whoever next signs in that way gets a new account. */
    public void unlink(ProvedAccount member, long connectionId) {
        transactions.executeWithoutResult(transaction -> {
            // Or two tabs could each remove one of the last two.
            jdbc.sql("select id from account where id = ? for update")
                    .param(member.account().id())
                    .query()
                    .listOfRows();
            identities.unlink(member.account().id(), connectionId);
            Ways left = of(member.account());
            if (!left.password()
                    && left.linked().stream()
                            .noneMatch(linked -> linked.connection().active())) {
                throw new RefusedException("This is your only way to sign in, so it cannot be unlinked.");
            }
        });
    }
}
