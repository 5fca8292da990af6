package dev.pinion.account;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pinion.refusal.RefusedException;
import dev.pinion.testing.TestDatabase;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class AccountsTest {
    private static final Clock CLOCK = Clock.fixed(Instant.parse("2030-09-01T08:00:00Z"), ZoneOffset.UTC);
    private static final String PASSWORD = "turning gears";
    private static final Registration ADA = new Registration("Ada", "Ada Lovelace", PASSWORD);
    private static final Registration GRACE = new Registration("grace", "Grace Hopper", PASSWORD);

    @AutoClose
    private final TestDatabase database = new TestDatabase();

    private final List<Object> events = new ArrayList<>();
    private final Accounts accounts =
            new Accounts(database.jdbc(), database.transactions(), CLOCK, new Passwords(), events::add);
    private final SignIns signIns = new SignIns(database.jdbc(), CLOCK, events::add);

    @Test
    void aGuestWhoIsMergedIsRemoved() {
        Account ada = accounts.signUp(ADA);
        Account guest = accounts.createGuest();
        String token = signIns.open(guest);

        accounts.merge(guest, ada);

        assertThat(events).containsOnlyOnce(new GuestMerging(guest, ada));
        assertThat(accounts.find(guest.id())).isEmpty();
        assertThat(signIns.find(token)).isEmpty();
    }

    @Test
    void aMergeThatFailsChangesNothing() {
        Account ada = accounts.signUp(ADA);
        Account guest = accounts.createGuest();
        var failing = new Accounts(database.jdbc(), database.transactions(), CLOCK, new Passwords(), event -> {
            signIns.open(guest);
            throw new IllegalStateException("halfway through");
        });

        assertThatIllegalStateException().isThrownBy(() -> failing.merge(guest, ada));

        assertThat(accounts.find(guest.id())).contains(guest);
        assertThat(database.count("sign_in")).isZero();
    }

    @Test
    void onlyAGuestIsMergedAndOnlyOnce() {
        Account guest = accounts.createGuest();
        Account ada = accounts.signUp(ADA);
        Account grace = accounts.signUp(GRACE);

        accounts.merge(guest, ada);
        accounts.merge(guest, grace);
        accounts.merge(ada, grace);

        assertThat(accounts.find(ada.id())).contains(ada);
        assertThat(events).filteredOn(GuestMerging.class::isInstance).containsExactly(new GuestMerging(guest, ada));
    }

    @Test
    void usernamesIgnoreCaseAndHowAccentsAreTyped() {
        Account zoe = accounts.signUp(new Registration("Zo\u00eb", "Zo\u00eb", "cr\u00e8me de gear"));

        assertThat(accounts.signIn(" ZOE\u0308 ", "cre\u0300me de gear")).isEqualTo(zoe);
        assertRefused(AccountRefusal.USERNAME, "taken", signingUp("ZO\u00cb", "Another", PASSWORD));
        assertThat(database.count("account")).isOne();
    }

    @Test
    void aWrongPasswordAndAnUnknownNameGetTheSameAnswer() {
        accounts.signUp(ADA);
        for (String password : List.of("Turning gears", "", "x".repeat(500))) {
            assertRefused(AccountRefusal.CREDENTIALS, "do not match", () -> accounts.signIn("ada", password));
        }
        for (String username : List.of("nobody", "", "' or 1=1 --", "x".repeat(500))) {
            assertRefused(AccountRefusal.CREDENTIALS, "do not match", () -> accounts.signIn(username, PASSWORD));
        }
    }

    @Test
    void aBadRegistrationNamesTheEntryAndCreatesNothing() {
        assertRefused(AccountRefusal.USERNAME, "Choose a username", signingUp(" ", "Ada", PASSWORD));
        assertRefused(AccountRefusal.USERNAME, "no spaces", signingUp("ada l", "Ada", PASSWORD));
        assertRefused(AccountRefusal.USERNAME, "at most 64", signingUp("a".repeat(65), "Ada", PASSWORD));
        assertRefused(AccountRefusal.DISPLAY_NAME, "Enter your name", signingUp("ada", "\u00a0\t", PASSWORD));
        assertRefused(AccountRefusal.DISPLAY_NAME, "at most 100", signingUp("ada", "a".repeat(101), PASSWORD));
        assertRefused(AccountRefusal.PASSWORD, "at least 8", signingUp("ada", "Ada", "1234567"));
        assertRefused(AccountRefusal.PASSWORD, "at most 72", signingUp("ada", "Ada", "\u00e9".repeat(37)));
        assertThat(database.count("account")).isZero();
    }

    @Test
    void aDisplayNameLosesOnlyItsControlCharacters() {
        Account account = accounts.signUp(new Registration("o", " <b>O'Neil</b>\u0000\n =1+1 ", PASSWORD));

        assertThat(accounts.find(account.id()).orElseThrow().displayName()).isEqualTo("<b>O'Neil</b> =1+1");
    }

    @Test
    void neitherPasswordsNorTokensAreStored() {
        String token = signIns.open(accounts.signUp(ADA));

        String dump = database.contents().toString();

        assertThat(dump).contains("Ada Lovelace", "{bcrypt}$2a$10$").doesNotContain(PASSWORD, token);
    }

    @Test
    void changingAPasswordNeedsTheOldOneAndSignsOutOnlyThatAccount() {
        Account ada = accounts.signUp(ADA);
        String hers = signIns.open(ada);
        String another = signIns.open(accounts.createGuest());
        assertRefused(
                AccountRefusal.CURRENT_PASSWORD,
                "not your",
                () -> accounts.changePassword(ada, "guess", "longer lever"));
        assertThat(signIns.find(hers)).isPresent();

        accounts.changePassword(ada, PASSWORD, "longer lever");

        assertThat(accounts.signIn("ada", "longer lever")).isEqualTo(ada);
        assertRefused(AccountRefusal.CREDENTIALS, "do not match", () -> accounts.signIn("ada", PASSWORD));
        assertThat(signIns.find(hers)).isEmpty();
        assertThat(signIns.find(another)).isPresent();
    }

    @Test
    void aSignInEndsTwoHoursAfterItsLastUseAndALookUpIsNoUse() {
        String token = signIns.open(accounts.signUp(ADA));

        assertThat(later(Duration.ofMinutes(119)).use(token)).isPresent();
        assertThat(later(Duration.ofMinutes(238)).find(token)).isPresent();
        assertThat(later(Duration.ofMinutes(239)).use(token)).isEmpty();
    }

    @Test
    void aSignInLastsAMonthFromItsLastUseOnAnOwnDeviceAndFourForAGuest() {
        String own = signIns.open(new SignIn(accounts.signUp(ADA), Device.OWN));
        String guest = signIns.open(accounts.createGuest());

        assertThat(later(Duration.ofDays(29)).use(own)).isPresent();
        assertThat(later(Duration.ofDays(58)).use(own)).isPresent();
        assertThat(later(Duration.ofDays(88)).use(own)).isEmpty();
        assertThat(later(Duration.ofDays(119)).use(guest)).isPresent();
        assertThat(later(Duration.ofDays(238)).use(guest)).isPresent();
        assertThat(later(Duration.ofDays(358)).use(guest)).isEmpty();
    }

    @Test
    void theSetupTokenCreatesOneAdminAndOnlyUntilTheNextStart() {
        String fromAnEarlierStart = new AdminSetup(accounts).token().orElseThrow();
        var setup = new AdminSetup(accounts);
        String token = setup.token().orElseThrow();
        assertThatThrownBy(() -> setup.createAdmin(fromAnEarlierStart, ADA))
                .isInstanceOf(RefusedException.class)
                .hasMessageContaining("no longer works");

        assertThat(setup.createAdmin(token, ADA).role()).isEqualTo(Role.ADMIN);

        assertThatThrownBy(() -> setup.createAdmin(token, GRACE))
                .isInstanceOf(RefusedException.class)
                .hasMessageContaining("no longer works");
        assertThat(new AdminSetup(accounts).token()).isEmpty();
    }

    private SignIns later(Duration time) {
        return new SignIns(database.jdbc(), Clock.offset(CLOCK, time), events::add);
    }

    private ThrowingCallable signingUp(String username, String displayName, String password) {
        return () -> accounts.signUp(new Registration(username, displayName, password));
    }

    private static void assertRefused(AccountRefusal field, String message, ThrowingCallable act) {
        assertThatExceptionOfType(RefusedException.class)
                .isThrownBy(act)
                .withMessageContaining(message)
                .matches(refused -> refused.is(field), "blames " + field);
    }
}
