package dev.pinion.connect.lti;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.nimbusds.jose.jwk.JWK;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.RSAKey;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.SignedJWT;
import dev.pinion.account.Account;
import dev.pinion.connect.Connection;
import dev.pinion.connect.Connections;
import dev.pinion.testing.lms.ConnectedSchool;
import dev.pinion.testing.lms.TestLms;
import java.io.IOException;
import java.nio.file.Path;
import java.text.ParseException;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LmsConnectionsTest {
    @AutoClose
    private final ConnectedSchool school;

    private final Account admin;

    LmsConnectionsTest(@TempDir Path lessons) throws IOException {
        school = new ConnectedSchool(lessons, TestLms.Mode.CANVAS);
        admin = school.school.admin();
    }

    @Test
    void aRegistrationLinkSurvivesAFailureAndIsSpentByASuccess() {
        school.get(Connections.class).remove(admin, school.connectionId);
        DynamicRegistration registration = school.get(DynamicRegistration.class);
        String link = school.newRegistrationToken();
        String configuration = school.lms.url("/configuration");

        assertThatThrownBy(() -> registration.register("guessed", configuration, ""))
                .hasMessageContaining("used already");
        assertThatThrownBy(() -> registration.register(link, "http://lms.example/configuration", ""))
                .hasMessageContaining("https://");
        assertThatThrownBy(() -> registration.register(link, configuration, "wrong"))
                .hasMessageContaining("HTTP 401");
        registration.register(link, configuration, school.lms.registrationToken());

        assertThatThrownBy(() -> registration.register(link, configuration, school.lms.registrationToken()))
                .hasMessageContaining("used already");
        assertThatThrownBy(school::login).hasMessageContaining("yet to approve");
        assertThat(school.lms.keyFetches).hasValue(0);
    }

    @Test
    void registeringAgainCannotTakeAConnectionOver() {
        assertThatThrownBy(() -> school.get(DynamicRegistration.class)
                        .register(
                                school.newRegistrationToken(),
                                school.lms.url("/configuration"),
                                school.lms.registrationToken()))
                .hasMessageContaining("has this issuer and client ID already");
    }

    @Test
    void theFirstDeploymentIsTakenAndAnotherWaitsForTheAdmin() {
        school.launch("tess");
        Runnable second = () -> school.post(school.link, "tess", claims -> {
            claims.put(TestLms.CLAIM + "deployment_id", "8:other");
            return TestLms.sign(claims, TestLms.KEY);
        });
        assertThatThrownBy(second::run).hasMessageContaining("yet to allow");
        var asked = new LmsPermit(LmsPermit.Kind.DEPLOYMENT, "8:other", false);
        assertThat(school.details().permits()).contains(asked);

        school.get(LmsConnections.class).decide(admin, school.connectionId, asked, true);
        second.run();
        assertThat(school.details().allowed(LmsPermit.Kind.DEPLOYMENT)).containsExactly(TestLms.DEPLOYMENT, "8:other");
    }

    @Test
    void theIssuerCannotChangeUnderItsPeople() {
        school.launch("ada");
        Lms lms = school.details().lms();
        var moved = new Connection(
                lms.id(), lms.name(), Connection.Status.ACTIVE, "https://other.example", TestLms.CLIENT_ID);

        assertThatThrownBy(() -> school.get(LmsConnections.class)
                        .save(
                                admin,
                                new Lms(moved, lms.authUrl(), lms.tokenUrl(), "", lms.keySetUrl()),
                                List.of(),
                                List.of()))
                .hasMessageContaining("cannot change");
    }

    @Test
    void theLmsMayChangeItsKeyAndItsKeysAreNotFetchedForEveryLaunch() {
        school.launch("ada");
        school.launch("ben");
        school.lms.key = TestLms.OTHER_KEY;
        school.launch("cyd");

        assertThat(school.lms.keyFetches).hasValue(2);
    }

    @Test
    void theLmsMayChangeItsKeyUnderTheSameId() {
        school.launch("ada");
        school.lms.key = new RSAKey.Builder(TestLms.OTHER_KEY)
                .keyID(TestLms.KEY.getKeyID())
                .build();

        assertThat(school.launch("ben").classId()).isPresent();
    }

    @Test
    void aReplacedKeyIsPublishedForAnHourAndNoPrivatePartEver() throws ParseException {
        ToolKeys keys = school.get(ToolKeys.class);
        school.get(LmsConnections.class).rotateKey(admin);
        String signer = SignedJWT.parse(keys.sign(new JWTClaimsSet.Builder()))
                .getHeader()
                .getKeyID();

        assertThat(JWKSet.parse(keys.published()).getKeys())
                .noneMatch(JWK::isPrivate)
                .extracting(JWK::getKeyID)
                .containsExactly(signer, "tool");
        school.school.letPass(Duration.ofHours(1));
        assertThat(JWKSet.parse(keys.published()).getKeys())
                .extracting(JWK::getKeyID)
                .containsExactly(signer);
    }

    @Test
    void aConnectionThatIsOffLaunchesNobody() {
        school.get(Connections.class).setActive(admin, school.connectionId, false);

        assertThatThrownBy(() -> school.launch("ada")).hasMessageContaining("switched");
    }
}
