package dev.pinion.connect;

import static java.util.Objects.requireNonNull;

import dev.pinion.account.NameRules;
import dev.pinion.refusal.RefusedException;
import java.time.Clock;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.support.GeneratedKeyHolder;
import org.springframework.stereotype.Component;

/** The {@code connection} table. Its callers check who is asking. */
@Component
public class ConnectionStore {
    private static final int MAX_ID = 255;

    private final JdbcClient jdbc;
    private final Clock clock;

    ConnectionStore(JdbcClient jdbc, Clock clock) {
        this.jdbc = jdbc;
        this.clock = clock;
    }

    /** Stores a new one if its id is 0, and returns the id. Call it in the transaction that stores its details. */
    public long save(Connection connection) {
        String name = NameRules.fitted(connection.name());
        if (name.isEmpty()) {
            throw new RefusedException("Give the connection a name, which students will see.");
        }
        List<String> ids =
                List.of(required("issuer", connection.issuer()), required("client ID", connection.clientId()));
        jdbc.sql("select name from connection where issuer = ? and client_id = ? and id <> ?")
                .params(ids)
                .param(connection.id())
                .query(String.class)
                .optional()
                .ifPresent(other -> {
                    throw new RefusedException("The connection “" + other + "” has this issuer and client ID already.");
                });
        if (connection.id() == 0) {
            var key = new GeneratedKeyHolder();
            jdbc.sql("insert into connection (issuer, client_id, name, status) values (?, ?, ?, ?)")
                    .params(ids)
                    .params(name, connection.status().name())
                    .update(key, "id");
            return requireNonNull(key.getKey()).longValue();
        }
        // Another issuer's subjects are other people, who would be given these accounts.
        int changed = jdbc.sql("""
                        update connection set issuer = :issuer, client_id = :client, name = :name where id = :id
                        and (issuer = :issuer or not exists (select 1 from external_identity where connection_id = :id))""")
                .param("issuer", ids.getFirst())
                .param("client", ids.getLast())
                .param("name", name)
                .param("id", connection.id())
                .update();
        if (changed == 0) {
            throw new RefusedException(
                    "People have signed in through this issuer, so it cannot change. Add another connection.");
        }
        return connection.id();
    }

    /**
     * Makes the connection's other changes to people and classes wait for the end of the transaction. It is an update,
     * because PostgreSQL's {@code for update} would also hold up every row that refers to the connection.
     */
    public void lock(long connectionId) {
        jdbc.sql("update connection set name = name where id = ?")
                .param(connectionId)
                .update();
    }

    public void noteUse(long connectionId) {
        jdbc.sql("update connection set last_used_at = ? where id = ?")
                .params(SqlTimes.stored(clock.instant()), connectionId)
                .update();
    }

    public void noteFailure(long connectionId, String failure) {
        jdbc.sql("update connection set failure = ?, failed_at = ? where id = ?")
                .params(failure, SqlTimes.stored(clock.instant()), connectionId)
                .update();
    }

    /** For when that kind of thing has worked since. */
    public void forgetFailure(long connectionId, String beginning) {
        jdbc.sql("update connection set failure = null, failed_at = null where id = ? and failure like ?")
                .params(connectionId, beginning + "%")
                .update();
    }

    private static String required(String what, String typed) {
        if (typed.isBlank() || typed.length() > MAX_ID) {
            throw new RefusedException("Give the " + what + ", in at most " + MAX_ID + " characters.");
        }
        return typed.strip();
    }
}
