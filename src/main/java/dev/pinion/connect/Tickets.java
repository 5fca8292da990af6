package dev.pinion.connect;

import dev.pinion.account.Tokens;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/**
 * Short-lived tokens, each of which stands for a record. They are in the database, hashed, so that any node can finish
 * what another began, and only one can.
 */
@Component
public class Tickets {
    private final JdbcClient jdbc;
    private final Clock clock;

    Tickets(JdbcClient jdbc, Clock clock) {
        this.jdbc = jdbc;
        this.clock = clock;
    }

    public String issue(Record payload, Duration lifetime) {
        String token = Tokens.create();
        store(token, payload, clock.instant().plus(lifetime), null);
        return token;
    }

    /** For a token that the caller has drawn. One that names an account goes when that does. */
    public void store(String token, Record payload, Instant expiry, @Nullable Long accountId) {
        jdbc.sql("insert into ticket (token_hash, kind, payload, expires_at, account_id) values (?, ?, ?, ?, ?)")
                .params(
                        Tokens.hash(token),
                        payload.getClass().getSimpleName(),
                        JsonMapper.shared().writeValueAsString(payload))
                .param(SqlTimes.stored(expiry))
                .param(accountId)
                .update();
    }

    /** Leaves the ticket good. */
    public <T extends Record> Optional<T> read(String token, Class<T> kind) {
        return jdbc.sql("select payload from ticket where token_hash = ? and kind = ? and expires_at > ?")
                .params(Tokens.hash(token), kind.getSimpleName(), SqlTimes.stored(clock.instant()))
                .query((row, index) -> JsonMapper.shared().readValue(row.getString(1), kind))
                .optional();
    }

    /** Uses the ticket up. Of several callers at once, one gets it. */
    public <T extends Record> Optional<T> take(String token, Class<T> kind) {
        return read(token, kind)
                .filter(payload -> jdbc.sql("delete from ticket where token_hash = ?")
                                .param(Tokens.hash(token))
                                .update()
                        == 1);
    }

    public void revoke(long accountId) {
        jdbc.sql("delete from ticket where account_id = ?").param(accountId).update();
    }

    public void sweep() {
        jdbc.sql("delete from ticket where expires_at <= ?")
                .param(SqlTimes.stored(clock.instant()))
                .update();
    }
}
