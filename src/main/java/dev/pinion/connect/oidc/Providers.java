package dev.pinion.connect.oidc;

import dev.pinion.account.Account;
import dev.pinion.account.Permissions;
import dev.pinion.connect.Connection;
import dev.pinion.connect.ConnectionStore;
import dev.pinion.connect.PublicUrl;
import dev.pinion.refusal.RefusedException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionOperations;

/** The sign-in providers. Only an admin changes them, and a secret that has been stored is never given back. */
@Service
public class Providers {
    private static final String SELECT = "select * from connection join provider on connection_id = id ";

    private final JdbcClient jdbc;
    private final TransactionOperations transactions;
    private final Permissions permissions;
    private final ConnectionStore connections;
    private final Discovery discovery;
    private final PublicUrl site;

    Providers(
            JdbcClient jdbc,
            TransactionOperations transactions,
            Permissions permissions,
            ConnectionStore connections,
            Discovery discovery,
            PublicUrl site) {
        this.jdbc = jdbc;
        this.transactions = transactions;
        this.permissions = permissions;
        this.connections = connections;
        this.discovery = discovery;
        this.site = site;
    }

    /** Those that the sign-in page offers. */
    public List<Connection> offered() {
        return jdbc.sql(SELECT + "where status = 'ACTIVE' order by id")
                .query((row, index) -> Connection.read(row))
                .list();
    }

    public List<Provider> all(Account admin) {
        permissions.requireAdmin(admin);
        return jdbc.sql(SELECT + "order by id").query(Providers::read).list();
    }

    /**
     * Adds it if its id is 0. The provider is asked first, so that a mistyped issuer shows now and not in a lesson.
     *
     * @param typedSecret blank keeps the one that is stored
     */
    public void save(Account admin, Provider provider, String typedSecret) {
        permissions.requireAdmin(admin);
        Connection connection = provider.connection();
        site.requireSafe("The issuer", connection.issuer());
        if ((provider.isGoogle() && provider.rule().claim() != SchoolRule.Claim.HOSTED_DOMAIN)
                || (provider.isMicrosoft() && provider.rule().claim() != SchoolRule.Claim.TENANT)) {
            throw new RefusedException(
                    "Anyone can have an account at this issuer. Choose Google or Microsoft as the provider.");
        }
        // A stored secret goes to no other issuer than the one that it was given for.
        String secret = typedSecret.isBlank()
                ? find(connection.id())
                        .filter(stored -> stored.connection().issuer().equals(connection.issuer()))
                        .map(stored -> secret(connection.id()))
                        .orElseThrow(() -> new RefusedException("Give the client secret."))
                : typedSecret.strip();
        if (connection.clientId().isBlank()) {
            throw new RefusedException("Give the client ID.");
        }
        discovery.registration(connection, secret);
        transactions.executeWithoutResult(transaction -> {
            long id = connections.save(connection);
            jdbc.sql("delete from provider where connection_id = ?").param(id).update();
            jdbc.sql(
                            "insert into provider (connection_id, client_secret, school_claim, school_values) values (?, ?, ?, ?)")
                    .params(
                            id,
                            secret,
                            provider.rule().claim().name(),
                            String.join(" ", provider.rule().values()))
                    .update();
        });
    }

    Optional<Provider> find(long id) {
        return jdbc.sql(SELECT + "where id = ?")
                .param(id)
                .query(Providers::read)
                .optional();
    }

    String secret(long id) {
        return jdbc.sql("select client_secret from provider where connection_id = ?")
                .param(id)
                .query(String.class)
                .single();
    }

    private static Provider read(ResultSet row, int index) throws SQLException {
        return new Provider(
                Connection.read(row),
                SchoolRule.parse(
                        SchoolRule.Claim.valueOf(row.getString("school_claim")), row.getString("school_values")));
    }
}
