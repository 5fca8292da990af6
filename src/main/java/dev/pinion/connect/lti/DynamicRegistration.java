package dev.pinion.connect.lti;

import dev.pinion.connect.Connection;
import dev.pinion.connect.Json;
import dev.pinion.connect.PublicUrl;
import dev.pinion.connect.RemoteCalls;
import dev.pinion.connect.RemoteFailure;
import dev.pinion.connect.Tickets;
import dev.pinion.refusal.RefusedException;
import java.net.URI;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpMethod;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Service;
import org.springframework.util.StringUtils;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Registers Pinion with the LMS that an admin's one-time link was pasted into. The connection then waits for approval. */
@Service
public class DynamicRegistration {
    private static final Duration LINK_LIFETIME = Duration.ofDays(1);

    /** Where a teacher can pick a lesson: in Canvas, for an assignment or a module. */
    private static final List<String> CANVAS_PLACEMENTS = List.of("assignment_selection", "link_selection");

    private static final List<String> STANDARD_PLACEMENTS = List.of("ContentArea");

    record RegistrationLink(Instant expiry) {}

    private final Tickets tickets;
    private final RemoteCalls calls;
    private final LmsStore store;
    private final PublicUrl site;
    private final Clock clock;

    DynamicRegistration(Tickets tickets, RemoteCalls calls, LmsStore store, PublicUrl site, Clock clock) {
        this.tickets = tickets;
        this.calls = calls;
        this.store = store;
        this.site = site;
        this.clock = clock;
    }

    String link() {
        return site.of(Lti.REGISTER
                + tickets.issue(new RegistrationLink(clock.instant().plus(LINK_LIFETIME)), LINK_LIFETIME));
    }

    /**
     * Throws {@link RefusedException} if it fails, and the link can then be tried again.
     *
     * @param registrationToken the LMS's own, which may be empty
     */
    public void register(String linkToken, String configurationUrl, String registrationToken) {
        RegistrationLink link = tickets.take(linkToken, RegistrationLink.class)
                .orElseThrow(
                        () -> new RefusedException(
                                "This link has been used already, or is more than a day old. Make another on Pinion’s Connections page."));
        try {
            if (configurationUrl.isBlank()) {
                throw new RefusedException(
                        "Paste this link into your LMS, where it asks for a tool’s registration URL.");
            }
            exchange(site.requireSafe("The LMS’s configuration address", configurationUrl), registrationToken);
        } catch (RemoteFailure | RefusedException failure) {
            tickets.store(linkToken, link, link.expiry(), null);
            throw failure instanceof RemoteFailure remote
                    ? new RefusedException(remote.hiding(registrationToken).getMessage())
                    : failure;
        }
    }

    private void exchange(String configurationUrl, String registrationToken) {
        Consumer<HttpHeaders> authorised = headers -> {
            if (!registrationToken.isEmpty()) {
                headers.setBearerAuth(registrationToken);
            }
        };
        JsonNode platform =
                calls.call(HttpMethod.GET, configurationUrl, authorised, "").json();
        // All is read before registering, so that the LMS is not left with a tool that Pinion does not know.
        String issuer = required(platform, "issuer");
        String endpoint = address(platform, "registration_endpoint");
        String authUrl = address(platform, "authorization_endpoint");
        String tokenUrl = address(platform, "token_endpoint");
        String keySetUrl = address(platform, "jwks_uri");
        String product = Json.text(platform.path(Lti.PLATFORM_CONFIGURATION).path("product_family_code"))
                .orElse("LMS");
        boolean canvas = product.toLowerCase(Locale.ROOT).startsWith("canvas");

        JsonNode registered = calls.call(
                        HttpMethod.POST,
                        endpoint,
                        authorised.andThen(headers -> headers.setContentType(MediaType.APPLICATION_JSON)),
                        JsonMapper.shared().writeValueAsString(tool(platform, canvas)))
                .json();
        String name = canvas ? "Canvas" : StringUtils.capitalize(product);
        // Canvas names a server here, but wants its token URL as the audience.
        String audience = Json.text(platform.path("authorization_server"))
                .filter(server -> !canvas)
                .orElse("");
        var connection = new Connection(0, name, Connection.Status.PENDING, issuer, required(registered, "client_id"));
        store.save(
                new Lms(connection, authUrl, tokenUrl, audience, keySetUrl),
                Json.text(registered.path(Lti.TOOL_CONFIGURATION).path("deployment_id"))
                        .or(() -> Json.text(registered.path("deployment_id")))
                        .stream()
                        .toList(),
                List.of(configurationUrl, endpoint));
    }

    /** It asks for names, but not for email addresses, and for no scope that the LMS says it lacks. */
    private ObjectNode tool(JsonNode platform, boolean canvas) {
        List<String> offered = Json.texts(platform.path("scopes_supported"));
        ObjectNode tool = JsonMapper.shared()
                .createObjectNode()
                .put("application_type", "web")
                .put("client_name", "Pinion")
                .put("logo_uri", site.of("/widgets/mark.svg"))
                .put("initiate_login_uri", site.of(Lti.LOGIN))
                .put("jwks_uri", site.of(Lti.KEY_SET))
                .put("token_endpoint_auth_method", "private_key_jwt")
                .put(
                        "scope",
                        Stream.of(Lti.SCORE_SCOPE, Lti.LINE_ITEM_SCOPE, Lti.ROSTER_SCOPE)
                                .filter(scope -> offered.contains(scope)
                                        || offered.stream().noneMatch(any -> any.contains("/lti-")))
                                .collect(Collectors.joining(" ")));
        tool.putArray("grant_types").add("implicit").add("client_credentials");
        tool.putArray("response_types").add("id_token");
        tool.putArray("redirect_uris").add(site.of(Lti.LAUNCH));
        ObjectNode lti = tool.putObject(Lti.TOOL_CONFIGURATION)
                .put("domain", URI.create(site.origin()).getAuthority())
                .put("target_link_uri", site.of(Lti.LAUNCH))
                .put("description", "Lessons in 2D game physics");
        lti.putArray("claims")
                .add("iss")
                .add("sub")
                .add("name")
                .add("given_name")
                .add("family_name");
        ArrayNode messages = lti.putArray("messages");
        ArrayNode placements = messages.addObject()
                .put("type", Lti.DEEP_LINKING_REQUEST)
                .put("target_link_uri", site.of(Lti.LAUNCH))
                .put("label", "Pinion")
                .putArray("placements");
        placements(platform, canvas).forEach(placements::add);
        lti.put("https://canvas.instructure.com/lti/privacy_level", "name_only");
        return tool;
    }

    /** As the LMS spells them, which newer versions of Canvas do with an address in front. */
    private static List<String> placements(JsonNode platform, boolean canvas) {
        List<String> wanted = canvas ? CANVAS_PLACEMENTS : STANDARD_PLACEMENTS;
        List<String> spelled = platform.path(Lti.PLATFORM_CONFIGURATION)
                .path("messages_supported")
                .valueStream()
                .flatMap(message -> Json.texts(message.path("placements")).stream())
                .filter(placement -> wanted.contains(placement.substring(placement.lastIndexOf('/') + 1)))
                .distinct()
                .toList();
        return spelled.isEmpty() ? wanted : spelled;
    }

    private String address(JsonNode platform, String field) {
        return site.requireSafe("The LMS’s " + field, required(platform, field));
    }

    private static String required(JsonNode answer, String field) {
        return Json.text(answer.path(field))
                .orElseThrow(() ->
                        new RefusedException("The LMS’s answer has no " + field + ". Connect it by hand instead."));
    }
}
