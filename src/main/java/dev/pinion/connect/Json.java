package dev.pinion.connect;

import dev.pinion.account.NameRules;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.MissingNode;

/** Reads what another system sent, in which any value may be missing or of the wrong type. */
public final class Json {
    private Json() {}

    /** A missing node if it is not JSON. */
    public static JsonNode parse(byte @Nullable [] text) {
        try {
            return text == null
                    ? MissingNode.getInstance()
                    : JsonMapper.shared().readTree(text);
        } catch (JacksonException malformed) {
            return MissingNode.getInstance();
        }
    }

    /** A string that is not blank. Some platforms write an id as a number. */
    public static Optional<String> text(JsonNode node) {
        return node.isString() || node.isNumber()
                ? Optional.of(node.asString()).filter(text -> !text.isBlank())
                : Optional.empty();
    }

    /** An array's strings, or a string by itself. */
    public static List<String> texts(JsonNode node) {
        return (node.isArray() ? node.valueStream() : Stream.of(node))
                .flatMap(item -> text(item).stream())
                .toList();
    }

    /** A person's name from OpenID's claims, which an LMS's roster uses too. It is empty if none is shared. */
    public static String personName(JsonNode claims) {
        return NameRules.fitted(text(claims.path("name"))
                .orElseGet(() -> text(claims.path("given_name")).orElse("") + " "
                        + text(claims.path("family_name")).orElse("")));
    }
}
