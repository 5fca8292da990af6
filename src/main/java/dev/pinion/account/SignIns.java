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
    /** A sign-in is renewed at most this often within its idle limit, which is every 30 seconds for the shortest. */
    private static final int MAX_RENEWALS = 240;

    private static final Duration PROOF_LASTS = Duration.ofMinutes(5);

    private static final Logger LOG = LoggerFactory.getLogger(SignIns.class);

    private record Row(SignIn signIn, OffsetDateTime expiresAt) {}

    private final JdbcClient jdbc;
    private final Clock clock;
    private final ApplicationEventPublisher events;

    SignIns(JdbcClient jdbc, Clock clock, ApplicationEventPublisher events) {
        this.jdbc = jdbc;
        this.clock = clock;
        this.events = events;
    }

    /** Returns a new token for a browser on a shared computer to keep. */
    public String open(Account account) {
        return open(new SignIn(account, Device.SHARED));
    }

    public String open(SignIn signIn) {
        String token = Tokens.create();
        jdbc.sql(
                        "insert into sign_in (token_hash, account_id, own_device, expires_at, proved_at) values (?, ?, ?, ?, ?)")
                .params(Tokens.hash(token), signIn.account().id(), signIn.device() == Device.OWN)
                .params(now().plus(signIn.idleLimit()), now())
                .update();
        return token;
    }

    /** Does not count as use. */
    public Optional<Account> find(String token) {
        return row(token).map(found -> found.signIn().account());
    }

    /** For something that a person did: the sign-in's idle limit is counted afresh from now. */
    public Optional<SignIn> use(String token) {
        Optional<Row> row = row(token);
        row.ifPresent(found -> renew(token, found));
        return row.map(Row::signIn);
    }

    /** Call it when the holder of a sign-in has shown again who they are. */
    public void prove(String token) {
        jdbc.sql("update sign_in set proved_at = ? where token_hash = ?")
                .params(now(), Tokens.hash(token))
                .update();
    }

    /** Empty unless the member signed in, or proved themselves again, so lately that they are likely to be there still. */
    public Optional<ProvedAccount> proved(String token) {
        boolean lately = jdbc.sql("select count(*) > 0 from sign_in where token_hash = ? and proved_at > ?")
                .params(Tokens.hash(token), now().minus(PROOF_LASTS))
                .query(Boolean.class)
                .single();
        return find(token).filter(account -> lately && !account.guest()).map(ProvedAccount::new);
    }

    public void close(String token) {
        Optional<Account> account = find(token);
        jdbc.sql("delete from sign_in where token_hash = ?")
                .param(Tokens.hash(token))
                .update();
        account.ifPresent(found -> events.publishEvent(new SignedOut(found.id(), false)));
    }

    private Optional<Row> row(String token) {
        return jdbc.sql("""
                        select account.*, own_device, expires_at from sign_in join account on account.id = sign_in.account_id
                        where token_hash = ? and expires_at > ? and not disabled""")
                .params(Tokens.hash(token), now())
                .query((row, index) -> new Row(
                        new SignIn(
                                Accounts.read(row, index), row.getBoolean("own_device") ? Device.OWN : Device.SHARED),
                        row.getObject("expires_at", OffsetDateTime.class)))
                .optional();
    }

    /** A database that takes no writes must not keep anyone from reading. The next use tries again. */
    private void renew(String token, Row row) {
        Duration limit = row.signIn().idleLimit();
        OffsetDateTime expiry = now().plus(limit);
        if (row.expiresAt().isAfter(expiry.minus(limit.dividedBy(MAX_RENEWALS)))) {
            return;
        }
        try {
            jdbc.sql("update sign_in set expires_at = ? where token_hash = ?")
                    .params(expiry, Tokens.hash(token))
                    .update();
        } catch (DataAccessException e) {
            LOG.warn("Could not renew a sign-in: {}", e.getMessage());
        }
    }

    private OffsetDateTime now() {
        return clock.instant().atOffset(ZoneOffset.UTC);
    }
}
