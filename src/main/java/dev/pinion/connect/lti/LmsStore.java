package dev.pinion.connect.lti;

import static java.util.Objects.requireNonNull;

import dev.pinion.connect.Connection;
import dev.pinion.connect.ConnectionStore;
import dev.pinion.connect.PublicUrl;
import dev.pinion.connect.WebAddresses;
import dev.pinion.refusal.RefusedException;
import java.net.URI;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionOperations;

/** The {@code lms} and {@code lms_permit} tables. Its callers check who is asking. */
@Component
public class LmsStore {
    private static final String SELECT = "select * from connection join lms on connection_id = id ";

    /** For each LMS, so that its launches cannot fill the page. */
    private static final int MAX_ASKED = 20;

    private final JdbcClient jdbc;
    private final TransactionOperations transactions;
    private final ConnectionStore connections;
    private final PublicUrl site;

    LmsStore(JdbcClient jdbc, TransactionOperations transactions, ConnectionStore connections, PublicUrl site) {
        this.jdbc = jdbc;
        this.transactions = transactions;
        this.connections = connections;
        this.site = site;
    }

    public List<Lms> all() {
        return jdbc.sql(SELECT + "order by id").query(LmsStore::read).list();
    }

    public Optional<Lms> find(long id) {
        return jdbc.sql(SELECT + "where id = ?").param(id).query(LmsStore::read).optional();
    }

    /** Whether the permit is allowed. If not, an admin is asked for it. */
    boolean allowsOrAsks(Lms lms, LmsPermit.Kind kind, String name) {
        if (permits(lms.id()).contains(new LmsPermit(kind, name, true))
                || (kind == LmsPermit.Kind.ORIGIN && lms.origins().contains(name))) {
            return true;
        }
        return requireNonNull(transactions.execute(transaction -> {
            connections.lock(lms.id());
            List<LmsPermit> permits = permits(lms.id());
            // Some platforms name no deployment until the first launch, and that is the one which the admin approved.
            boolean first =
                    kind == LmsPermit.Kind.DEPLOYMENT && permits.stream().noneMatch(permit -> permit.kind() == kind);
            boolean known = permits.stream()
                    .anyMatch(permit -> permit.kind() == kind && permit.name().equals(name));
            if (!known && permits.stream().filter(permit -> !permit.allowed()).count() < MAX_ASKED) {
                put(lms.id(), new LmsPermit(kind, name, first));
            }
            return permits(lms.id()).contains(new LmsPermit(kind, name, true));
        }));
    }

    List<LmsPermit> permits(long id) {
        return jdbc.sql("select * from lms_permit where connection_id = ? order by kind, name")
                .param(id)
                .query((row, index) -> new LmsPermit(
                        LmsPermit.Kind.valueOf(row.getString("kind")),
                        row.getString("name"),
                        row.getBoolean("allowed")))
                .list();
    }

    /** Adds it if its id is 0. What it was allowed until now is replaced, and what it has asked for stays. */
    void save(Lms lms, List<String> deployments, List<String> origins) {
        String tokenUrl = site.requireSafe("The access token URL", lms.tokenUrl());
        List<String> details = List.of(
                site.requireSafe("The authentication URL", lms.authUrl()),
                tokenUrl,
                lms.tokenAudience().isBlank() ? tokenUrl : lms.tokenAudience().strip(),
                site.requireSafe("The public key set URL", lms.keySetUrl()));
        if (deployments.stream().anyMatch(deployment -> deployment.length() > Lti.MAX_ID)) {
            throw new RefusedException("A deployment ID has at most " + Lti.MAX_ID + " characters.");
        }
        transactions.executeWithoutResult(transaction -> {
            long id = connections.save(lms.connection());
            jdbc.sql("delete from lms where connection_id = ?").param(id).update();
            jdbc.sql(
                            "insert into lms (auth_url, token_url, token_audience, key_set_url, connection_id) values (?, ?, ?, ?, ?)")
                    .params(details)
                    .param(id)
                    .update();
            jdbc.sql("delete from lms_permit where connection_id = ? and allowed")
                    .param(id)
                    .update();
            deployments.forEach(deployment -> put(id, new LmsPermit(LmsPermit.Kind.DEPLOYMENT, deployment, true)));
            for (String typed : origins) {
                String origin = WebAddresses.origin(URI.create(site.requireSafe("Each other address", typed)));
                put(id, new LmsPermit(LmsPermit.Kind.ORIGIN, origin, true));
            }
        });
    }

    void put(long id, LmsPermit permit) {
        remove(id, permit);
        jdbc.sql("insert into lms_permit (connection_id, kind, name, allowed) values (?, ?, ?, ?)")
                .params(id, permit.kind().name(), permit.name(), permit.allowed())
                .update();
    }

    void remove(long id, LmsPermit permit) {
        jdbc.sql("delete from lms_permit where connection_id = ? and kind = ? and name = ?")
                .params(id, permit.kind().name(), permit.name())
                .update();
    }

    private static Lms read(ResultSet row, int index) throws SQLException {
        return new Lms(
                Connection.read(row),
                row.getString("auth_url"),
                row.getString("token_url"),
                row.getString("token_audience"),
                row.getString("key_set_url"));
    }
}
