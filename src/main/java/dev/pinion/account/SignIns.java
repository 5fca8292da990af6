package dev.pinion.account;

import java.time.Clock;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;

/** The tokens by which browsers are recognised. They are in the database, hashed, so they outlive a restart. */
@Service
public class SignIns {
    /** Counted from a guest's last visit. It outlasts a summer holiday, because a guest has no other way back in. */
    private static final Duration GUEST_LIFETIME = Duration.ofDays(120);

    /** Keeps the renewal of a guest's sign-in to one write a day. */
    private static final Duration BETWEEN_RENEWALS = Duration.ofDays(1);

    private static final Duration MEMBER_LIFETIME = Duration.ofDays(7);

    private static final Logger LOG = LoggerFactory.getLogger(SignIns.class);

    private record Found(Account account, OffsetDateTime expiresAt) {}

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
        String token = Tokens.create();
        Duration lifetime = account.guest() ? GUEST_LIFETIME : MEMBER_LIFETIME;
        jdbc.sql("insert into sign_in (token_hash, account_id, expires_at) values (?, ?, ?)")
                .params(Tokens.hash(token), account.id(), now().plus(lifetime))
                .update();
        return token;
    }

    /** Also renews a guest's sign-in. A member's runs out, however much it is used. */
    public Optional<Account> find(String token) {
        String hash = Tokens.hash(token);
        Optional<Found> found = jdbc.sql("""
                        select account.*, expires_at from sign_in join account on account.id = sign_in.account_id
                        where token_hash = ? and expires_at > ? and not disabled""")
                .params(hash, now())
                .query((row, index) ->
                        new Found(Accounts.read(row, index), row.getObject("expires_at", OffsetDateTime.class)))
                .optional();
        found.filter(this::dueForRenewal).ifPresent(due -> renew(hash));
        return found.map(Found::account);
    }

    public void close(String token) {
        Optional<Account> account = find(token);
        jdbc.sql("delete from sign_in where token_hash = ?")
                .param(Tokens.hash(token))
                .update();
        account.ifPresent(found -> events.publishEvent(new SignedOut(found.id(), false)));
    }

    private boolean dueForRenewal(Found found) {
        return found.account().guest()
                && found.expiresAt().isBefore(now().plus(GUEST_LIFETIME).minus(BETWEEN_RENEWALS));
    }

    /** A database that takes no writes must not keep a guest from reading. The next request tries again. */
    private void renew(String hash) {
        try {
            jdbc.sql("update sign_in set expires_at = ? where token_hash = ?")
                    .params(now().plus(GUEST_LIFETIME), hash)
                    .update();
        } catch (DataAccessException e) {
            LOG.warn("Could not renew a guest's sign-in: {}", e.getMessage());
        }
    }

    private OffsetDateTime now() {
        return clock.instant().atOffset(ZoneOffset.UTC);
    }
}
