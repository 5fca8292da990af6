package dev.pinion.connect.lti;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JOSEObjectType;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.crypto.RSASSASigner;
import com.nimbusds.jose.jwk.JWK;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.KeyUse;
import com.nimbusds.jose.jwk.RSAKey;
import com.nimbusds.jose.jwk.gen.RSAKeyGenerator;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.SignedJWT;
import dev.pinion.connect.SqlTimes;
import java.text.ParseException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.Date;
import java.util.List;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionOperations;

/** The keys with which Pinion signs what it sends to an LMS. They are in the database, so every node has the same. */
@Component
public class ToolKeys {
    private static final int BITS = 2048;

    /** A replaced key is published for this long, which outlasts anything that it has signed. */
    private static final Duration OVERLAP = Duration.ofHours(1);

    /** Canvas refuses a token that is five minutes old. */
    private static final Duration LIFETIME = Duration.ofMinutes(4);

    /** Moodle allows nothing for a clock that is ahead of its own. */
    private static final Duration BACKDATING = Duration.ofSeconds(20);

    private final JdbcClient jdbc;
    private final TransactionOperations transactions;
    private final Clock clock;

    ToolKeys(JdbcClient jdbc, TransactionOperations transactions, Clock clock) {
        this.jdbc = jdbc;
        this.transactions = transactions;
        this.clock = clock;
    }

    /** The public halves, as a JSON Web Key Set. */
    public String published() {
        return new JWKSet(List.<JWK>copyOf(keys())).toString(true);
    }

    /** Adds the times of issue and expiry. */
    String sign(JWTClaimsSet.Builder claims) {
        RSAKey key = keys().getFirst();
        Instant now = clock.instant();
        var token = new SignedJWT(
                new JWSHeader.Builder(JWSAlgorithm.RS256)
                        .type(JOSEObjectType.JWT)
                        .keyID(key.getKeyID())
                        .build(),
                claims.issueTime(Date.from(now.minus(BACKDATING)))
                        .expirationTime(Date.from(now.plus(LIFETIME)))
                        .build());
        try {
            token.sign(new RSASSASigner(key));
        } catch (JOSEException e) {
            throw new IllegalStateException("Every Java runtime has RSA", e);
        }
        return token.serialize();
    }

    /** Empty until a key is first needed. */
    Optional<Instant> madeAt() {
        return jdbc.sql("select max(created_at) as made from tool_key")
                .query((row, index) -> SqlTimes.read(row, "made"))
                .single();
    }

    void rotate() {
        RSAKey key = generate();
        transactions.executeWithoutResult(transaction -> {
            jdbc.sql("delete from tool_key where replaced_at <= ?")
                    .param(overlapBegan())
                    .update();
            jdbc.sql("update tool_key set replaced_at = ? where replaced_at is null")
                    .param(SqlTimes.stored(clock.instant()))
                    .update();
            insert(key);
        });
    }

    /** The one that signs comes first. If two nodes each make a first key, both are published. */
    private synchronized List<RSAKey> keys() {
        if (madeAt().isEmpty()) {
            insert(generate());
        }
        return jdbc.sql("""
                        select private_jwk from tool_key where replaced_at is null or replaced_at > ?
                        order by replaced_at desc nulls first, id""")
                .param(overlapBegan())
                .query((row, index) -> parse(row.getString(1)))
                .list();
    }

    private void insert(RSAKey key) {
        jdbc.sql("insert into tool_key (id, private_jwk, created_at) values (?, ?, ?)")
                .params(key.getKeyID(), key.toJSONString(), SqlTimes.stored(clock.instant()))
                .update();
    }

    private OffsetDateTime overlapBegan() {
        return SqlTimes.stored(clock.instant().minus(OVERLAP));
    }

    /** Moodle needs each key to name its algorithm. */
    private static RSAKey generate() {
        try {
            return new RSAKeyGenerator(BITS)
                    .keyUse(KeyUse.SIGNATURE)
                    .algorithm(JWSAlgorithm.RS256)
                    .keyIDFromThumbprint(true)
                    .generate();
        } catch (JOSEException e) {
            throw new IllegalStateException("Every Java runtime has RSA", e);
        }
    }

    private static RSAKey parse(String stored) {
        try {
            return RSAKey.parse(stored);
        } catch (ParseException e) {
            throw new IllegalStateException("A stored key is damaged", e);
        }
    }
}
