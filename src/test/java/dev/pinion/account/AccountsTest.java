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
    void aGuestWhoSignsUpKeepsTheAccountButNotTheToken() {
        Account guest = accounts.createGuest();
        String token = signIns.open(guest);
        assertThat(signIns.find(token)).contains(guest);

        Account ada = accounts.signUp(ADA, guest);

        assertThat(ada).isEqualTo(new Account(guest.id(), "ada", "Ada Lovelace", Role.STUDENT));
        assertThat(accounts.find(guest.id())).contains(ada);
        assertThat(signIns.find(token)).isEmpty();
    }

    @Test
    void aGuestWhoSignsInIsMergedAndRemoved() {
        Account ada = accounts.signUp(ADA, null);
        Account guest = accounts.createGuest();
        String token = signIns.open(guest);

        assertThat(accounts.signIn("ada", PASSWORD, guest)).isEqualTo(ada);

        assertThat(events).containsOnlyOnce(new GuestMerging(guest, ada));
        assertThat(accounts.find(guest.id())).isEmpty();
        assertThat(signIns.find(token)).isEmpty();
    }

    @Test
    void aMergeThatFailsChangesNothing() {
        accounts.signUp(ADA, null);
        Account guest = accounts.createGuest();
        var failing = new Accounts(database.jdbc(), database.transactions(), CLOCK, new Passwords(), event -> {
            signIns.open(guest);
            throw new IllegalStateException("halfway through");
        });

        assertThatIllegalStateException().isThrownBy(() -> failing.signIn("ada", PASSWORD, guest));

        assertThat(accounts.find(guest.id())).contains(guest);
        assertThat(database.count("sign_in")).isZero();
    }

    @Test
    void aStalePageCannotOverwriteOrMergeAGuestWhoHasSinceSignedUp() {
        Account guest = accounts.createGuest();
        Account ada = accounts.signUp(ADA, guest);

        Account grace = accounts.signUp(GRACE, guest);
        accounts.signIn("grace", PASSWORD, guest);

        assertThat(grace.id()).isNotEqualTo(ada.id());
        assertThat(accounts.find(ada.id())).contains(ada);
        assertThat(events).noneMatch(GuestMerging.class::isInstance);
    }

    @Test
    void usernamesIgnoreCaseAndHowAccentsAreTyped() {
        Account zoe = accounts.signUp(new Registration("Zo\u00eb", "Zo\u00eb", "cr\u00e8me de gear"), null);

        assertThat(accounts.signIn(" ZOE\u0308 ", "cre\u0300me de gear", null)).isEqualTo(zoe);
        assertRefused(AccountRefusal.USERNAME, "taken", signingUp("ZO\u00cb", "Another", PASSWORD));
        assertThat(database.count("account")).isOne();
    }

    @Test
    void aWrongPasswordAndAnUnknownNameGetTheSameAnswer() {
        accounts.signUp(ADA, null);
        Account guest = accounts.createGuest();

        for (String password : List.of("Turning gears", "", "x".repeat(500))) {
            assertRefused(AccountRefusal.CREDENTIALS, "do not match", () -> accounts.signIn("ada", password, guest));
        }
        for (String username : List.of("nobody", "", "' or 1=1 --", "x".repeat(500))) {
            assertRefused(AccountRefusal.CREDENTIALS, "do not match", () -> accounts.signIn(username, PASSWORD, guest));
        }
        assertThat(accounts.find(guest.id())).contains(guest);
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
        Account account = accounts.signUp(new Registration("o", " <b>O'Neil</b>\u0000\n =1+1 ", PASSWORD), null);

        assertThat(accounts.find(account.id()).orElseThrow().displayName()).isEqualTo("<b>O'Neil</b> =1+1");
    }

    @Test
    void neitherPasswordsNorTokensAreStored() {
        String token = signIns.open(accounts.signUp(ADA, null));

        String dump = database.contents().toString();

        assertThat(dump).contains("Ada Lovelace", "{bcrypt}$2a$10$").doesNotContain(PASSWORD, token);
    }

    @Test
    void changingAPasswordNeedsTheOldOneAndSignsOutOnlyThatAccount() {
        Account ada = accounts.signUp(ADA, null);
        String hers = signIns.open(ada);
        String another = signIns.open(accounts.createGuest());
        assertRefused(
                AccountRefusal.CURRENT_PASSWORD,
                "not your",
                () -> accounts.changePassword(ada, "guess", "longer lever"));
        assertThat(signIns.find(hers)).isPresent();

        accounts.changePassword(ada, PASSWORD, "longer lever");

        assertThat(accounts.signIn("ada", "longer lever", null)).isEqualTo(ada);
        assertRefused(AccountRefusal.CREDENTIALS, "do not match", () -> accounts.signIn("ada", PASSWORD, null));
        assertThat(signIns.find(hers)).isEmpty();
        assertThat(signIns.find(another)).isPresent();
    }

    @Test
    void aSignInLastsAWeekAndAGuestsLastsFourMonthsFromItsLastUse() {
        String member = signIns.open(accounts.signUp(ADA, null));
        String guest = signIns.open(accounts.createGuest());

        assertThat(daysLater(6).find(member)).isPresent();
        assertThat(daysLater(7).find(member)).isEmpty();
        assertThat(daysLater(119).find(guest)).isPresent();
        assertThat(daysLater(238).find(guest)).isPresent();
        assertThat(daysLater(358).find(guest)).isEmpty();
    }

    @Test
    void theSetupTokenCreatesOneAdminAndOnlyUntilTheNextStart() {
        String fromAnEarlierStart = new AdminSetup(accounts).token().orElseThrow();
        var setup = new AdminSetup(accounts);
        String token = setup.token().orElseThrow();
        assertThatThrownBy(() -> setup.createAdmin(fromAnEarlierStart, ADA, null))
                .isInstanceOf(RefusedException.class)
                .hasMessageContaining("no longer works");

        assertThat(setup.createAdmin(token, ADA, null).role()).isEqualTo(Role.ADMIN);

        assertThatThrownBy(() -> setup.createAdmin(token, GRACE, null))
                .isInstanceOf(RefusedException.class)
                .hasMessageContaining("no longer works");
        assertThat(new AdminSetup(accounts).token()).isEmpty();
    }

    private SignIns daysLater(int days) {
        return new SignIns(database.jdbc(), Clock.offset(CLOCK, Duration.ofDays(days)), events::add);
    }

    private ThrowingCallable signingUp(String username, String displayName, String password) {
        return () -> accounts.signUp(new Registration(username, displayName, password), null);
    }

    private static void assertRefused(AccountRefusal field, String message, ThrowingCallable act) {
        assertThatExceptionOfType(RefusedException.class)
                .isThrownBy(act)
                .withMessageContaining(message)
                .matches(refused -> refused.is(field), "blames " + field);
    }
}
