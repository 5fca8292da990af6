package dev.pinion.access;

import static dev.pinion.access.Who.ADA_AND_HER_STAFF;
import static dev.pinion.access.Who.ADMINS;
import static dev.pinion.access.Who.EVERYONE;
import static dev.pinion.access.Who.STAFF;
import static dev.pinion.access.Who.TESS_AND_ADMINS;
import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.vaadin.flow.router.Route;
import dev.pinion.account.SignIns;
import dev.pinion.classroom.Classes;
import dev.pinion.testing.CompiledClasses;
import dev.pinion.testing.PlainVisitor;
import dev.pinion.testing.Server;
import dev.pinion.ui.AccountCookie;
import java.io.IOException;
import java.net.http.HttpClient;
import java.net.http.HttpResponse;
import java.net.http.WebSocketHandshakeException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.springframework.http.ResponseEntity;
import org.springframework.web.servlet.mvc.method.RequestMappingInfo;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerAdapter;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerMapping;
import org.springframework.web.socket.server.support.WebSocketHandlerMapping;

/**
 * Tries every page, download and socket of a running site as everyone. The site is asked what it serves, so whatever is
 * added fails here until it is given an audience.
 */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class WebAccessIT {
    private static final Map<String, Set<Who>> PAGES = Map.ofEntries(
            entry("SignInView", EVERYONE),
            entry("SignUpView", EVERYONE),
            entry("PasswordView", EVERYONE),
            entry("JoinView", EVERYONE),
            entry("SetupView", EVERYONE),
            entry("GuestWorkView", EVERYONE),
            entry("CourseView", EVERYONE),
            entry("LessonView", EVERYONE),
            entry("FinishView", EVERYONE),
            entry("ClassesView", STAFF),
            entry("StudioView", Who.APPOINTED),
            entry("EditorView", TESS_AND_ADMINS),
            entry("ClassProgressView", TESS_AND_ADMINS),
            entry("StudentWorkView", TESS_AND_ADMINS),
            entry("ClassWallView", TESS_AND_ADMINS),
            entry("ClassStepsView", TESS_AND_ADMINS),
            entry("ClassPeopleView", TESS_AND_ADMINS),
            entry("ClassLessonsView", TESS_AND_ADMINS),
            entry("ClassGradesView", TESS_AND_ADMINS),
            entry("LiveClassView", TESS_AND_ADMINS),
            entry("ProjectorView", TESS_AND_ADMINS),
            entry("ClassAnswersView", TESS_AND_ADMINS),
            entry("OwnWorkView", EVERYONE),
            entry("WaysInView", EVERYONE),
            entry("ConnectionsView", ADMINS),
            entry("PeopleView", ADMINS),
            entry("SchoolView", ADMINS));

    /** They are for a monitor, the command line, a closed tab or a way in, and take no notice of accounts. They have tests of their own. */
    private static final Set<String> NOT_FOR_ACCOUNTS = Set.of(
            "/health",
            "/page-closed",
            "/control/backup",
            "/control/reset-password",
            "/oidc/callback",
            "/lti/login",
            "/lti/launch",
            "/lti/enter",
            "/lti/pick",
            "/lti/jwks",
            "/lti/register/{link}",
            "/lti/**");

    private record Endpoint(String address, Set<Who> audience) {}

    private static final HttpClient CLIENT = HttpClient.newHttpClient();
    private static final Map<Who, String> TOKENS = new EnumMap<>(Who.class);
    private static Server site;
    private static AccessFixture fixture;
    private static Map<String, Endpoint> downloads;
    private static Map<String, Endpoint> sockets;

    @BeforeAll
    static void serve(@TempDir Path lessons) throws IOException {
        AccessFixture.writeLesson(lessons);
        site = Server.start("--lessons", lessons.toString());
        fixture = new AccessFixture(site::service);
        EVERYONE.forEach(who -> TOKENS.put(who, site.service(SignIns.class).open(fixture.account(who))));
        downloads = Map.of(
                "/in-use",
                new Endpoint("/in-use", EVERYONE),
                "/gradebooks/{id}.{format:csv|xlsx}",
                new Endpoint("/gradebooks/" + fixture.classId + ".csv", TESS_AND_ADMINS),
                "/live/signed-in",
                new Endpoint("/live/signed-in", EVERYONE),
                "/replays/{id}",
                new Endpoint("/replays/" + fixture.attemptId, ADA_AND_HER_STAFF),
                "/personal-data/{id}",
                new Endpoint("/personal-data/" + fixture.account(Who.ADA).id(), ADMINS),
                "/draft-files/{draft}/{*path}",
                new Endpoint("/draft-files/" + fixture.draft.id() + "/" + fixture.draftImage, TESS_AND_ADMINS),
                "/lesson-files/{revision}/{*path}",
                new Endpoint("/lesson-files/" + fixture.stepRef.revision().hash() + "/picture.svg", EVERYONE));
        sockets = Map.of(
                "/live/page", new Endpoint("/live/page", EVERYONE),
                "/live", new Endpoint("/live", EVERYONE),
                "/live/wall/{id:[0-9]{1,18}}", new Endpoint("/live/wall/" + fixture.classId, TESS_AND_ADMINS));
    }

    @AfterAll
    static void stop() {
        site.close();
    }

    /** Its answer may arrive after the next page's, and a session cookie in it would take that page's session away. */
    @Test
    void theSignInPageIsGivenNoSessionAsItCloses() {
        PlainVisitor tab = stranger();
        tab.open("/sign-in");
        tab.carrying(AccountCookie.NAME, TOKENS.get(Who.ADA)).cookieHeaders().clear();

        tab.leave();

        assertThat(tab.cookieHeaders()).isEmpty();
    }

    @Test
    void everythingThatIsServedIsListedHere() {
        Stream<String> endpoints = controllers().getHandlerMethods().entrySet().stream()
                .filter(mapping -> mapping.getValue().getBeanType().getName().startsWith("dev.pinion."))
                .flatMap(mapping -> mapping.getKey().getPatternValues().stream())
                .filter(pattern -> !NOT_FOR_ACCOUNTS.contains(pattern));

        assertThat(pages().keySet()).isEqualTo(PAGES.keySet());
        assertThat(endpoints).containsExactlyInAnyOrderElementsOf(downloads.keySet());
        assertThat(site.service(WebSocketHandlerMapping.class).getUrlMap().keySet())
                .isEqualTo(sockets.keySet());
    }

    @ParameterizedTest
    @EnumSource
    void aPageOpensOnlyForItsAudience(Who who) {
        PlainVisitor visitor = visitor(who);
        pages().forEach((view, address) -> {
            String shown = visitor.open(address);

            assertThat(opened(view, shown))
                    .as("%s opened", view)
                    .isEqualTo(PAGES.get(view).contains(who));
            assertThat(AccessFixture.leaks(shown, who)).as("leaked by %s", view).isEmpty();
        });
    }

    @Test
    void aTeacherCannotReachAnotherStudentThroughAClassOfTheirOwn() {
        long own = site.service(Classes.class)
                .managedBy(fixture.account(Who.OTHER_TEACHER))
                .getFirst()
                .id();
        String address = pages().get("StudentWorkView");

        assertThat(AccessFixture.secretsIn(visitor(Who.TESS).open(address))).contains("Ada Hidden", "918273");
        String shown = visitor(Who.OTHER_TEACHER).open(address.replace("classes/" + fixture.classId, "classes/" + own));
        assertThat(shown).contains("Nothing here");
        assertThat(AccessFixture.secretsIn(shown)).isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void aDownloadIsGivenOnlyToItsAudience(Who who) {
        for (Endpoint endpoint : downloads.values()) {
            HttpResponse<String> response = visitor(who).get(endpoint.address());

            assertThat(response.statusCode())
                    .as(endpoint.address())
                    .isIn(endpoint.audience().contains(who) ? List.of(200) : List.of(403, 404));
            assertThat(AccessFixture.leaks(response.body(), who))
                    .as(endpoint.address())
                    .isEmpty();
        }
    }

    @ParameterizedTest
    @EnumSource
    void aSocketSpeaksOnlyToItsAudience(Who who) {
        for (Endpoint endpoint : sockets.values()) {
            try (TestSocket line = connect(visitor(who), endpoint)) {
                String first = line.firstMessage();

                assertThat(first.contains("\"closed\""))
                        .as("%s said %s", endpoint.address(), first)
                        .isEqualTo(!endpoint.audience().contains(who));
                assertThat(AccessFixture.leaks(first, who))
                        .as(endpoint.address())
                        .isEmpty();
            }
        }
    }

    @Test
    void withNoAccountNothingIsReached() {
        assertReachesNothing(stranger());
    }

    @Order(Integer.MAX_VALUE)
    @ParameterizedTest
    @EnumSource(names = {"ADA", "TESS", "ADMIN"})
    void aDisabledAccountLosesItsSocketsAndReachesNothing(Who who) {
        PlainVisitor visitor = visitor(who);
        visitor.open("/");
        List<TestSocket> open = sockets.values().stream()
                .filter(endpoint -> endpoint.audience().contains(who))
                .map(endpoint -> connect(visitor, endpoint))
                .toList();
        open.forEach(TestSocket::firstMessage);

        fixture.disable(who);

        open.forEach(TestSocket::awaitEnd);
        assertReachesNothing(visitor);
    }

    @Test
    void aPathThatIsNotListedIsNotFoundEvenIfSomethingHandlesIt() throws NoSuchMethodException {
        var forgotten = RequestMappingInfo.paths("/forgotten")
                .options(controllers().getBuilderConfiguration())
                .build();
        controllers()
                .registerMapping(
                        forgotten, ResponseEntity.ok("A secret"), ResponseEntity.class.getMethod("getStatusCode"));
        try {
            var browser = new PlainVisitor(CLIENT, site.url("/"), Map.of("Accept", "text/html"));
            for (PlainVisitor visitor : List.of(stranger(), visitor(Who.ADMIN), browser)) {
                for (String path : List.of("/forgotten", "/actuator", "/env", "/error")) {
                    assertThat(visitor.get(path).statusCode()).as(path).isEqualTo(404);
                }
            }
            assertThat(pages().values())
                    .allMatch(address -> browser.get(address).statusCode() == 200);
        } finally {
            controllers().unregisterMapping(forgotten);
        }
    }

    @Test
    void aListedPageIsFoundWithASlashAtTheEnd() {
        var browser = new PlainVisitor(CLIENT, site.url("/"), Map.of("Accept", "text/html"));

        for (String path : List.of("/sign-in/", "/sign-up/", "/password/")) {
            assertThat(browser.get(path).statusCode()).as(path).isEqualTo(200);
        }
    }

    private static RequestMappingHandlerMapping controllers() {
        return site.service(RequestMappingHandlerAdapter.class)
                .getApplicationContext()
                .getBean("requestMappingHandlerMapping", RequestMappingHandlerMapping.class);
    }

    /** Pages come last, because one of them makes the visitor a new guest. */
    private static void assertReachesNothing(PlainVisitor visitor) {
        for (Endpoint endpoint : downloads.values()) {
            assertThat(visitor.get(endpoint.address()).statusCode())
                    .as(endpoint.address())
                    .isEqualTo(401);
        }
        for (Endpoint endpoint : sockets.values()) {
            assertThatThrownBy(() -> connect(visitor, endpoint))
                    .as(endpoint.address())
                    .hasCauseInstanceOf(WebSocketHandshakeException.class);
        }
        pages().forEach((view, address) -> {
            String shown = visitor.open(address);

            assertThat(opened(view, shown))
                    .as("%s opened", view)
                    .isEqualTo(PAGES.get(view).contains(Who.GUEST));
            assertThat(AccessFixture.secretsIn(shown)).as("leaked by %s", view).isEmpty();
        });
    }

    /** A refusal is "not found", or the sign-in page where a page that needs a role was asked for. */
    private static boolean opened(String view, String shown) {
        assertThat(shown)
                .as(view)
                .containsAnyOf("Pinion", "vaadin-redirect-pending")
                .doesNotContain("Something went wrong");
        return !shown.contains("Page not found")
                && (PAGES.get(view).equals(EVERYONE) || !shown.contains("Sign in · Pinion"));
    }

    /** Each view's name, and an address at which it shows Ada's work or Tess's. */
    private static Map<String, String> pages() {
        Map<String, String> values = Map.of(
                "id",
                String.valueOf(fixture.classId),
                "draft",
                fixture.draft.id(),
                "lesson",
                "sample",
                "step",
                "work",
                "code",
                "",
                "token",
                "guess");
        var pages = new TreeMap<String, String>();
        for (Class<?> view : CompiledClasses.annotatedWith(Route.class)) {
            String path = Pattern.compile(":(\\w+)[^/]*")
                    .matcher(view.getAnnotation(Route.class).value())
                    .replaceAll(parameter -> values.get(parameter.group(1)));
            pages.put(
                    view.getSimpleName(),
                    "/" + path + "?lesson=sample&step=work&student="
                            + fixture.account(Who.ADA).id());
        }
        return pages;
    }

    private static TestSocket connect(PlainVisitor visitor, Endpoint endpoint) {
        var line = new TestSocket(visitor, endpoint.address(), site.url("/").replaceFirst("/$", ""));
        if (endpoint.address().equals("/live")) {
            line.send("""
                    {"type": "open", "lesson": "sample", "step": "work", "resume": ""}""");
        }
        return line;
    }

    private static PlainVisitor visitor(Who who) {
        return stranger().carrying("pinion-account", TOKENS.get(who));
    }

    private static PlainVisitor stranger() {
        return new PlainVisitor(CLIENT, site.url("/"), Map.of());
    }
}
