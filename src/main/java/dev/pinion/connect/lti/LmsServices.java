package dev.pinion.connect.lti;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.nimbusds.jwt.JWTClaimsSet;
import dev.pinion.connect.Json;
import dev.pinion.connect.RemoteCalls;
import dev.pinion.connect.RemoteFailure;
import dev.pinion.connect.RemoteFailure.Kind;
import dev.pinion.connect.WebAddresses;
import java.net.URI;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpMethod;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;

/** Calls an LMS's services with an access token, and only at origins that an admin has allowed. It throws {@link RemoteFailure}. */
@Component
public class LmsServices {
    /** Canvas gives 50 members a page, so this is a course of 10,000. */
    private static final int MAX_PAGES = 200;

    /** One that trickles its pages must not keep the scores waiting for long. */
    private static final Duration MAX_PAGING_TIME = Duration.ofMinutes(3);

    private static final Duration TOKEN_MARGIN = Duration.ofSeconds(30);
    private static final Duration MAX_TOKEN_LIFETIME = Duration.ofHours(1);
    private static final Pattern NEXT_LINK =
            Pattern.compile("<([^<>]*+)>[^<]{0,200}?;\\s*+rel\\s*+=\\s*+\"?next\\b", Pattern.CASE_INSENSITIVE);

    private record Grant(Lms lms, String scope) {}

    private record AccessToken(String secret, Instant expiry) {}

    private final RemoteCalls calls;
    private final LmsStore store;
    private final ToolKeys keys;
    private final Clock clock;
    private final Cache<Grant, AccessToken> tokens =
            Caffeine.newBuilder().expireAfterWrite(MAX_TOKEN_LIFETIME).build();

    LmsServices(RemoteCalls calls, LmsStore store, ToolKeys keys, Clock clock) {
        this.calls = calls;
        this.store = store;
        this.keys = keys;
        this.clock = clock;
    }

    public JsonNode post(Lms lms, String scope, String address, String contentType, JsonNode body) {
        return call(new Grant(lms, scope), HttpMethod.POST, address, body.toString(), headers -> {
                    headers.set(HttpHeaders.CONTENT_TYPE, contentType);
                    headers.set(HttpHeaders.ACCEPT, contentType + ", application/json");
                })
                .json();
    }

    /** Reads every page, or throws: half of a list must not be taken for the whole. */
    public void readPages(Lms lms, String scope, String address, String accept, Consumer<JsonNode> reader) {
        Instant deadline = clock.instant().plus(MAX_PAGING_TIME);
        Optional<String> next = Optional.of(address);
        for (int page = 0; next.isPresent(); page++) {
            if (page == MAX_PAGES || clock.instant().isAfter(deadline)) {
                throw new RemoteFailure(
                        Kind.REFUSED, lms.name() + " sent more pages than Pinion reads, or took too long over them.");
            }
            RemoteCalls.Reply reply = call(
                    new Grant(lms, scope),
                    HttpMethod.GET,
                    next.get(),
                    "",
                    headers -> headers.set(HttpHeaders.ACCEPT, accept));
            reader.accept(reply.json());
            next = nextPage(next.get(), reply.headers());
        }
    }

    static Optional<String> nextPage(String current, HttpHeaders headers) {
        return NEXT_LINK
                .matcher(String.join(",", headers.getOrEmpty(HttpHeaders.LINK)))
                .results()
                .findFirst()
                .map(link -> link.group(1).strip())
                .map(link -> link.startsWith("/") ? WebAddresses.origin(URI.create(current)) + link : link);
    }

    private RemoteCalls.Reply call(
            Grant grant, HttpMethod method, String address, String body, Consumer<HttpHeaders> headers) {
        // An admin may have switched it off since the job began.
        if (store.find(grant.lms().id())
                .filter(now -> now.connection().active())
                .isEmpty()) {
            throw new RemoteFailure(Kind.UNAVAILABLE, "The connection has been switched off.");
        }
        String origin = WebAddresses.origin(address)
                .orElseThrow(() -> new RemoteFailure(
                        Kind.REFUSED, grant.lms().name() + " gave an address that Pinion cannot read."));
        if (!store.allowsOrAsks(grant.lms(), LmsPermit.Kind.ORIGIN, origin)) {
            throw new RemoteFailure(
                    Kind.REFUSED, "Pinion’s admin has yet to allow calls to " + origin + " on the Connections page.");
        }
        AccessToken kept = tokens.getIfPresent(grant);
        boolean reused = kept != null && kept.expiry().isAfter(clock.instant());
        String token = kept != null && reused ? kept.secret() : fetchToken(grant);
        try {
            return calls.call(method, address, headers.andThen(all -> all.setBearerAuth(token)), body);
        } catch (RemoteFailure failure) {
            if (failure.status() == HttpStatus.UNAUTHORIZED.value()) {
                tokens.invalidate(grant);
                if (reused) {
                    return call(grant, method, address, body, headers);
                }
            }
            throw failure.hiding(token);
        }
    }

    /** One scope at a time, since an LMS refuses the whole request if one of several is not granted. */
    private String fetchToken(Grant grant) {
        Lms lms = grant.lms();
        String assertion = keys.sign(new JWTClaimsSet.Builder()
                .issuer(lms.connection().clientId())
                .subject(lms.connection().clientId())
                .audience(lms.tokenAudience())
                .jwtID(UUID.randomUUID().toString()));
        String form = WebAddresses.form(Map.of(
                "grant_type",
                "client_credentials",
                "client_assertion_type",
                "urn:ietf:params:oauth:client-assertion-type:jwt-bearer",
                "client_assertion",
                assertion,
                "scope",
                grant.scope()));
        JsonNode answer;
        try {
            answer = calls.call(
                            HttpMethod.POST,
                            lms.tokenUrl(),
                            headers -> headers.setContentType(MediaType.APPLICATION_FORM_URLENCODED),
                            form)
                    .json();
        } catch (RemoteFailure failure) {
            throw new RemoteFailure(Kind.UNAVAILABLE, "Pinion got no access token: " + failure.getMessage());
        }
        String token = Json.text(answer.path("access_token"))
                .orElseThrow(() -> new RemoteFailure(
                        Kind.UNAVAILABLE, "The access token URL of " + lms.name() + " gave no token."));
        long seconds = Math.clamp(
                answer.path("expires_in").asLong(MAX_TOKEN_LIFETIME.toSeconds()), 0, MAX_TOKEN_LIFETIME.toSeconds());
        tokens.put(
                grant,
                new AccessToken(token, clock.instant().plusSeconds(seconds).minus(TOKEN_MARGIN)));
        return token;
    }
}
