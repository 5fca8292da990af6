package dev.pinion.connect;

import dev.pinion.account.NameRules;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.springframework.http.HttpStatus;
import tools.jackson.databind.JsonNode;

/** A call to an LMS or a provider failed. The message is fit to show, and there is no cause, which might hold a secret. */
public final class RemoteFailure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private static final int MAX_DETAIL = 200;

    /** An error's text may repeat the token that it is about. */
    private static final Pattern LIKE_A_TOKEN = Pattern.compile("[\\w.~+/=-]{32,}");

    public enum Kind {
        /** Nothing else that is asked of it now would work either. */
        UNAVAILABLE,
        /** It may well work soon. */
        PASSING,
        /** Somebody has to change something first. */
        REFUSED
    }

    private final Kind kind;
    private final int status;

    public RemoteFailure(Kind kind, String message) {
        this(kind, 0, message);
    }

    private RemoteFailure(Kind kind, int status, String message) {
        super(message);
        this.kind = kind;
        this.status = status;
    }

    /** For any answer but a success. Moodle's 409 means only that a score came within a second of the last. */
    static RemoteFailure answered(String host, int status, byte[] body) {
        Kind kind = switch (status) {
            case 429, 502, 503, 504 -> Kind.UNAVAILABLE;
            case 408, 409 -> Kind.PASSING;
            default -> status >= 500 ? Kind.PASSING : Kind.REFUSED;
        };
        String what = status < 400
                ? "answered with a redirect, which Pinion does not follow"
                : kind == Kind.REFUSED ? "refused" : kind == Kind.UNAVAILABLE ? "is unavailable" : "had an error";
        return new RemoteFailure(kind, status, "%s %s (HTTP %d)%s".formatted(host, what, status, detail(body)));
    }

    static RemoteFailure timedOut(String host) {
        return new RemoteFailure(
                Kind.UNAVAILABLE, HttpStatus.GATEWAY_TIMEOUT.value(), host + " did not answer in time.");
    }

    public Kind kind() {
        return kind;
    }

    /** The HTTP status, which is 504 for any call that took too long, and 0 if it failed in another way. */
    public int status() {
        return status;
    }

    public RemoteFailure hiding(String secret) {
        return secret.isEmpty()
                ? this
                : new RemoteFailure(kind, status, getMessage().replace(secret, "…"));
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }

    /** Ends the sentence, with the other side's own words if it gave any. */
    private static String detail(byte[] body) {
        JsonNode error = Json.parse(body);
        return Stream.of("error_description", "message", "reason", "error")
                .flatMap(field -> Json.text(error.findPath(field)).stream())
                .findFirst()
                .map(text -> NameRules.tidy(LIKE_A_TOKEN.matcher(text).replaceAll("…")))
                .map(text -> ": “" + (text.length() > MAX_DETAIL ? text.substring(0, MAX_DETAIL) + "…" : text) + "”.")
                .orElse(".");
    }
}
