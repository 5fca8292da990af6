package dev.pinion.connect.lti;

import dev.pinion.account.Tokens;
import dev.pinion.connect.AuthRedirect;
import dev.pinion.connect.ConnectionStore;
import dev.pinion.connect.Json;
import dev.pinion.connect.PublicUrl;
import dev.pinion.connect.Tickets;
import dev.pinion.connect.WebAddresses;
import dev.pinion.refusal.RefusedException;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.springframework.stereotype.Service;
import tools.jackson.databind.JsonNode;

/**
 * The three requests of a launch. The login sends the browser back to the LMS, which posts a signed token. That post
 * comes from another site and so carries no cookie, which is why nobody is signed in until the request after it.
 * Whatever is refused throws {@link RefusedException}.
 */
@Service
public class LaunchFlow {
    /** Long enough for an LMS that first asks for its own password. */
    public static final Duration LIFETIME = Duration.ofMinutes(10);

    private static final Duration REDIRECT_LIFETIME = Duration.ofMinutes(2);
    private static final int MAX_PARAMETER = 4_000;

    /** Canvas has called the deployment by both names. */
    private static final List<String> LOGIN_PARAMETERS = List.of(
            "iss",
            "client_id",
            "login_hint",
            "lti_message_hint",
            "target_link_uri",
            "lti_deployment_id",
            "deployment_id");

    /** A login that names an LMS which is switched on. Its parameters can begin it again in another window. */
    public record Login(Lms lms, Map<String, String> parameters) {}

    public sealed interface Received {
        /** The token is for {@link #arrive}. */
        record LinkOpened(String token) implements Received {}

        record PickRequested(DeepLinks.Offer offer) implements Received {}
    }

    /** A launch that is checked, but not yet known to be this browser's. */
    public record Arrival(Launch launch, String state, String browserHash, Map<String, String> login) {
        public boolean begunWith(String browserSecret) {
            return browserHash.equals(Tokens.hash(browserSecret));
        }
    }

    record HandOver(Launch launch) {}

    record PendingLaunch(long lmsId, String nonce, String browserHash, Map<String, String> login) {}

    private final LmsStore store;
    private final ConnectionStore connections;
    private final Tickets tickets;
    private final LaunchTokens tokens;
    private final DeepLinks deepLinks;
    private final PublicUrl site;

    LaunchFlow(
            LmsStore store,
            ConnectionStore connections,
            Tickets tickets,
            LaunchTokens tokens,
            DeepLinks deepLinks,
            PublicUrl site) {
        this.store = store;
        this.connections = connections;
        this.tickets = tickets;
        this.tokens = tokens;
        this.deepLinks = deepLinks;
        this.site = site;
    }

    public Login login(Map<String, String> request) {
        var given = new LinkedHashMap<>(request);
        given.keySet().retainAll(LOGIN_PARAMETERS);
        if (!given.keySet().containsAll(List.of("iss", "login_hint"))
                || given.values().stream().anyMatch(value -> value.length() > MAX_PARAMETER)) {
            throw new RefusedException(
                    "This address is for an LMS to begin an LTI 1.3 launch at. Open the lesson from your course.");
        }
        String clientId = given.getOrDefault("client_id", "");
        List<Lms> named = store.all().stream()
                .filter(lms -> lms.connection().issuer().equals(given.get("iss")))
                .filter(lms -> clientId.isEmpty() || lms.connection().clientId().equals(clientId))
                .toList();
        if (named.isEmpty()) {
            throw new RefusedException(
                    "This LMS is not connected: no connection has its issuer and client ID. Tell the site’s admin.");
        }
        return new Login(requireActive(named.size() == 1 ? named.getFirst() : byDeployment(named, given)), given);
    }

    public AuthRedirect redirectToLms(Login login) {
        String nonce = Tokens.create();
        String browserSecret = Tokens.create();
        String state = tickets.issue(
                new PendingLaunch(login.lms().id(), nonce, Tokens.hash(browserSecret), login.parameters()), LIFETIME);
        var query = new LinkedHashMap<>(login.parameters());
        query.keySet().retainAll(List.of("login_hint", "lti_message_hint"));
        query.putAll(Map.of(
                "scope",
                "openid",
                "response_type",
                "id_token",
                "response_mode",
                "form_post",
                "prompt",
                "none",
                "client_id",
                login.lms().connection().clientId(),
                "redirect_uri",
                site.of(Lti.LAUNCH),
                "state",
                state,
                "nonce",
                nonce));
        String authUrl = login.lms().authUrl();
        return new AuthRedirect(
                authUrl + (authUrl.contains("?") ? "&" : "?") + WebAddresses.form(query), state, browserSecret);
    }

    /** A request to pick a lesson signs nobody in, so it needs no cookie and can stay in the LMS's frame. */
    public Received receive(Map<String, String> post) {
        String state = post.getOrDefault("state", "");
        PendingLaunch pending = tickets.take(state, PendingLaunch.class).orElseThrow(LaunchFlow::usedUp);
        Lms lms = active(pending.lmsId());
        try {
            if (!post.containsKey("id_token")) {
                throw new RefusedException(lms.name() + " did not say who you are" + AuthRedirect.reason(post));
            }
            JsonNode claims = tokens.check(lms, post.get("id_token"), pending.nonce());
            String deployment = deployment(lms, claims);
            Received received = LaunchTokens.is(claims, Lti.CLAIM + "message_type", Lti.DEEP_LINKING_REQUEST)
                    ? new Received.PickRequested(deepLinks.offer(lms, deployment, claims))
                    : new Received.LinkOpened(tickets.issue(
                            new Arrival(
                                    Launch.read(lms, deployment, claims),
                                    state,
                                    pending.browserHash(),
                                    pending.login()),
                            REDIRECT_LIFETIME));
            connections.noteUse(lms.id());
            return received;
        } catch (RefusedException refused) {
            connections.noteFailure(lms.id(), refused.getMessage());
            throw refused;
        }
    }

    public Arrival arrive(String token) {
        Arrival arrival = tickets.take(token, Arrival.class).orElseThrow(LaunchFlow::usedUp);
        active(arrival.launch().identity().connectionId());
        return arrival;
    }

    /** For a launch that is known to be a frame's own. The token is for {@link #takeOver}, in a new tab. */
    public String handOver(Launch launch) {
        return tickets.issue(new HandOver(launch), LIFETIME);
    }

    public Launch takeOver(String token) {
        Launch launch = tickets.take(token, HandOver.class)
                .orElseThrow(LaunchFlow::usedUp)
                .launch();
        active(launch.identity().connectionId());
        return launch;
    }

    private String deployment(Lms lms, JsonNode claims) {
        String deployment = Json.text(claims.path(Lti.CLAIM + "deployment_id"))
                .filter(id -> id.length() <= Lti.MAX_ID)
                .orElseThrow(() -> new RefusedException("The launch names no deployment."));
        if (!store.allowsOrAsks(lms, LmsPermit.Kind.DEPLOYMENT, deployment)) {
            throw new RefusedException(
                    "Pinion was installed here as the deployment “%s”, which its admin has yet to allow on the Connections page."
                            .formatted(deployment));
        }
        return deployment;
    }

    private Lms byDeployment(List<Lms> named, Map<String, String> login) {
        String deployment = login.getOrDefault("lti_deployment_id", login.getOrDefault("deployment_id", ""));
        List<Lms> candidates = named.stream()
                .filter(lms -> lms.connection().active())
                .filter(lms -> deployment.isEmpty()
                        || store.permits(lms.id()).contains(new LmsPermit(LmsPermit.Kind.DEPLOYMENT, deployment, true)))
                .toList();
        if (candidates.size() != 1) {
            throw new RefusedException(
                    "This LMS is connected more than once, and did not say which connection it meant. Tell the site’s admin.");
        }
        return candidates.getFirst();
    }

    private Lms active(long lmsId) {
        return requireActive(store.find(lmsId).orElseThrow(LaunchFlow::usedUp));
    }

    private static Lms requireActive(Lms lms) {
        return switch (lms.connection().status()) {
            case ACTIVE -> lms;
            case PENDING ->
                throw new RefusedException(
                        "This LMS has registered, and Pinion’s admin has yet to approve it on the Connections page.");
            case OFF -> throw new RefusedException("Pinion’s admin has switched this LMS’s connection off.");
        };
    }

    private static RefusedException usedUp() {
        return new RefusedException("This launch has been used already, took too long, or was not begun here.");
    }
}
