package dev.pinion.connect;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.springframework.web.util.UriUtils;

/** Reads and compares HTTP addresses. */
public final class WebAddresses {
    private static final int MAX_LENGTH = 2_000;
    private static final Pattern LOOPBACK = Pattern.compile("(?i)(.+\\.)?localhost|127(\\.\\d+){3}|\\[::1]");

    private WebAddresses() {}

    /** Empty unless it is a whole HTTP or HTTPS address, with no password in it. */
    public static Optional<URI> parse(String text) {
        try {
            var address = new URI(text.strip());
            boolean web = "https".equalsIgnoreCase(address.getScheme()) || "http".equalsIgnoreCase(address.getScheme());
            return web && address.getHost() != null && address.getUserInfo() == null && text.length() <= MAX_LENGTH
                    ? Optional.of(address)
                    : Optional.empty();
        } catch (URISyntaxException malformed) {
            return Optional.empty();
        }
    }

    /** As a browser writes it: in lower case, and without the scheme's usual port. */
    public static String origin(URI address) {
        String scheme = address.getScheme().toLowerCase(Locale.ROOT);
        boolean usualPort = address.getPort() == -1 || address.getPort() == (scheme.equals("https") ? 443 : 80);
        return scheme + "://" + address.getHost().toLowerCase(Locale.ROOT) + (usualPort ? "" : ":" + address.getPort());
    }

    public static Optional<String> origin(String text) {
        return parse(text).map(WebAddresses::origin);
    }

    /** Encodes a query, or the body of a form. */
    public static String form(Map<String, String> fields) {
        return fields.entrySet().stream()
                .map(field -> field.getKey() + "=" + UriUtils.encode(field.getValue(), UTF_8))
                .collect(Collectors.joining("&"));
    }

    static boolean isLoopback(URI address) {
        return LOOPBACK.matcher(address.getHost()).matches();
    }
}
