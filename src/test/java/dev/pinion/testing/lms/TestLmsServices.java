package dev.pinion.testing.lms;

import static dev.pinion.testing.lms.Exchange.require;

import com.nimbusds.jwt.JWTClaimsSet;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;

/** The tokens, roster and gradebook of a {@link TestLms}, and the ways in which they can fail. */
public final class TestLmsServices {
    private static final String SCORE = "https://purl.imsglobal.org/spec/lti-ags/scope/score";
    private static final String LINE_ITEM = "https://purl.imsglobal.org/spec/lti-ags/scope/lineitem";
    private static final String ROSTER = "https://purl.imsglobal.org/spec/lti-nrps/scope/contextmembership.readonly";
    private static final Pattern PATH = Pattern.compile("/courses/([^/]+)/(members|items)(?:/([^/]+)/scores)?");

    /** Far fewer than Canvas's 50, so that a small class has several pages. */
    private static final int PAGE = 2;

    /** Sees each call first, and returns true if it has dealt with it. */
    public volatile Predicate<Exchange> fault = exchange -> false;

    /** The path of every call, refused or not. */
    public final List<String> calls = new CopyOnWriteArrayList<>();

    private final TestLms lms;
    private final Map<String, String> scopeByToken = new ConcurrentHashMap<>();
    private final Set<String> assertionIds = ConcurrentHashMap.newKeySet();

    TestLmsServices(TestLms lms) {
        this.lms = lms;
    }

    public void failWith(int status) {
        fault = exchange -> {
            exchange.answer(status, "text/html", "<h1>Sorry</h1>");
            return true;
        };
    }

    /** Each connection stays open, with no answer. */
    public void hang() {
        fault = exchange -> true;
    }

    public void recover() {
        fault = exchange -> false;
    }

    public void revokeTokens() {
        scopeByToken.clear();
    }

    Map<String, Object> claims(Course course, Course.Link link) {
        var grades = new HashMap<String, Object>(
                Map.of("scope", List.of(SCORE, LINE_ITEM), "lineitems", url(course, "items")));
        if (link != null && link.column() != null) {
            grades.put("lineitem", url(course, "items/" + link.column().id));
        }
        return Map.of(
                "https://purl.imsglobal.org/spec/lti-ags/claim/endpoint",
                grades,
                "https://purl.imsglobal.org/spec/lti-nrps/claim/namesroleservice",
                Map.of("context_memberships_url", url(course, "members"), "service_versions", List.of("2.0")));
    }

    void serve(Exchange exchange) {
        calls.add(exchange.path());
        if (fault.test(exchange)) {
            return;
        }
        require(!exchange.header("User-Agent").isEmpty(), 403, "No user agent");
        if (exchange.path().equals("/token")) {
            grant(exchange);
            return;
        }
        Matcher path = PATH.matcher(exchange.path());
        require(
                path.matches()
                        && (lms.mode == TestLms.Mode.CANVAS || exchange.query().containsKey("type_id")),
                404,
                "Not found");
        Course course = lms.courses.get(path.group(1));
        if (path.group(2).equals("members")) {
            list(exchange, course);
        } else if (path.group(3) == null) {
            columns(exchange, course);
        } else {
            score(exchange, course, path.group(3));
        }
    }

    private void grant(Exchange exchange) {
        Map<String, String> form = Exchange.fields(exchange.body());
        require(
                form.get("grant_type").equals("client_credentials")
                        && form.get("client_assertion_type").endsWith(":jwt-bearer"),
                400,
                "Wrong grant");
        JWTClaimsSet claims = lms.verify(form.get("client_assertion"), lms.url("/token"));
        require(claims.getSubject().equals(TestLms.CLIENT_ID) && assertionIds.add(claims.getJWTID()), 400, "Replayed");
        require(
                List.of(lms.tool().path("scope").asString().split(" ")).contains(form.get("scope")),
                400,
                "invalid_scope");
        String token = "token-" + scopeByToken.size() + "-" + assertionIds.size();
        scopeByToken.put("Bearer " + token, form.get("scope"));
        exchange.answerJson(
                200,
                Map.of("access_token", token, "token_type", "Bearer", "expires_in", 3600, "scope", form.get("scope")));
    }

    private void list(Exchange exchange, Course course) {
        authorise(exchange, ROSTER);
        require(
                exchange.header("Accept").equals("application/vnd.ims.lti-nrps.v2.membershipcontainer+json"),
                406,
                "Wrong type");
        int first = Integer.parseInt(exchange.query().getOrDefault("from", "0"));
        List<Course.Member> listed = course.members.values().stream()
                .filter(member -> member.listedRoles() != null)
                .toList();
        if (first + PAGE < listed.size()) {
            String own = url(course, "members");
            String page = own + (own.contains("?") ? "&" : "?") + "from=";
            exchange.http()
                    .getResponseHeaders()
                    .add("Link", "<%1$s0>; rel=\"first\",<%1$s%2$d>; rel=\"next\"".formatted(page, first + PAGE));
        }
        exchange.answerJson(
                200,
                Map.of(
                        "members",
                        listed.stream()
                                .skip(first)
                                .limit(PAGE)
                                .map(member -> {
                                    var fields = new HashMap<>(lms.names(member));
                                    fields.putAll(Map.of("user_id", member.id(), "roles", member.listedRoles()));
                                    return fields;
                                })
                                .toList()));
    }

    private void columns(Exchange exchange, Course course) {
        authorise(exchange, LINE_ITEM);
        if (exchange.body().isEmpty()) {
            exchange.answerJson(
                    200,
                    course.columns.stream()
                            .map(column -> describe(course, column))
                            .toList());
            return;
        }
        require(exchange.header("Content-Type").equals("application/vnd.ims.lis.v2.lineitem+json"), 400, "Wrong type");
        require(lms.mode == TestLms.Mode.MOODLE || !exchange.json().has("resourceLinkId"), 422, "Not an assignment");
        course.columns.add(new Course.Column(Map.of(
                "label", exchange.json().path("label"), "tag", exchange.json().path("tag"))));
        exchange.answerJson(201, describe(course, course.columns.getLast()));
    }

    private synchronized void score(Exchange exchange, Course course, String columnId) {
        authorise(exchange, SCORE);
        boolean canvas = lms.mode == TestLms.Mode.CANVAS;
        Course.Column column = course.columns.stream()
                .filter(found -> found.id.equals(columnId))
                .findAny()
                .orElseThrow(() -> new Exchange.Rejection(404, "No such line item"));
        require(exchange.header("Content-Type").equals("application/vnd.ims.lis.v1.score+json"), 400, "Wrong type");
        JsonNode score = exchange.json();
        Course.Member member = course.members.get(score.path("userId").asString());
        require(member != null && member.roles().contains(Course.LEARNER), canvas ? 422 : 400, "User is not a student");
        require(
                score.path("gradingProgress").asString().equals("FullyGraded") && score.has("scoreMaximum"),
                400,
                "The grade would be lost");
        require(
                score.path("timestamp").asString().matches(".*T.*\\.\\d{3}(Z|[+-]\\d\\d:\\d\\d)"),
                400,
                "Wrong timestamp");
        for (JsonNode earlier : column.scoresOf(member.id())) {
            require(
                    canvas
                            ? !time(score).isBefore(time(earlier))
                            : time(score).getEpochSecond() > time(earlier).getEpochSecond(),
                    canvas ? 400 : 409,
                    "There is a later score");
        }
        column.scores.add(score);
        exchange.answer(200, "application/json", canvas ? "{}" : "");
    }

    private Map<String, Object> describe(Course course, Course.Column column) {
        var fields = new HashMap<>(column.fields);
        fields.put("id", url(course, "items/" + column.id));
        return fields;
    }

    private void authorise(Exchange exchange, String scope) {
        require(scope.equals(scopeByToken.get(exchange.header("Authorization"))), 401, "Invalid access token");
    }

    private String url(Course course, String path) {
        return lms.serviceUrl(
                "/courses/" + course.id + "/" + path + (lms.mode == TestLms.Mode.MOODLE ? "?type_id=7" : ""));
    }

    private static Instant time(JsonNode score) {
        return OffsetDateTime.parse(score.path("timestamp").asString()).toInstant();
    }
}
