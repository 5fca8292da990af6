package dev.pinion.connect.oidc;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.nimbusds.jose.util.JSONObjectUtils;
import dev.pinion.account.NameRules;
import dev.pinion.connect.Connection;
import dev.pinion.connect.Json;
import dev.pinion.connect.PublicUrl;
import dev.pinion.connect.RemoteCalls;
import dev.pinion.connect.RemoteFailure;
import dev.pinion.refusal.RefusedException;
import java.text.ParseException;
import java.time.Duration;
import java.util.Map;
import org.springframework.http.HttpMethod;
import org.springframework.security.oauth2.client.registration.ClientRegistration;
import org.springframework.security.oauth2.client.registration.ClientRegistrations;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;

/** What a provider says of itself. It is asked at the first sign-in, so one that is down does not stop the server's start. */
@Component
class Discovery {
    private final RemoteCalls calls;
    private final PublicUrl site;
    private final Cache<String, Map<String, Object>> byIssuer =
            Caffeine.newBuilder().expireAfterWrite(Duration.ofHours(1)).build();

    Discovery(RemoteCalls calls, PublicUrl site) {
        this.calls = calls;
        this.site = site;
    }

    /** Throws {@link RefusedException} if the provider cannot be asked, or is not what the issuer says. */
    ClientRegistration registration(Connection connection, String secret) {
        try {
            // Not through the cache's loader, where a class would wait in turn for a provider that hangs.
            Map<String, Object> known = byIssuer.getIfPresent(connection.issuer());
            Map<String, Object> configuration = known != null ? known : fetch(connection.issuer());
            ClientRegistration registration = ClientRegistrations.fromOidcConfiguration(configuration)
                    .registrationId(Long.toString(connection.id()))
                    .clientId(connection.clientId())
                    .clientSecret(secret)
                    .redirectUri(site.of(ProviderSignIn.CALLBACK))
                    .scope("openid", "profile", "email")
                    .build();
            site.requireSafe(
                    "The provider’s sign-in page",
                    registration.getProviderDetails().getAuthorizationUri());
            site.requireSafe(
                    "The provider’s key set",
                    String.valueOf(registration.getProviderDetails().getJwkSetUri()));
            if (known == null) {
                byIssuer.put(connection.issuer(), configuration);
            }
            return registration;
        } catch (RemoteFailure failure) {
            throw new RefusedException("Pinion could not read the provider’s configuration: " + failure.getMessage());
        } catch (RefusedException refused) {
            throw refused;
        } catch (ParseException | RuntimeException unusable) {
            // Spring wraps whatever it finds wrong in a plain RuntimeException.
            throw new RefusedException("That issuer has no OpenID configuration that Pinion can use.", unusable);
        }
    }

    private Map<String, Object> fetch(String issuer) throws ParseException {
        String address = issuer.replaceFirst("/$", "") + "/.well-known/openid-configuration";
        JsonNode found = calls.call(HttpMethod.GET, address, headers -> {}, "").json();
        Json.text(found.path("issuer")).filter(own -> !own.equals(issuer)).ifPresent(own -> {
            throw new RefusedException(
                    "The provider gives its issuer as " + NameRules.fitted(own) + ". Enter exactly that.");
        });
        return JSONObjectUtils.parse(found.toString());
    }
}
