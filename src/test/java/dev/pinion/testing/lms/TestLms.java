package dev.pinion.testing.lms;

import static dev.pinion.testing.lms.Exchange.require;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.JWSObject;
import com.nimbusds.jose.Payload;
import com.nimbusds.jose.crypto.RSASSASigner;
import com.nimbusds.jose.crypto.RSASSAVerifier;
import com.nimbusds.jose.jwk.JWK;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.RSAKey;
import com.nimbusds.jose.jwk.gen.RSAKeyGenerator;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.SignedJWT;
import java.net.URI;
import java.text.ParseException;
import java.time.Clock;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.springframework.web.util.HtmlUtils;
import org.springframework.web.util.UriUtils;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * An LTI 1.3 platform on loopback. It refuses what the specifications refuse, and has the quirks of Canvas or of Moodle.
 * This class has its registration and launches; {@link TestLmsServices} has the rest.
 */
public final class TestLms implements AutoCloseable {
    public static final String CLAIM = "https://purl.imsglobal.org/spec/lti/claim/";
    public static final String CLIENT_ID = "10000000000042";
    public static final String DEPLOYMENT = "7:abc";

    private static final String DEEP_LINK = "https://purl.imsglobal.org/spec/lti-dl/claim/";
    private static final String TOOL = "https://purl.imsglobal.org/spec/lti-tool-configuration";
    private static final String REGISTRATION_TOKEN = "a-registration-token";

    /** Shared, because making one takes longer than most tests. */
    public static final RSAKey KEY = key("first");

    public static final RSAKey OTHER_KEY = key("second");

    public enum Mode {
        /** One issuer for every school, services at another origin, and no deployment until the first launch. */
        CANVAS,
        MOODLE
    }

    /** The link is null for a request to pick one. */
    private record Pending(Course course, String userId, Course.Link link) {}

    public final Mode mode;
    public final TestLmsServices services;

    /** The key that it signs with and publishes. */
    public volatile RSAKey key = KEY;

    public final AtomicInteger keyFetches = new AtomicInteger();

    final Clock clock;
    final Map<String, Course> courses = new ConcurrentHashMap<>();

    private final LoopbackServer server = new LoopbackServer(this::serve);
    private final Optional<LoopbackServer> schoolHost;
    private final Function<String, String> fetch;
    private final Map<String, Pending> hints = new ConcurrentHashMap<>();
    private volatile JsonNode tool;

    /** @param fetch gets the tool's key set from its address */
    public TestLms(Mode mode, Clock clock, Function<String, String> fetch) {
        this.mode = mode;
        this.clock = clock;
        this.fetch = fetch;
        services = new TestLmsServices(this);
        schoolHost = mode == Mode.CANVAS ? Optional.of(new LoopbackServer(services::serve)) : Optional.empty();
    }

    public String url(String path) {
        return server.url(path);
    }

    public String serviceUrl(String path) {
        return schoolHost.orElse(server).url(path);
    }

    public String issuer() {
        return mode == Mode.CANVAS ? "https://canvas.instructure.com" : url("");
    }

    /** What the tool registered with. */
    public JsonNode tool() {
        return tool;
    }

    public Course course(String title) {
        var course = new Course(title);
        courses.put(course.id, course);
        return course;
    }

    /** As an LMS copies one: every id is new, and the links' addresses are the same. */
    public Course copy(Course original, String title) {
        Course copy = course(title);
        original.links.forEach(link -> copy.addLink(link.title(), link.url(), link.column() != null));
        return copy;
    }

    /** The admin's page, which frames the tool's registration link and shows when that closes. */
    public String registrationPage(String link) {
        return url("/admin?link=" + UriUtils.encode(link, UTF_8));
    }

    public String registrationToken() {
        return REGISTRATION_TOKEN;
    }

    public String pickPage(Course course, String userId) {
        return url("/course?frame=&hint=" + hint(new Pending(course, userId, null)));
    }

    public String linkPage(Course.Link link, String userId, boolean inFrame) {
        return url("/course?" + (inFrame ? "frame=&" : "") + "hint=" + hint(new Pending(link.course(), userId, link)));
    }

    /** The claims of a launch, or with no link of a request to pick one, for a test to alter. */
    public Map<String, Object> claims(Course course, Course.Link link, String userId, String nonce) {
        Course.Member member = course.members.get(userId);
        long now = clock.instant().getEpochSecond();
        var claims = new HashMap<String, Object>(
                Map.of("iss", issuer(), "sub", userId, "nonce", nonce, "iat", now, "exp", now + 60));
        claims.putAll(
                mode == Mode.CANVAS ? Map.of("aud", CLIENT_ID, "azp", CLIENT_ID) : Map.of("aud", List.of(CLIENT_ID)));
        claims.putAll(names(member));
        claims.put(CLAIM + "version", "1.3.0");
        claims.put(
                CLAIM + "tool_platform",
                Map.of("product_family_code", mode.name().toLowerCase(Locale.ROOT)));
        claims.put(CLAIM + "deployment_id", DEPLOYMENT);
        claims.put(CLAIM + "roles", member.roles());
        claims.put(CLAIM + "context", Map.of("id", course.id, "title", course.title));
        claims.put(CLAIM + "target_link_uri", target(link));
        claims.put(CLAIM + "message_type", link == null ? "LtiDeepLinkingRequest" : "LtiResourceLinkRequest");
        if (link == null) {
            claims.put(
                    DEEP_LINK + "deep_linking_settings",
                    Map.of(
                            "deep_link_return_url", url("/picked?course=" + course.id),
                            "accept_types", List.of("ltiResourceLink"),
                            "accept_presentation_document_targets", List.of("iframe", "window"),
                            "accept_multiple", mode == Mode.MOODLE,
                            "data", "for " + course.id));
        } else {
            claims.put(CLAIM + "resource_link", Map.of("id", link.id(), "title", link.title()));
        }
        claims.putAll(services.claims(course, link));
        return claims;
    }

    public static String sign(Map<String, Object> claims, RSAKey key) {
        var token = new JWSObject(
                new JWSHeader.Builder(JWSAlgorithm.RS256).keyID(key.getKeyID()).build(), new Payload(claims));
        try {
            token.sign(new RSASSASigner(key));
        } catch (JOSEException e) {
            throw new AssertionError(e);
        }
        return token.serialize();
    }

    @Override
    public void close() {
        server.close();
        schoolHost.ifPresent(LoopbackServer::close);
    }

    /** Canvas shares them only at a privacy level, and Moodle only if the tool's claims ask. */
    Map<String, Object> names(Course.Member member) {
        boolean shared = mode == Mode.CANVAS
                ? tool.path(TOOL).has("https://canvas.instructure.com/lti/privacy_level")
                : tool.path(TOOL).path("claims").toString().contains("\"name\"");
        return shared ? Map.of("name", member.name()) : Map.of();
    }

    /** Checks one of the tool's tokens as Moodle's library does, with no leeway, and returns its claims. */
    JWTClaimsSet verify(String token, String audience) {
        try {
            SignedJWT signed = SignedJWT.parse(token);
            JWK found = JWKSet.parse(fetch.apply(tool.path("jwks_uri").asString()))
                    .getKeyByKeyId(signed.getHeader().getKeyID());
            require(
                    found != null && !found.isPrivate() && JWSAlgorithm.RS256.equals(found.getAlgorithm()),
                    401,
                    "No such key");
            require(signed.verify(new RSASSAVerifier(found.toRSAKey())), 401, "Wrong signature");
            JWTClaimsSet claims = signed.getJWTClaimsSet();
            Instant issued = claims.getIssueTime().toInstant();
            require(
                    !issued.isAfter(clock.instant())
                            && issued.isAfter(clock.instant().minusSeconds(300)),
                    401,
                    "Wrong iat");
            require(claims.getExpirationTime().toInstant().isAfter(clock.instant()), 401, "Expired");
            require(
                    claims.getIssuer().equals(CLIENT_ID) && claims.getAudience().equals(List.of(audience)),
                    401,
                    "Wrong iss or aud");
            return claims;
        } catch (ParseException | JOSEException e) {
            throw new Exchange.Rejection(400, e.toString());
        }
    }

    private void serve(Exchange exchange) {
        switch (exchange.path()) {
            case "/admin" -> showRegistration(exchange);
            case "/configuration" -> exchange.answerJson(200, configuration(exchange));
            case "/registrations" -> register(exchange);
            case "/keys" -> {
                keyFetches.incrementAndGet();
                exchange.answer(200, "application/json", new JWKSet(key).toString(true));
            }
            case "/course" -> beginLogin(exchange);
            case "/auth" -> authenticate(exchange);
            case "/picked" -> takePick(exchange);
            default -> services.serve(exchange);
        }
    }

    private void showRegistration(Exchange exchange) {
        String address = exchange.query().get("link") + "?registration_token=" + REGISTRATION_TOKEN
                + "&openid_configuration=" + UriUtils.encode(url("/configuration"), UTF_8);
        page(exchange, """
                <script>onmessage = ({data}) => { document.querySelector("h1").textContent = data.subject }</script>
                <h1>Registering</h1><iframe width="700" height="500" src="%s"></iframe>""".formatted(HtmlUtils.htmlEscape(address)));
    }

    private Map<String, Object> configuration(Exchange exchange) {
        require(
                mode == Mode.MOODLE || exchange.header("Authorization").equals("Bearer " + REGISTRATION_TOKEN),
                401,
                "No token");
        var configuration = new HashMap<String, Object>(Map.of(
                "issuer", issuer(),
                "authorization_endpoint", url("/auth"),
                "token_endpoint", url("/token"),
                "jwks_uri", url("/keys"),
                "registration_endpoint", url("/registrations"),
                "https://purl.imsglobal.org/spec/lti-platform-configuration",
                        Map.of("product_family_code", mode.name().toLowerCase(Locale.ROOT))));
        if (mode == Mode.CANVAS) {
            configuration.put("authorization_server", "canvas.instructure.com");
        }
        return configuration;
    }

    private void register(Exchange exchange) {
        require(
                exchange.header("Authorization").equals("Bearer " + REGISTRATION_TOKEN),
                401,
                "Wrong token: " + exchange.header("Authorization"));
        JsonNode asked = exchange.json();
        require(asked.path("token_endpoint_auth_method").asString().equals("private_key_jwt"), 400, "Wrong method");
        require(asked.path("response_types").toString().equals("[\"id_token\"]"), 400, "Wrong response types");
        require(
                URI.create(asked.path(TOOL).path("target_link_uri").asString())
                        .getAuthority()
                        .equals(asked.path(TOOL).path("domain").asString()),
                400,
                "Wrong domain");
        tool = asked;
        exchange.answerJson(
                200,
                Map.of(
                        "client_id",
                        CLIENT_ID,
                        TOOL,
                        mode == Mode.MOODLE ? Map.of("deployment_id", DEPLOYMENT) : Map.of()));
    }

    private void beginLogin(Exchange exchange) {
        String hint = exchange.query().get("hint");
        Pending pending = hints.get(hint);
        Map<String, String> login = Map.of(
                "iss",
                issuer(),
                "client_id",
                CLIENT_ID,
                "login_hint",
                pending.userId(),
                "lti_message_hint",
                hint,
                "target_link_uri",
                target(pending.link()),
                mode == Mode.CANVAS ? "deployment_id" : "lti_deployment_id",
                DEPLOYMENT);
        boolean inFrame = exchange.query().containsKey("frame");
        page(
                exchange,
                (inFrame ? "<h1>%s</h1><iframe name=tool width=800 height=600></iframe>".formatted(mode) : "")
                        + form(tool.path("initiate_login_uri").asString(), inFrame ? "tool" : "_self", login));
    }

    /** A hint works once, as in both products. */
    private void authenticate(Exchange exchange) {
        Map<String, String> asked = exchange.query();
        Pending pending = hints.remove(asked.get("lti_message_hint"));
        require(pending != null && pending.userId().equals(asked.get("login_hint")), 400, "No such launch");
        Map<String, String> fixed = Map.of(
                "scope",
                "openid",
                "response_type",
                "id_token",
                "response_mode",
                "form_post",
                "prompt",
                "none",
                "client_id",
                CLIENT_ID,
                "redirect_uri",
                tool.path("redirect_uris").path(0).asString());
        require(asked.entrySet().containsAll(fixed.entrySet()), 400, "Wrong request");
        String token = sign(claims(pending.course(), pending.link(), pending.userId(), asked.get("nonce")), key);
        page(
                exchange,
                form(asked.get("redirect_uri"), "_self", Map.of("id_token", token, "state", asked.get("state"))));
    }

    private void takePick(Exchange exchange) {
        Course course = courses.get(exchange.query().get("course"));
        JsonNode claims = JsonMapper.shared()
                .readTree(verify(Exchange.fields(exchange.body()).get("JWT"), issuer())
                        .toString());
        require(claims.path(DEEP_LINK + "data").asString().equals("for " + course.id), 400, "Wrong data");
        require(claims.path(CLAIM + "message_type").asString().equals("LtiDeepLinkingResponse"), 400, "Wrong type");
        require(
                claims.path(CLAIM + "deployment_id").asString().equals(DEPLOYMENT) && claims.has("nonce"),
                400,
                "Wrong deployment");
        JsonNode items = claims.path(DEEP_LINK + "content_items");
        items.forEach(item ->
                course.addLink(item.path("title").asString(), item.path("url").asString(), item.has("lineItem")));
        page(exchange, "<h1>Added " + items.size() + "</h1>");
    }

    private String target(Course.Link link) {
        return link == null
                ? tool.path(TOOL)
                        .path("messages")
                        .path(0)
                        .path("target_link_uri")
                        .asString()
                : link.url();
    }

    /** It has the characters that Moodle's has, which must come back unchanged. */
    private String hint(Pending pending) {
        String hint = "{\"launchid\":\"a+b " + UUID.randomUUID() + "\"}";
        hints.put(hint, pending);
        return UriUtils.encode(hint, UTF_8);
    }

    public static String form(String action, String target, Map<String, String> fields) {
        return fields.entrySet().stream()
                .map(field -> "<input type=hidden name=\"%s\" value=\"%s\">"
                        .formatted(field.getKey(), HtmlUtils.htmlEscape(field.getValue())))
                .collect(Collectors.joining(
                        "",
                        "<form method=post action=\"%s\" target=%s>".formatted(action, target),
                        "</form><script>document.forms[0].submit()</script>"));
    }

    private static void page(Exchange exchange, String html) {
        exchange.answer(200, "text/html;charset=UTF-8", "<!doctype html>" + html);
    }

    private static RSAKey key(String id) {
        try {
            return new RSAKeyGenerator(2048).keyID(id).generate();
        } catch (JOSEException e) {
            throw new AssertionError(e);
        }
    }
}
