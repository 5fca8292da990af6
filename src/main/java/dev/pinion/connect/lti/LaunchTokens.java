package dev.pinion.connect.lti;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.KeySourceException;
import com.nimbusds.jose.crypto.RSASSAVerifier;
import com.nimbusds.jose.jwk.JWK;
import com.nimbusds.jose.jwk.JWKMatcher;
import com.nimbusds.jose.jwk.JWKSelector;
import com.nimbusds.jose.jwk.KeyType;
import com.nimbusds.jose.jwk.KeyUse;
import com.nimbusds.jose.jwk.source.JWKSource;
import com.nimbusds.jose.jwk.source.RateLimitReachedException;
import com.nimbusds.jose.proc.SecurityContext;
import com.nimbusds.jwt.SignedJWT;
import dev.pinion.connect.Json;
import dev.pinion.connect.KeySets;
import dev.pinion.connect.PublicUrl;
import dev.pinion.connect.RemoteFailure;
import dev.pinion.connect.WebAddresses;
import dev.pinion.refusal.RefusedException;
import java.text.ParseException;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;

/** Checks the signed token of a launch. Each refusal names its cause, and quotes nothing that is not signed. */
@Component
class LaunchTokens {
    private static final Duration CLOCK_SKEW = Duration.ofMinutes(1);

    private final KeySets keySets;
    private final PublicUrl site;
    private final Clock clock;

    LaunchTokens(KeySets keySets, PublicUrl site, Clock clock) {
        this.keySets = keySets;
        this.site = site;
        this.clock = clock;
    }

    /** Returns its claims. */
    JsonNode check(Lms lms, String token, String nonce) {
        JsonNode claims = verified(lms, token);
        require(
                is(claims, "iss", lms.connection().issuer()),
                "The launch names another issuer than this connection’s.");
        String clientId = lms.connection().clientId();
        List<String> audiences = Json.texts(claims.path("aud"));
        require(
                audiences.contains(clientId)
                        && (claims.hasNonNull("azp") ? is(claims, "azp", clientId) : audiences.size() == 1),
                "The launch was meant for another tool: its audience is not this connection’s client ID.");
        checkTimes(claims);
        require(
                is(claims, "nonce", nonce),
                "The launch answers another sign-in than this one, or has been used already.");
        require(is(claims, Lti.CLAIM + "version", Lti.VERSION), "The launch is not of LTI 1.3.");
        boolean picking = is(claims, Lti.CLAIM + "message_type", Lti.DEEP_LINKING_REQUEST);
        require(
                picking || is(claims, Lti.CLAIM + "message_type", Lti.RESOURCE_LINK_REQUEST),
                "Pinion does not take this type of message. It takes links to lessons, and requests to pick one.");
        require(claims.path(Lti.CLAIM + "roles").isArray(), "The launch has no list of roles.");
        require(
                Json.text(claims.path(Lti.CLAIM + "target_link_uri"))
                        .map(target -> WebAddresses.origin(target).equals(Optional.of(site.origin())))
                        .orElse(picking),
                "The link does not lead to " + site.origin() + ", which is this site’s address.");
        return claims;
    }

    static boolean is(JsonNode claims, String name, String expected) {
        return Json.text(claims.path(name)).equals(Optional.of(expected));
    }

    private void checkTimes(JsonNode claims) {
        require(
                claims.path("exp").isNumber() && claims.path("iat").isNumber(),
                "The launch does not say when it was made and expires.");
        long now = clock.instant().getEpochSecond();
        require(
                claims.path("exp").asDouble() > now - CLOCK_SKEW.toSeconds(),
                "The launch has expired. If that keeps happening, one of the two servers’ clocks is wrong.");
        require(
                Math.max(claims.path("iat").asDouble(), claims.path("nbf").asDouble(0)) <= now + CLOCK_SKEW.toSeconds(),
                "The launch is dated in the future, so one of the two servers’ clocks is wrong.");
    }

    /** The key comes only from the set that is registered, whatever the token's header offers. */
    private JsonNode verified(Lms lms, String token) {
        try {
            SignedJWT signed = SignedJWT.parse(token);
            require(
                    signed.getHeader().getAlgorithm().equals(JWSAlgorithm.RS256),
                    "The launch is not signed with RS256.");
            JWKSource<SecurityContext> keys = keySets.at(lms.keySetUrl());
            if (signedByOneOf(keys, signed) || (KeySets.fetchAgain(keys) && signedByOneOf(keys, signed))) {
                return Json.parse(signed.getPayload().toBytes());
            }
        } catch (RateLimitReachedException askedJustNow) {
            throw new RefusedException(
                    "The launch is signed with a key that Pinion could not get from " + lms.name() + " just now.");
        } catch (KeySourceException unavailable) {
            throw new RefusedException("Pinion could not fetch the keys of " + lms.name() + ": "
                    + (NestedExceptionUtils.getMostSpecificCause(unavailable) instanceof RemoteFailure failure
                            ? failure.getMessage()
                            : "its public key set URL gives no key set."));
        } catch (ParseException | JOSEException malformed) {
            throw new RefusedException("The launch has no signed token that Pinion can read.");
        }
        throw new RefusedException("The launch’s signature does not match any key of " + lms.name() + ".");
    }

    private static boolean signedByOneOf(JWKSource<SecurityContext> keys, SignedJWT signed) throws JOSEException {
        var matching = new JWKMatcher.Builder()
                .keyType(KeyType.RSA)
                .keyID(signed.getHeader().getKeyID())
                .keyUses(KeyUse.SIGNATURE, null);
        for (JWK key : keys.get(new JWKSelector(matching.build()), null)) {
            if (signed.verify(new RSASSAVerifier(key.toRSAKey()))) {
                return true;
            }
        }
        return false;
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new RefusedException(otherwise);
        }
    }
}
