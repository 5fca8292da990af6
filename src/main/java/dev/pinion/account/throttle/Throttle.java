package dev.pinion.account.throttle;

import static java.time.Duration.ofMinutes;
import static java.time.Duration.ofSeconds;

import dev.pinion.account.AccountRefusal;
import dev.pinion.account.Accounts;
import dev.pinion.account.NameRules;
import dev.pinion.account.Tokens;
import dev.pinion.refusal.RefusedException;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.springframework.stereotype.Service;

/**
 * Slows down guessing and the making of accounts, for whatever takes requests from the network. It refuses with an
 * {@link RefusedException} that says how long to wait. Each node counts for itself, in memory.
 *
 * <p>Only wrong guesses count, so a school behind one address signs in freely. Each wider limit refills faster than the
 * narrower one can draw on it, so one browser cannot use up a classmate's tries, nor one network everyone's.
 */
@Service
public class Throttle {
    private static final String WRONG_PASSWORDS = "Too many wrong passwords.";
    private static final String WRONG_CODES = "Too many wrong codes.";

    private final Accounts accounts;
    private final KeyedRateLimit passwordsByBrowser;
    private final KeyedRateLimit passwordsByNameAndNetwork;
    private final KeyedRateLimit passwordsByName;
    private final KeyedRateLimit passwordsByNetwork;
    private final KeyedRateLimit sparePasswords;
    private final KeyedRateLimit codesByBrowser;
    private final KeyedRateLimit codesByNetwork;
    private final KeyedRateLimit guestsByNetwork;
    private final KeyedRateLimit signUpsByBrowser;
    private final KeyedRateLimit signUpsByNetwork;
    private final KeyedRateLimit outsideSignInsByNetwork;

    Throttle(Accounts accounts, Clock clock) {
        this.accounts = accounts;
        passwordsByBrowser = new KeyedRateLimit(8, ofMinutes(1), clock);
        passwordsByNameAndNetwork = new KeyedRateLimit(20, ofSeconds(30), clock);
        passwordsByName = new KeyedRateLimit(60, ofSeconds(15), clock);
        passwordsByNetwork = new KeyedRateLimit(500, ofSeconds(2), clock);
        sparePasswords = new KeyedRateLimit(2, ofMinutes(10), clock);
        codesByBrowser = new KeyedRateLimit(8, ofSeconds(30), clock);
        codesByNetwork = new KeyedRateLimit(500, ofSeconds(1), clock);
        guestsByNetwork = new KeyedRateLimit(2000, ofSeconds(10), clock);
        signUpsByBrowser = new KeyedRateLimit(20, ofSeconds(30), clock);
        signUpsByNetwork = new KeyedRateLimit(1000, ofSeconds(10), clock);
        outsideSignInsByNetwork = new KeyedRateLimit(2000, Duration.ofMillis(200), clock);
    }

    /** Runs something that checks this username's password. */
    public <T> T password(Caller caller, String username, Supplier<T> check) {
        // Hashed, so that a key's size does not depend on what was typed.
        String name = Tokens.hash(NameRules.fold(username));
        String nameAndNetwork = name + caller.network();
        try (var tries = new Tries(WRONG_PASSWORDS)) {
            tries.take(passwordsByBrowser, caller.browser());
            // It is too random to guess. So a teacher's reset lets a student in, whatever others are trying.
            if (!accounts.hasOneTimePassword(username)) {
                tries.take(passwordsByNameAndNetwork, nameAndNetwork);
                tries.take(passwordsByName, name);
                // Someone who tries name after name must not shut their whole school out.
                if (!tries.takeIfAny(passwordsByNetwork, caller.network())) {
                    tries.take(sparePasswords, nameAndNetwork);
                }
            }
            try {
                return check.get();
            } catch (RefusedException refused) {
                tries.spendIf(refused.is(AccountRefusal.CREDENTIALS) || refused.is(AccountRefusal.CURRENT_PASSWORD));
                throw refused;
            }
        }
    }

    /** Runs a search for a join code or a link code. */
    public <T> Optional<T> joinCode(Caller caller, Supplier<Optional<T>> search) {
        try (var tries = new Tries(WRONG_CODES)) {
            tries.take(codesByBrowser, caller.browser());
            tries.take(codesByNetwork, caller.network());
            Optional<T> found = search.get();
            tries.spendIf(found.isEmpty());
            return found;
        }
    }

    /** Comes before making a guest. */
    public void admitGuest(Caller caller) {
        try (var tries = new Tries("Too many guests have come from your network.")) {
            tries.take(guestsByNetwork, caller.network());
            tries.spendIf(true);
        }
    }

    /** Comes before a launch or a provider's sign-in, each of which is stored before anyone is known. */
    public void admitOutsideSignIn(Caller caller) {
        try (var tries = new Tries("Too many sign-ins have come from your network.")) {
            tries.take(outsideSignInsByNetwork, caller.network());
            tries.spendIf(true);
        }
    }

    /** Comes before a sign-up. One that is then refused counts too, since it may have cost a hash. */
    public void admitSignUp(Caller caller) {
        try (var tries = new Tries("Too many sign-ups have come from here.")) {
            tries.take(signUpsByBrowser, caller.browser());
            tries.take(signUpsByNetwork, caller.network());
            tries.spendIf(true);
        }
    }

    /** Taken first and given back unless spent, so that guesses made at the same moment are all counted. */
    private static final class Tries implements AutoCloseable {
        private final String complaint;
        private final List<Runnable> refunds = new ArrayList<>();

        Tries(String complaint) {
            this.complaint = complaint;
        }

        void take(KeyedRateLimit allowance, String key) {
            Duration wait = takeOrWait(allowance, key);
            if (!wait.isZero()) {
                throw new RefusedException(complaint + " Try again in " + inWords(wait) + ".");
            }
        }

        boolean takeIfAny(KeyedRateLimit allowance, String key) {
            return takeOrWait(allowance, key).isZero();
        }

        void spendIf(boolean spent) {
            if (spent) {
                refunds.clear();
            }
        }

        @Override
        public void close() {
            refunds.forEach(Runnable::run);
        }

        private Duration takeOrWait(KeyedRateLimit allowance, String key) {
            Duration wait = allowance.take(key);
            if (wait.isZero()) {
                refunds.add(() -> allowance.giveBack(key));
            }
            return wait;
        }

        private static String inWords(Duration wait) {
            long seconds = Math.ceilDiv(wait.toNanos(), ofSeconds(1).toNanos());
            if (seconds > 60) {
                return Math.ceilDiv(seconds, 60) + " minutes";
            }
            return seconds == 1 ? "1 second" : seconds + " seconds";
        }
    }
}
