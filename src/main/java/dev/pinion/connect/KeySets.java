package dev.pinion.connect;

import com.nimbusds.jose.KeySourceException;
import com.nimbusds.jose.jwk.JWKMatcher;
import com.nimbusds.jose.jwk.JWKSelector;
import com.nimbusds.jose.jwk.source.JWKSource;
import com.nimbusds.jose.jwk.source.JWKSourceBuilder;
import com.nimbusds.jose.proc.SecurityContext;
import com.nimbusds.jose.util.Resource;
import java.io.IOException;
import java.net.MalformedURLException;
import java.net.URI;
import java.time.Duration;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.http.HttpMethod;
import org.springframework.stereotype.Component;

/** The public keys of connections. A set is fetched again after five minutes, and when a token names a key that it lacks. */
@Component
public class KeySets {
    /** Nimbus allows two fetches in this time, so forged tokens cannot make Pinion flood a connection. */
    private static final Duration FETCH_INTERVAL = Duration.ofSeconds(5);

    private final RemoteCalls calls;
    private final Map<String, JWKSource<SecurityContext>> byAddress = new ConcurrentHashMap<>();

    KeySets(RemoteCalls calls) {
        this.calls = calls;
    }

    /** A failure to fetch is the cause of the source's {@link KeySourceException}. */
    public JWKSource<SecurityContext> at(String address) {
        return byAddress.computeIfAbsent(address, this::source);
    }

    /** For a key that may have been replaced under its old id. False if that is not possible just now. */
    public static boolean fetchAgain(JWKSource<SecurityContext> keys) {
        try {
            keys.get(
                    new JWKSelector(new JWKMatcher.Builder()
                            .keyID(UUID.randomUUID().toString())
                            .build()),
                    null);
            return true;
        } catch (KeySourceException notNow) {
            return false;
        }
    }

    private JWKSource<SecurityContext> source(String address) {
        try {
            return JWKSourceBuilder.create(URI.create(address).toURL(), url -> fetch(address))
                    .refreshAheadCache(false)
                    .rateLimited(FETCH_INTERVAL.toMillis())
                    .build();
        } catch (MalformedURLException e) {
            throw new IllegalArgumentException("Only a checked address is stored", e);
        }
    }

    private Resource fetch(String address) throws IOException {
        try {
            return new Resource(
                    calls.call(HttpMethod.GET, address, headers -> {}, "")
                            .json()
                            .toString(),
                    null);
        } catch (RemoteFailure failure) {
            throw new IOException(failure);
        }
    }
}
