package dev.pinion.connect;

import dev.pinion.account.Account;
import dev.pinion.account.Permissions;
import dev.pinion.refusal.RefusedException;
import java.time.Instant;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;

/** What an admin does to any connection. */
@Service
public class Connections {
    /**
     * How a connection has been doing.
     *
     * @param people how many accounts it signs in
     * @param dependants how many of those have no other way in
     */
    public record Health(Optional<Instant> lastUsed, Optional<Failure> lastFailure, int people, int dependants) {}

    public record Failure(String text, Instant at) {}

    private final JdbcClient jdbc;
    private final Permissions permissions;

    Connections(JdbcClient jdbc, Permissions permissions) {
        this.jdbc = jdbc;
        this.permissions = permissions;
    }

    /** False on a site that has never been connected, whose pages then show nothing of it. */
    public boolean any() {
        return jdbc.sql("select count(*) > 0 from connection where status <> 'PENDING'")
                .query(Boolean.class)
                .single();
    }

    /** "Canvas", or "Canvas or Moodle". Empty if no LMS is switched on. */
    public Optional<String> lmsNames() {
        return jdbc
                .sql(
                        "select distinct name from connection join lms on connection_id = id where status = 'ACTIVE' order by name")
                .query((row, index) -> row.getString(1))
                .list()
                .stream()
                .reduce((one, other) -> one + " or " + other);
    }

    public Health health(Account admin, long connectionId) {
        permissions.requireAdmin(admin);
        return jdbc.sql("""
                        select last_used_at, failure, failed_at,
                            (select count(*) from external_identity where connection_id = :id) as people,
                            (select count(*) from external_identity own join account on account.id = account_id
                             where connection_id = :id and password_hash = ''
                             and (select count(*) from external_identity where account_id = own.account_id) = 1) as dependants
                        from connection where id = :id""")
                .param("id", connectionId)
                .query((row, index) -> {
                    String failure = row.getString("failure");
                    return new Health(
                            SqlTimes.read(row, "last_used_at"),
                            SqlTimes.read(row, "failed_at").map(at -> new Failure(failure, at)),
                            row.getInt("people"),
                            row.getInt("dependants"));
                })
                .optional()
                .orElseThrow(() -> new RefusedException("That connection is no longer here."));
    }

    /** Switching one on is also how it is approved. While it is off, its scores wait. */
    public void setActive(Account admin, long connectionId, boolean active) {
        permissions.requireAdmin(admin);
        jdbc.sql("update connection set status = ? where id = ?")
                .params((active ? Connection.Status.ACTIVE : Connection.Status.OFF).name(), connectionId)
                .update();
    }

    public void dismissFailure(Account admin, long connectionId) {
        permissions.requireAdmin(admin);
        jdbc.sql("update connection set failure = null, failed_at = null where id = ?")
                .param(connectionId)
                .update();
    }

    /** Accounts, classes and work stay, but it no longer signs anyone in. */
    public void remove(Account admin, long connectionId) {
        permissions.requireAdmin(admin);
        jdbc.sql("delete from connection where id = ?").param(connectionId).update();
    }
}
