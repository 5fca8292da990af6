package dev.pinion.account;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.pinion.refusal.RefusedException;
import java.text.Normalizer;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import org.springframework.security.crypto.bcrypt.BCryptPasswordEncoder;
import org.springframework.security.crypto.factory.PasswordEncoderFactories;
import org.springframework.security.crypto.password.PasswordEncoder;
import org.springframework.stereotype.Component;

/** Hashes passwords with bcrypt. Each hash names its algorithm, so another can follow. */
@Component
class Passwords {
    private static final int MIN_CHARACTERS = 8;
    /** Bcrypt reads no further, so a longer password would be weaker than it looks. */
    private static final int MAX_BYTES = 72;

    /** 59 random bits, which nobody can search through even at bcrypt's lowest cost. */
    private static final int ONE_TIME_CHARACTERS = 12;
    /** 64 times quicker than the usual cost, so that a whole school's roster takes seconds. */
    private static final PasswordEncoder QUICK = new BCryptPasswordEncoder(4);

    /** Hashing gets half of the cores, so that a school signing in leaves running scenes smooth. */
    private static final Semaphore CORES =
            new Semaphore(Math.max(1, Runtime.getRuntime().availableProcessors() / 2), true);

    private final PasswordEncoder encoder;

    Passwords() {
        this(PasswordEncoderFactories.createDelegatingPasswordEncoder());
    }

    Passwords(PasswordEncoder encoder) {
        this.encoder = encoder;
    }

    static String drawOneTime() {
        return Tokens.grouped(Tokens.legible(ONE_TIME_CHARACTERS));
    }

    /** A one-time password as its slip has it, and so as it was hashed. A chosen password must be typed exactly. */
    static String asOnSlip(String typed) {
        return Tokens.grouped(Tokens.ungrouped(typed));
    }

    static String hashOneTime(String drawn) {
        return "{bcrypt}" + QUICK.encode(drawn);
    }

    String hash(String typed) {
        String password = normalize(typed);
        if (password.codePointCount(0, password.length()) < MIN_CHARACTERS) {
            throw new RefusedException(AccountRefusal.PASSWORD, "Use at least " + MIN_CHARACTERS + " characters.");
        }
        if (!fits(password)) {
            throw new RefusedException(
                    AccountRefusal.PASSWORD,
                    "Use at most " + MAX_BYTES + " characters, or fewer if some have accents.");
        }
        return inTurn(() -> requireNonNull(encoder.encode(password)));
    }

    boolean matches(String typed, String hash) {
        String password = normalize(typed);
        return fits(password) && inTurn(() -> encoder.matches(password, hash));
    }

    private static <T> T inTurn(Supplier<T> hashing) {
        CORES.acquireUninterruptibly();
        try {
            return hashing.get();
        } finally {
            CORES.release();
        }
    }

    private static boolean fits(String password) {
        return password.getBytes(UTF_8).length <= MAX_BYTES;
    }

    /** Keyboards differ on whether an accented letter is one code point or two. */
    private static String normalize(String password) {
        return Normalizer.normalize(password, Normalizer.Form.NFKC);
    }
}
