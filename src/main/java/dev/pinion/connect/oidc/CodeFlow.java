package dev.pinion.connect.oidc;

import static java.util.Objects.requireNonNull;

import dev.pinion.connect.KeySets;
import dev.pinion.connect.RemoteCalls;
import dev.pinion.connect.RemoteFailure;
import dev.pinion.refusal.RefusedException;
import java.util.List;
import java.util.Map;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.http.converter.FormHttpMessageConverter;
import org.springframework.security.oauth2.client.authentication.OAuth2LoginAuthenticationToken;
import org.springframework.security.oauth2.client.endpoint.RestClientAuthorizationCodeTokenResponseClient;
import org.springframework.security.oauth2.client.oidc.authentication.OidcAuthorizationCodeAuthenticationProvider;
import org.springframework.security.oauth2.client.oidc.authentication.OidcIdTokenDecoderFactory;
import org.springframework.security.oauth2.client.oidc.authentication.OidcIdTokenValidator;
import org.springframework.security.oauth2.client.oidc.userinfo.OidcUserService;
import org.springframework.security.oauth2.client.registration.ClientRegistration;
import org.springframework.security.oauth2.client.userinfo.DefaultOAuth2UserService;
import org.springframework.security.oauth2.client.web.OAuth2AuthorizationRequestCustomizers;
import org.springframework.security.oauth2.core.DelegatingOAuth2TokenValidator;
import org.springframework.security.oauth2.core.OAuth2AuthenticationException;
import org.springframework.security.oauth2.core.converter.ClaimTypeConverter;
import org.springframework.security.oauth2.core.endpoint.OAuth2AuthorizationExchange;
import org.springframework.security.oauth2.core.endpoint.OAuth2AuthorizationRequest;
import org.springframework.security.oauth2.core.endpoint.OAuth2AuthorizationResponse;
import org.springframework.security.oauth2.core.endpoint.PkceParameterNames;
import org.springframework.security.oauth2.core.http.converter.OAuth2AccessTokenResponseHttpMessageConverter;
import org.springframework.security.oauth2.core.oidc.user.OidcUser;
import org.springframework.security.oauth2.jwt.JwtClaimValidator;
import org.springframework.security.oauth2.jwt.JwtDecoder;
import org.springframework.security.oauth2.jwt.NimbusJwtDecoder;
import org.springframework.stereotype.Component;
import org.springframework.web.client.RestClient;
import org.springframework.web.client.RestTemplate;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * OpenID's authorization code flow, by Spring Security's client. Its parts are used without its filters, which would keep
 * the pending request in a session that other nodes cannot see, and call the provider without Pinion's limits.
 */
@Component
class CodeFlow {
    private final RemoteCalls calls;
    private final KeySets keySets;

    CodeFlow(RemoteCalls calls, KeySets keySets) {
        this.calls = calls;
        this.keySets = keySets;
    }

    /** It has a PKCE challenge, and no state yet. */
    static OAuth2AuthorizationRequest request(Provider provider, ClientRegistration client, String nonce) {
        OAuth2AuthorizationRequest.Builder request = basicRequest(client).additionalParameters(parameters -> {
            parameters.put("nonce", nonce);
            parameters.put("prompt", prompt(provider));
            if (provider.isGoogle()) {
                // Only a hint, which leaves private accounts out of Google's list.
                parameters.put(
                        "hd",
                        provider.rule().values().size() == 1
                                ? provider.rule().values().getFirst()
                                : "*");
            }
        });
        OAuth2AuthorizationRequestCustomizers.withPkce().accept(request);
        return request.build();
    }

    static String verifier(OAuth2AuthorizationRequest request) {
        return requireNonNull(request.getAttribute(PkceParameterNames.CODE_VERIFIER));
    }

    /** Exchanges the code, and returns the checked claims. The provider's tokens are not kept. */
    JsonNode claims(Provider provider, ClientRegistration client, String code, String nonce, String verifier) {
        var authenticator = new OidcAuthorizationCodeAuthenticationProvider(tokenClient(), userService(provider));
        authenticator.setJwtDecoderFactory(registration -> decoder(registration, nonce));
        // The ticket has settled the state already.
        var exchange = new OAuth2AuthorizationExchange(
                basicRequest(client)
                        .state(nonce)
                        .attributes(Map.of(PkceParameterNames.CODE_VERIFIER, verifier))
                        .build(),
                OAuth2AuthorizationResponse.success(code)
                        .redirectUri(client.getRedirectUri())
                        .state(nonce)
                        .build());
        try {
            var user = (OidcUser)
                    requireNonNull(authenticator.authenticate(new OAuth2LoginAuthenticationToken(client, exchange)))
                            .getPrincipal();
            return JsonMapper.shared().valueToTree(requireNonNull(user).getClaims());
        } catch (RemoteFailure failure) {
            throw new RefusedException(failure.hiding(client.getClientSecret()).getMessage()
                    + (failure.status() == 401 ? " The client secret may be wrong, or have expired." : ""));
        } catch (OAuth2AuthenticationException invalid) {
            // Its message may quote the token.
            throw new RefusedException(
                    NestedExceptionUtils.getMostSpecificCause(invalid) instanceof RemoteFailure failure
                            ? "Pinion could not fetch the provider’s keys: " + failure.getMessage()
                            : "The provider’s token is not valid for this site (%s). Check the client ID, and this server’s clock."
                                    .formatted(invalid.getError().getErrorCode()));
        }
    }

    /** Signing out of Pinion leaves the provider signed in, and the next student must not get the last one's account. */
    private static String prompt(Provider provider) {
        return provider.isGoogle() || provider.isMicrosoft() ? "select_account" : "login";
    }

    private static OAuth2AuthorizationRequest.Builder basicRequest(ClientRegistration client) {
        return OAuth2AuthorizationRequest.authorizationCode()
                .authorizationUri(client.getProviderDetails().getAuthorizationUri())
                .clientId(client.getClientId())
                .redirectUri(client.getRedirectUri())
                .scopes(client.getScopes());
    }

    private RestClientAuthorizationCodeTokenResponseClient tokenClient() {
        var client = new RestClientAuthorizationCodeTokenResponseClient();
        client.setRestClient(RestClient.builder()
                .requestFactory(calls.requests())
                .configureMessageConverters(converters -> converters
                        .addCustomConverter(new FormHttpMessageConverter())
                        .addCustomConverter(new OAuth2AccessTokenResponseHttpMessageConverter()))
                .build());
        return client;
    }

    /** It asks for more only if the ID token lacks something, as Google's and Microsoft's do not. */
    private OidcUserService userService(Provider provider) {
        var userInfo = new DefaultOAuth2UserService();
        userInfo.setRestOperations(new RestTemplate(calls.requests()));
        var service = new OidcUserService();
        service.setOauth2UserService(userInfo);
        service.setRetrieveUserInfo(request -> !provider.isGoogle()
                && !provider.isMicrosoft()
                && request.getClientRegistration()
                                .getProviderDetails()
                                .getUserInfoEndpoint()
                                .getUri()
                        != null
                && !request.getIdToken()
                        .getClaims()
                        .keySet()
                        .containsAll(List.of("name", provider.rule().claimName())));
        return service;
    }

    private JwtDecoder decoder(ClientRegistration client, String nonce) {
        NimbusJwtDecoder decoder = NimbusJwtDecoder.withJwkSource(
                        keySets.at(client.getProviderDetails().getJwkSetUri()))
                .build();
        decoder.setClaimSetConverter(
                new ClaimTypeConverter(OidcIdTokenDecoderFactory.createDefaultClaimTypeConverters()));
        decoder.setJwtValidator(new DelegatingOAuth2TokenValidator<>(
                new OidcIdTokenValidator(client), new JwtClaimValidator<String>("nonce", nonce::equals)));
        return decoder;
    }
}
