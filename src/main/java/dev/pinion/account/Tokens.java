package dev.pinion.account;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.util.Base64;
import java.util.HexFormat;

/** Secrets that fit in a cookie or a link. With 256 random bits, a fast hash is enough to store them. */
public final class Tokens {
    private static final SecureRandom RANDOM = new SecureRandom();

    /** Without i, l, o, 0 and 1, which are mistaken for each other on paper. */
    private static final String LEGIBLE = "abcdefghjkmnpqrstuvwxyz23456789";

    private Tokens() {}

    /** A short secret for a person to copy, with almost 5 random bits in each character. */
    public static String legible(int length) {
        var text = new StringBuilder();
        RANDOM.ints(length, 0, LEGIBLE.length()).forEach(index -> text.append(LEGIBLE.charAt(index)));
        return text.toString();
    }

    /** Puts a hyphen after every fourth character. */
    public static String grouped(String text) {
        return text.replaceAll("(.{4})(?=.)", "$1-");
    }

    /** A {@link #legible} secret as it was drawn, whatever case, spaces and hyphens it was typed with. */
    public static String ungrouped(String typed) {
        return NameRules.fold(typed).replaceAll("[\\s\\p{Pd}\\u2212]", "");
    }

    public static String create() {
        byte[] bytes = new byte[32];
        RANDOM.nextBytes(bytes);
        return Base64.getUrlEncoder().withoutPadding().encodeToString(bytes);
    }

    public static String hash(String token) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(token.getBytes(UTF_8)));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every Java runtime has SHA-256", e);
        }
    }
}
