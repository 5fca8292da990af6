package dev.pinion.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A URL as psql or JDBC would take it, split so that the part which the driver and Flyway put in their messages holds
 * no password.
 */
final class PostgresUrl {
    static final String USER = "PINION_DATABASE_USER";
    static final String PASSWORD = "PINION_DATABASE_PASSWORD";

    private static final Pattern FORM = Pattern.compile(
            """
            (?:jdbc:)? postgres(?:ql)?://
            (?: (?<user>[^:/?]+?) (?: :(?<password>[^/?]*) )? @ )?
            (?<place> HOST (?:,HOST)* / [^/?@]+ )
            (?: \\? (?<query>.*) )?""".replace("HOST", "(?: [\\w.-]+ | \\[[\\p{XDigit}:.]+] ) (?: :\\d{1,5} )?"), Pattern.COMMENTS);

    private final String place;
    private final Map<String, String> settings =
            new HashMap<>(Map.of("ApplicationName", "Pinion", "tcpKeepAlive", "true"));

    private PostgresUrl(String place) {
        this.place = place;
    }

    static PostgresUrl parse(String text, Map<String, String> environment) {
        Matcher parts = FORM.matcher(text);
        if (!parts.matches()) {
            throw malformed();
        }
        var url = new PostgresUrl(parts.group("place"));
        Optional.ofNullable(environment.get(USER)).ifPresent(user -> url.settings.put("user", user));
        Optional.ofNullable(environment.get(PASSWORD)).ifPresent(password -> url.settings.put("password", password));
        url.set("user", parts.group("user"));
        url.set("password", parts.group("password"));
        Pattern.compile("([^&=]+)=([^&]*)")
                .matcher(Objects.requireNonNullElse(parts.group("query"), ""))
                .results()
                .forEach(pair -> url.set(pair.group(1), pair.group(2)));
        return url;
    }

    String address() {
        return "jdbc:postgresql://" + place;
    }

    /** A copy. */
    Properties properties() {
        var properties = new Properties();
        properties.putAll(settings);
        return properties;
    }

    @Override
    public String toString() {
        return place;
    }

    private void set(String name, @Nullable String encoded) {
        if (encoded == null) {
            return;
        }
        try {
            settings.put(name, URLDecoder.decode(encoded.replace("+", "%2B"), UTF_8));
        } catch (IllegalArgumentException quotesThePassword) {
            throw malformed();
        }
    }

    /** The URL is not repeated, because it may hold a password. */
    private static StorageException malformed() {
        return new StorageException("--database needs a URL like postgresql://user@host:5432/name."
                + " A password in it must be percent-encoded; " + PASSWORD + " takes one as it is.");
    }
}
