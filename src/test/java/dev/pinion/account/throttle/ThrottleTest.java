package dev.pinion.account.throttle;

import static dev.pinion.testing.AccountForms.PASSWORD;
import static org.assertj.core.api.Assertions.assertThat;

import com.github.benmanes.caffeine.cache.Cache;
import dev.pinion.account.Account;
import dev.pinion.account.Accounts;
import dev.pinion.account.PasswordSlip;
import dev.pinion.account.Registration;
import dev.pinion.classroom.People;
import dev.pinion.refusal.RefusedException;
import dev.pinion.testing.School;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.test.util.ReflectionTestUtils;

class ThrottleTest {
    private static final String SCHOOL = "192.0.2.1";
    private static final String SIGNED_IN = "signed in";
    private static final String WRONG = "That username and password do not match.";

    /** Too long for bcrypt, so that it is refused without the time that a hash takes. */
    private static final String GUESS = "x".repeat(80);

    @AutoClose
    private School school;

    private Throttle throttle;
    private Accounts accounts;
    private Account ada;

    @BeforeEach
    void begin(@TempDir Path lessons) {
        school = new School(lessons);
        throttle = school.get(Throttle.class);
        accounts = school.get(Accounts.class);
        ada = accounts.signUp(new Registration("ada", "Ada", PASSWORD));
    }

    @Test
    void aBrowserThatKeepsGuessingIsToldHowLongToWaitEvenWithTheRightPassword() {
        Caller browser = newBrowser(SCHOOL);
        assertThat(guessesLetThrough(12, () -> browser, "ada")).isEqualTo(8);

        school.letPass(Duration.ofSeconds(15));
        assertThat(signIn(browser, "ada", PASSWORD)).isEqualTo("Too many wrong passwords. Try again in 45 seconds.");
        school.letPass(Duration.ofSeconds(45));
        assertThat(signIn(browser, "ada", PASSWORD)).isEqualTo(SIGNED_IN);
    }

    @Test
    void aClassmateGuessingForAnHourLocksOutOnlyThemselves() {
        Caller classmate = newBrowser(SCHOOL);
        for (int minute = 0; minute < 60; minute++) {
            school.letPass(Duration.ofMinutes(1));
            guessesLetThrough(30, () -> classmate, "ada");
        }

        assertThat(signIn(newBrowser(SCHOOL), "ada", PASSWORD)).isEqualTo(SIGNED_IN);
    }

    @Test
    void newBrowsersAndOtherSpellingsGainLittleAndHoldUpNobodyElse() {
        assertThat(guessesLetThrough(15, () -> newBrowser(SCHOOL), "ada")).isEqualTo(15);
        assertThat(guessesLetThrough(100, () -> newBrowser(SCHOOL), " ADA ")).isEqualTo(5);

        assertThat(signIn(newBrowser(SCHOOL), "admin", PASSWORD)).isEqualTo(SIGNED_IN);
        assertThat(signIn(newBrowser("198.51.100.1"), "ada", PASSWORD)).isEqualTo(SIGNED_IN);
        school.letPass(Duration.ofSeconds(30));
        assertThat(signIn(newBrowser(SCHOOL), "ada", PASSWORD)).isEqualTo(SIGNED_IN);
    }

    @Test
    void manyNetworksShareOneLimitButATeachersResetGetsPastIt() {
        var host = new AtomicInteger();
        assertThat(guessesLetThrough(100, () -> newBrowser("198.51.100." + host.incrementAndGet()), "ada"))
                .isEqualTo(60);

        PasswordSlip slip = school.get(People.class).resetPassword(school.admin(), ada.id());

        assertThat(throttle.password(
                        newBrowser(SCHOOL), "ada", () -> accounts.firstSignIn("ada", slip.password(), PASSWORD)))
                .isEqualTo(ada);
    }

    @Test
    void tryingNameAfterNameIsSlowedWithoutShuttingTheSchoolOut() {
        for (int name = 0; name < 100; name++) {
            guessesLetThrough(5, () -> newBrowser(SCHOOL), "name" + name);
        }

        assertThat(guessesLetThrough(10, () -> newBrowser(SCHOOL), "one-more")).isEqualTo(2);
        assertThat(signIn(newBrowser(SCHOOL), "ada", PASSWORD)).isEqualTo(SIGNED_IN);
    }

    @Test
    void rightPasswordsAndRightCodesAreNeverCounted() {
        Caller browser = newBrowser(SCHOOL);
        for (int i = 0; i < 600; i++) {
            assertThat(throttle.password(browser, "ada", () -> ada)).isEqualTo(ada);
            assertThat(throttle.joinCode(browser, () -> Optional.of("class"))).isPresent();
        }
    }

    @Test
    void guessesMadeAtTheSameMomentAreAllCounted() {
        Caller browser = newBrowser(SCHOOL);

        assertThat(IntStream.range(0, 64)
                        .parallel()
                        .mapToObj(guess -> signIn(browser, "ada", "guess " + guess))
                        .filter(WRONG::equals))
                .hasSize(8);
    }

    @Test
    void wrongCodesAreLimitedForABrowserAndForItsNetwork() {
        Caller browser = newBrowser(SCHOOL);

        assertThat(letThrough(20, () -> throttle.joinCode(browser, Optional::empty)))
                .isEqualTo(8);
        assertThat(letThrough(600, () -> throttle.joinCode(newBrowser(SCHOOL), Optional::empty)))
                .isEqualTo(500 - 8);
    }

    @Test
    void aNetworkMakesASchoolsWorthOfAccountsAndThenOneAtATime() {
        assertThat(letThrough(2100, () -> throttle.admitGuest(newBrowser(SCHOOL))))
                .isEqualTo(2000);
        assertThat(letThrough(1100, () -> throttle.admitSignUp(newBrowser(SCHOOL))))
                .isEqualTo(1000);

        school.letPass(Duration.ofMinutes(1));

        assertThat(letThrough(10, () -> throttle.admitGuest(newBrowser(SCHOOL))))
                .isEqualTo(6);
        assertThat(letThrough(10, () -> throttle.admitGuest(newBrowser("198.51.100.1"))))
                .isEqualTo(10);
    }

    @Test
    void aNetworkIsAnIpv4AddressOrAnIpv6Prefix() {
        assertThat(Caller.at("2001:db8:0:1::5", "b"))
                .isEqualTo(Caller.at("2001:db8:0:1:ffff:0:0:1", "b"))
                .isNotEqualTo(Caller.at("2001:db8:0:2::5", "b"));
        assertThat(Caller.at(SCHOOL, "b"))
                .isEqualTo(Caller.at("::ffff:" + SCHOOL, "b"))
                .isEqualTo(Caller.at(SCHOOL + ":50123", "b"));
    }

    @Test
    void aFloodOfKeysTakesBoundedMemoryAndDoesNotWashOutOneThatIsBeingGuessed() {
        var allowance = new KeyedRateLimit(1, Duration.ofHours(1), school.get(Clock.class));
        allowance.take("ada");

        for (int key = 0; key < 3 * KeyedRateLimit.MAX_KEYS; key++) {
            allowance.take("key" + key);
            if (key % 1000 == 0) {
                assertThat(allowance.take("ada")).isPositive();
            }
        }

        assertThat(((Cache<?, ?>) ReflectionTestUtils.getField(allowance, "buckets")).estimatedSize())
                .isLessThanOrEqualTo(KeyedRateLimit.MAX_KEYS);
    }

    private long guessesLetThrough(int tries, Supplier<Caller> caller, String username) {
        return IntStream.range(0, tries)
                .filter(guess -> signIn(caller.get(), username, GUESS).equals(WRONG))
                .count();
    }

    private static int letThrough(int tries, Runnable act) {
        int done = 0;
        for (int i = 0; i < tries; i++) {
            try {
                act.run();
                done++;
            } catch (RefusedException refused) {
                assertThat(refused).hasMessageMatching("Too many .*\\. Try again in \\d+ seconds?\\.");
            }
        }
        return done;
    }

    private String signIn(Caller caller, String username, String password) {
        try {
            throttle.password(caller, username, () -> accounts.signIn(username, password));
            return SIGNED_IN;
        } catch (RefusedException refused) {
            return refused.getMessage();
        }
    }

    private static Caller newBrowser(String address) {
        return Caller.at(address, UUID.randomUUID().toString());
    }
}
