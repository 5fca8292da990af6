package dev.pinion.testing.lms;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.net.URLDecoder;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** One request to a test's server. */
public record Exchange(HttpExchange http, String body) {
    /** Thrown by a handler, to answer with an error. */
    static final class Rejection extends RuntimeException {
        private static final long serialVersionUID = 1L;

        final int status;

        Rejection(int status, String message) {
            super(message);
            this.status = status;
        }
    }

    static void require(boolean holds, int status, String otherwise) {
        if (!holds) {
            throw new Rejection(status, otherwise);
        }
    }

    public static Map<String, String> fields(String encoded) {
        return Stream.of(Objects.toString(encoded, "").split("&"))
                .filter(field -> field.contains("="))
                .map(field -> field.split("=", 2))
                .collect(Collectors.toMap(field -> field[0], field -> URLDecoder.decode(field[1], UTF_8)));
    }

    public String path() {
        return http.getRequestURI().getPath();
    }

    Map<String, String> query() {
        return fields(http.getRequestURI().getRawQuery());
    }

    String header(String name) {
        return Objects.toString(http.getRequestHeaders().getFirst(name), "");
    }

    JsonNode json() {
        return JsonMapper.shared().readTree(body);
    }

    public void answerJson(int status, Object value) {
        answer(status, "application/json", JsonMapper.shared().writeValueAsString(value));
    }

    public void answer(int status, String type, String text) {
        try (http) {
            byte[] bytes = text.getBytes(UTF_8);
            http.getResponseHeaders().set("Content-Type", type);
            http.sendResponseHeaders(status, bytes.length == 0 ? -1 : bytes.length);
            http.getResponseBody().write(bytes);
        } catch (IOException expected) {
            // The caller has given up waiting.
        }
    }
}
