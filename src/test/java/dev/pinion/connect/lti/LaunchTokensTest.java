package dev.pinion.connect.lti;

import static dev.pinion.testing.lms.TestLms.CLAIM;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.JWSObject;
import com.nimbusds.jose.Payload;
import com.nimbusds.jose.PlainObject;
import com.nimbusds.jose.crypto.MACSigner;
import com.nimbusds.jose.jwk.RSAKey;
import dev.pinion.connect.Connections;
import dev.pinion.refusal.RefusedException;
import dev.pinion.testing.lms.ConnectedSchool;
import dev.pinion.testing.lms.TestLms;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Each launch is a right one with one thing changed. A refused one leaves nobody and nothing behind, so they share a school. */
class LaunchTokensTest {
    @AutoClose
    private static ConnectedSchool school;

    @BeforeAll
    static void connect(@TempDir Path lessons) throws IOException {
        school = new ConnectedSchool(lessons, TestLms.Mode.MOODLE);
    }

    @AfterEach
    void nothingWasMade() {
        assertThat(school.school.database().count("account")).as("the admin's").isOne();
        assertThat(school.school.database().count("school_class")).isZero();
    }

    static Stream<Arguments> wrongClaims() {
        long now = school.get(Clock.class).instant().getEpochSecond();
        return Stream.of(
                arguments("iss", "https://other.example", "another issuer"),
                arguments("aud", "another tool", "meant for another tool"),
                arguments("aud", List.of(TestLms.CLIENT_ID, "another tool"), "meant for another tool"),
                arguments("aud", null, "meant for another tool"),
                arguments("azp", "another tool", "meant for another tool"),
                arguments("exp", now - 61, "has expired"),
                arguments("exp", null, "does not say when"),
                arguments("iat", now + 61, "in the future"),
                arguments("nbf", now + 61, "in the future"),
                arguments("nonce", "of another launch", "another sign-in"),
                arguments("nonce", null, "another sign-in"),
                arguments("sub", null, "did not say who you are"),
                arguments("sub", "x".repeat(256), "did not say who you are"),
                arguments(CLAIM + "version", "1.1", "not of LTI 1.3"),
                arguments(CLAIM + "message_type", "LtiStartProctoring", "type of message"),
                arguments(CLAIM + "deployment_id", null, "names no deployment"),
                arguments(CLAIM + "deployment_id", "8:other", "yet to allow"),
                arguments(CLAIM + "roles", null, "no list of roles"),
                arguments(CLAIM + "resource_link", Map.of(), "which link"),
                arguments(
                        CLAIM + "target_link_uri",
                        "https://pinion.example.evil.example/lti/lessons/sums",
                        "does not lead to"),
                arguments(CLAIM + "target_link_uri", null, "does not lead to"));
    }

    @ParameterizedTest(name = "{0} = {1}")
    @MethodSource("wrongClaims")
    void aWrongClaimIsRefusedAndTheAdminIsToldWhy(String claim, Object value, String cause) {
        assertRefused(claims -> TestLms.sign(with(claims, claim, value), TestLms.KEY), cause);
    }

    static Stream<Arguments> rightClaims() {
        long now = school.get(Clock.class).instant().getEpochSecond();
        return Stream.of(
                arguments("aud", TestLms.CLIENT_ID),
                arguments("exp", now - 59),
                arguments("iat", now + 59.5),
                arguments("name", null),
                arguments(CLAIM + "roles", List.of()),
                arguments(CLAIM + "context", null),
                arguments(CLAIM + "custom", List.of()),
                arguments(CLAIM + "target_link_uri", "https://PINION.example:443/lti/launch"));
    }

    @ParameterizedTest(name = "{0} = {1}")
    @MethodSource("rightClaims")
    void whatTheSpecificationAllowsIsTaken(String claim, Object value) {
        assertThat(school.post(school.link, "ada", claims -> TestLms.sign(with(claims, claim, value), TestLms.KEY)))
                .isInstanceOf(LaunchFlow.Received.LinkOpened.class);
    }

    @Test
    void onlyTheRegisteredKeySigns() {
        RSAKey impostor = new RSAKey.Builder(TestLms.OTHER_KEY)
                .keyID(TestLms.KEY.getKeyID())
                .build();
        assertRefused(claims -> TestLms.sign(claims, impostor), "signature does not match");
        assertRefused(claims -> new PlainObject(new Payload(claims)).serialize(), "no signed token");
        assertRefused(claims -> "not a token", "no signed token");
        assertRefused(LaunchTokensTest::signedWithThePublicKeyAsASecret, "not signed with RS256");
    }

    @Test
    void aLaunchWorksOnceAndOnlyForItsOwnLogin() {
        LaunchFlow flow = school.get(LaunchFlow.class);
        Map<String, String> asked = school.login();
        String token =
                TestLms.sign(school.lms.claims(school.course, school.link, "ada", asked.get("nonce")), TestLms.KEY);
        Map<String, String> post = Map.of("state", asked.get("state"), "id_token", token);
        String ticket = ((LaunchFlow.Received.LinkOpened) flow.receive(post)).token();

        assertThatThrownBy(() -> flow.receive(post)).hasMessageContaining("used already");
        assertThatThrownBy(() -> flow.receive(Map.of("state", school.login().get("state"), "id_token", token)))
                .hasMessageContaining("another sign-in");
        assertThat(flow.arrive(ticket).begunWith("")).isFalse();
        assertThatThrownBy(() -> flow.arrive(ticket)).hasMessageContaining("used already");
    }

    @Test
    void aLoginRunsOut() {
        String state = school.login().get("state");
        school.school.letPass(LaunchFlow.LIFETIME);

        assertThatThrownBy(() -> school.get(LaunchFlow.class).receive(Map.of("state", state)))
                .hasMessageContaining("took too long");
    }

    @Test
    void aStudentCannotPickLessons() {
        assertThatThrownBy(() -> school.post(null, "ada", claims -> TestLms.sign(claims, TestLms.KEY)))
                .hasMessageContaining("Only a teacher");
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            Learner,                                  STUDENT
            Instructor,                               TEACHER
            ~membership#Learner,                      STUDENT
            ~membership/Instructor#TeachingAssistant, TEACHER
            ~membership/Learner#Instructor,           STUDENT
            ~membership#Mentor,                       OTHER
            ~membership#ContentDeveloper,             OTHER
            ~institution/person#Instructor,           OTHER
            ~system/person#Administrator,             OTHER
            """)
    void onlyARoleInTheCourseCounts(String role, CourseRole expected) {
        assertThat(CourseRole.of(List.of(role.replace("~", "http://purl.imsglobal.org/vocab/lis/v2/"))))
                .isEqualTo(expected);
    }

    private static void assertRefused(Function<Map<String, Object>, String> token, String cause) {
        assertThatThrownBy(() -> school.post(school.link, "ada", token))
                .isInstanceOf(RefusedException.class)
                .hasMessageContaining(cause);
        assertThat(school.get(Connections.class)
                        .health(school.school.admin(), school.connectionId)
                        .lastFailure()
                        .orElseThrow()
                        .text())
                .contains(cause);
    }

    private static Map<String, Object> with(Map<String, Object> claims, String name, Object value) {
        claims.compute(name, (key, old) -> value);
        return claims;
    }

    private static String signedWithThePublicKeyAsASecret(Map<String, Object> claims) {
        try {
            var token = new JWSObject(
                    new JWSHeader.Builder(JWSAlgorithm.HS256)
                            .keyID(TestLms.KEY.getKeyID())
                            .build(),
                    new Payload(claims));
            token.sign(new MACSigner(TestLms.KEY.toPublicKey().getEncoded()));
            return token.serialize();
        } catch (JOSEException e) {
            throw new AssertionError(e);
        }
    }
}
