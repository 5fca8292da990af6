package dev.pinion.testing.lms;

import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.jwk.RSAKey;
import dev.pinion.account.Account;
import dev.pinion.account.Accounts;
import dev.pinion.account.ProvedAccount;
import dev.pinion.account.SignIns;
import dev.pinion.catalog.Catalog;
import dev.pinion.catalog.StepRef;
import dev.pinion.connect.Connections;
import dev.pinion.connect.course.CourseLaunches;
import dev.pinion.connect.lti.DynamicRegistration;
import dev.pinion.connect.lti.LaunchFlow;
import dev.pinion.connect.lti.LmsConnections;
import dev.pinion.connect.lti.LmsPermit;
import dev.pinion.connect.lti.ToolKeys;
import dev.pinion.progress.StudentProgress;
import dev.pinion.testing.School;
import dev.pinion.testing.TestServices;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Map;
import java.util.function.Function;

/** The services of a {@link School} that has approved a {@link TestLms}, with a course that links to a lesson of two questions. */
public final class ConnectedSchool implements AutoCloseable {
    public static final String LESSON = """
            ---
            title: Sums
            ---
            ## Ask
            ```question
            {id: two, type: number, ask: One and one?, answer: 2}
            ```
            ```question
            {id: four, type: number, ask: Two and two?, answer: 4, hints: [Count]}
            ```
            """;

    public final School school;
    public final TestLms lms;
    public final long connectionId;

    /** Tess teaches Ada, Ben and Cyd. */
    public final Course course;

    public final Course.Link link;

    public ConnectedSchool(Path lessons, TestLms.Mode mode) throws IOException {
        Files.writeString(lessons.resolve("sums.md"), LESSON);
        school = new School(lessons);
        // One key for every test, since making one takes longer than most of them.
        school.database()
                .jdbc()
                .sql("insert into tool_key (id, private_jwk, created_at) values ('tool', ?, current_timestamp)")
                .param(new RSAKey.Builder(TestLms.OTHER_KEY)
                        .keyID("tool")
                        .algorithm(JWSAlgorithm.RS256)
                        .build()
                        .toJSONString())
                .update();
        lms = new TestLms(mode, get(Clock.class), address -> get(ToolKeys.class).published());
        get(DynamicRegistration.class)
                .register(newRegistrationToken(), lms.url("/configuration"), lms.registrationToken());
        connectionId = details().lms().id();
        get(Connections.class).setActive(school.admin(), connectionId, true);
        get(LmsConnections.class)
                .decide(
                        school.admin(),
                        connectionId,
                        new LmsPermit(LmsPermit.Kind.ORIGIN, lms.serviceUrl(""), false),
                        true);
        course = lms.course("Physics 9B")
                .enrol("Tess Okafor", Course.INSTRUCTOR)
                .enrol("Ada Ångström", Course.LEARNER)
                .enrol("Ben Hill", Course.LEARNER)
                .enrol("Cyd Park", Course.LEARNER);
        link = course.addLink("Homework 1", TestServices.ADDRESS + "/lti/lessons/sums", true);
    }

    public <T> T get(Class<T> service) {
        return school.get(service);
    }

    public LmsConnections.Details details() {
        return get(LmsConnections.class).all(school.admin()).getFirst();
    }

    public String newRegistrationToken() {
        return get(LmsConnections.class).registrationLink(school.admin()).replaceFirst(".*/", "");
    }

    /** Begins a login, and returns what the LMS is asked. */
    public Map<String, String> login() {
        LaunchFlow flow = get(LaunchFlow.class);
        return Exchange.fields(URI.create(
                        flow.redirectToLms(flow.login(Map.of("iss", lms.issuer(), "login_hint", "hint")))
                                .address())
                .getRawQuery());
    }

    /** Posts a launch whose token is made from the claims that a right one has. */
    public LaunchFlow.Received post(Course.Link opened, String userId, Function<Map<String, Object>, String> token) {
        Map<String, String> asked = login();
        Map<String, Object> claims =
                lms.claims(opened == null ? course : opened.course(), opened, userId, asked.get("nonce"));
        return get(LaunchFlow.class).receive(Map.of("state", asked.get("state"), "id_token", token.apply(claims)));
    }

    public CourseLaunches.Entered launch(String userId) {
        return launch(link, userId);
    }

    public CourseLaunches.Entered launch(Course.Link opened, String userId) {
        var received = (LaunchFlow.Received.LinkOpened) post(opened, userId, claims -> TestLms.sign(claims, lms.key));
        return get(CourseLaunches.class)
                .enter(get(LaunchFlow.class).arrive(received.token()).launch());
    }

    public StepRef step() {
        return get(Catalog.class).find("sums", "ask").orElseThrow();
    }

    public void answer(Account student, String questionId, String typed) {
        get(StudentProgress.class).open(student, step());
        get(StudentProgress.class).answer(student, step(), questionId, typed);
    }

    public Account now(Account account) {
        return get(Accounts.class).find(account.id()).orElseThrow();
    }

    /** As after signing in a moment ago. */
    public ProvedAccount proved(Account account) {
        return get(SignIns.class).proved(get(SignIns.class).open(account)).orElseThrow();
    }

    @Override
    public void close() {
        school.close();
        lms.close();
    }
}
