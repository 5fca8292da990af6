package dev.pinion.school;

import java.time.Clock;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.Optional;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;

/** The tokens by which browsers are recognised. They are in the database, hashed, so they outlive a restart. */
@Service
public class SignIns {
    /** Long, because a guest has no other way back in. Browsers keep no cookie beyond 400 days. */
    public static final Duration GUEST_LIFETIME = Duration.ofDays(400);

    private static final Duration MEMBER_LIFETIME = Duration.ofDays(7);

    private final JdbcClient jdbc;
    private final Clock clock;
    private final ApplicationEventPublisher events;

    SignIns(JdbcClient jdbc, Clock clock, ApplicationEventPublisher events) {
        this.jdbc = jdbc;
        this.clock = clock;
        this.events = events;
    }

    /** Returns a new token for the browser to keep. */
    public String open(Account account) {
        jdbc.sql("delete from sign_in where account_id = ? and expires_at <= ?")
                .params(account.id(), now())
                .update();
        String token = Tokens.create();
        Duration lifetime = account.guest() ? GUEST_LIFETIME : MEMBER_LIFETIME;
        jdbc.sql("insert into sign_in (token_hash, account_id, expires_at) values (?, ?, ?)")
                .params(Tokens.hash(token), account.id(), now().plus(lifetime))
                .update();
        return token;
    }

    public Optional<Account> find(String token) {
        return jdbc.sql("""
                        select account.* from sign_in join account on account.id = sign_in.account_id
                        where token_hash = ? and expires_at > ? and not disabled""")
                .params(Tokens.hash(token), now())
                .query(Accounts::read)
                .optional();
    }

    public void close(String token) {
        Optional<Account> account = find(token);
        jdbc.sql("delete from sign_in where token_hash = ?")
                .param(Tokens.hash(token))
                .update();
        account.ifPresent(found -> events.publishEvent(new SignedOut(found.id(), false)));
    }

    private OffsetDateTime now() {
        return clock.instant().atOffset(ZoneOffset.UTC);
    }
}
