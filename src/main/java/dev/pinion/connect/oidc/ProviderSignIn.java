package dev.pinion.connect.oidc;

import dev.pinion.account.Account;
import dev.pinion.account.Device;
import dev.pinion.account.NameRules;
import dev.pinion.account.ProvedAccount;
import dev.pinion.account.Tokens;
import dev.pinion.connect.AuthRedirect;
import dev.pinion.connect.Connection;
import dev.pinion.connect.ConnectionStore;
import dev.pinion.connect.Identities;
import dev.pinion.connect.Identity;
import dev.pinion.connect.Json;
import dev.pinion.connect.Tickets;
import dev.pinion.connect.link.AccountCombining;
import dev.pinion.refusal.RefusedException;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.springframework.security.oauth2.client.registration.ClientRegistration;
import org.springframework.security.oauth2.core.endpoint.OAuth2AuthorizationRequest;
import org.springframework.stereotype.Service;
import tools.jackson.databind.JsonNode;

/** A trip to a provider and back, to sign in or to link. Whatever is refused throws {@link RefusedException}. */
@Service
public class ProviderSignIn {
    public static final String CALLBACK = "/oidc/callback";

    /** Long enough to look a password up, or to be asked for a second factor. */
    public static final Duration LIFETIME = Duration.ofMinutes(15);

    public sealed interface Outcome {
        /** The account is new if this was its first sign-in. */
        record SignedIn(Account account, boolean isNew, Device device, String next) implements Outcome {}

        record Linked(String next) implements Outcome {}

        /** The person said no at the provider, or it has not given them this app. */
        record Declined(String provider, boolean linking, String next) implements Outcome {}

        /** The identity has an account already. The token is for {@link AccountCombining#byProvider}. */
        record AnotherAccount(String token, String next) implements Outcome {}
    }

    /** The member's id is 0 unless they are linking. */
    record PendingSignIn(
            long providerId,
            String browserHash,
            String nonce,
            String verifier,
            long memberId,
            Device device,
            String next) {}

    private final Providers providers;
    private final Discovery discovery;
    private final CodeFlow flow;
    private final Tickets tickets;
    private final Identities identities;
    private final ConnectionStore connections;
    private final AccountCombining combining;

    ProviderSignIn(
            Providers providers,
            Discovery discovery,
            CodeFlow flow,
            Tickets tickets,
            Identities identities,
            ConnectionStore connections,
            AccountCombining combining) {
        this.providers = providers;
        this.discovery = discovery;
        this.flow = flow;
        this.tickets = tickets;
        this.identities = identities;
        this.connections = connections;
        this.combining = combining;
    }

    public AuthRedirect beginSignIn(long providerId, Device device, String next) {
        return begin(providerId, 0, device, next);
    }

    public AuthRedirect beginLink(ProvedAccount member, long providerId, String next) {
        return begin(providerId, member.account().id(), Device.SHARED, next);
    }

    /**
     * Takes the provider's answer.
     *
     * @param browserSecret from the cookie that the {@link AuthRedirect} asked for
     * @param present whoever the browser is signed in as
     */
    public Outcome finish(Map<String, String> answer, String browserSecret, Optional<Account> present) {
        PendingSignIn pending = tickets.take(answer.getOrDefault("state", ""), PendingSignIn.class)
                .orElseThrow(() ->
                        new RefusedException("This sign-in has been used already, or took too long. Start again."));
        if (!pending.browserHash().equals(Tokens.hash(browserSecret))) {
            throw new RefusedException(
                    "This sign-in was begun in another browser, or at another address. Start again here.");
        }
        Provider provider = active(pending.providerId());
        if (answer.getOrDefault("error", "").equals("access_denied")) {
            return new Outcome.Declined(provider.connection().name(), pending.memberId() != 0, pending.next());
        }
        Identity identity = identify(provider, pending, answer);
        if (pending.memberId() != 0) {
            Account member = present.filter(account -> account.id() == pending.memberId())
                    .orElseThrow(() ->
                            new RefusedException("The account that was to be linked is no longer signed in here."));
            long holder = identities.link(identity, member).account().id();
            return holder == member.id()
                    ? new Outcome.Linked(pending.next())
                    : new Outcome.AnotherAccount(combining.offerLater(member.id(), holder), pending.next());
        }
        boolean isNew = identities.find(identity).isEmpty();
        Account account = identities.findOrCreate(identity).account();
        connections.noteUse(pending.providerId());
        return new Outcome.SignedIn(account, isNew, pending.device(), pending.next());
    }

    private AuthRedirect begin(long providerId, long memberId, Device device, String next) {
        Provider provider = active(providerId);
        String nonce = Tokens.create();
        String browserSecret = Tokens.create();
        OAuth2AuthorizationRequest request =
                CodeFlow.request(provider, notingFailure(provider, () -> client(provider)), nonce);
        String state = tickets.issue(
                new PendingSignIn(
                        providerId,
                        Tokens.hash(browserSecret),
                        nonce,
                        CodeFlow.verifier(request),
                        memberId,
                        device,
                        next),
                LIFETIME);
        return new AuthRedirect(
                OAuth2AuthorizationRequest.from(request).state(state).build().getAuthorizationRequestUri(),
                state,
                browserSecret);
    }

    private Identity identify(Provider provider, PendingSignIn pending, Map<String, String> answer) {
        Connection connection = provider.connection();
        JsonNode claims = notingFailure(provider, () -> {
            if (!answer.getOrDefault("iss", connection.issuer()).equals(connection.issuer())) {
                throw new RefusedException("The answer came from another provider than the one that was asked.");
            }
            String code = answer.getOrDefault("code", "");
            if (code.isBlank()) {
                throw new RefusedException(connection.name() + " did not sign you in" + AuthRedirect.reason(answer));
            }
            return flow.claims(provider, client(provider), code, pending.nonce(), pending.verifier());
        });
        if (!provider.rule().admits(claims)) {
            connections.noteFailure(
                    connection.id(),
                    "An account was turned away, since its “%s” claim did not show that it belongs to the school."
                            .formatted(provider.rule().claimName()));
            throw new RefusedException("That account is not one of this school’s. Sign in with your school account.");
        }
        // Microsoft's sub changes with the app's registration, and its oid does not.
        String subject = Json.text(claims.path("oid"))
                .filter(oid -> claims.has("tid"))
                .or(() -> Json.text(claims.path("sub")))
                .filter(id -> id.length() <= Identity.MAX_SUBJECT)
                .orElseThrow(() -> new RefusedException(connection.name() + " did not say who you are."));
        String name = Json.personName(claims);
        String login = Json.text(claims.path("preferred_username"))
                .or(() -> Json.text(claims.path("email")))
                .orElse("");
        return new Identity(
                connection.id(), subject, name.isEmpty() ? NameRules.fitted(login.replaceFirst("@.*", "")) : name);
    }

    private <T> T notingFailure(Provider provider, Supplier<T> step) {
        try {
            return step.get();
        } catch (RefusedException refused) {
            connections.noteFailure(provider.connection().id(), refused.getMessage());
            throw refused;
        }
    }

    private ClientRegistration client(Provider provider) {
        return discovery.registration(
                provider.connection(), providers.secret(provider.connection().id()));
    }

    private Provider active(long providerId) {
        return providers
                .find(providerId)
                .filter(provider -> provider.connection().active())
                .orElseThrow(() -> new RefusedException("That way of signing in has been switched off."));
    }
}
