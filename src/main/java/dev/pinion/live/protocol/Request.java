package dev.pinion.live.protocol;

import dev.pinion.scene.Input;
import dev.pinion.scene.Setting;
import java.util.Optional;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Everything that a page can ask for. None of it can name a goal, a seed, a tick or an account. */
public sealed interface Request {
    /** Its {@code preview} is empty, or the id of a teacher's preview to run in place of the published step. */
    record Open(String lesson, String step, String resume, String preview) implements Request {}

    /** The requests that carry nothing. */
    enum Action implements Request {
        PLAY,
        PAUSE,
        STEP,
        RESET,
        SHOW,
        LEAVE,
        PING
    }

    record Slow(boolean on) implements Request {}

    record Detail(boolean on) implements Request {}

    record Hidden(boolean on) implements Request {}

    record Preview(String control, String text) implements Request {}

    /** Still to be checked against the scene. */
    record Give(Input input) implements Request {}

    /** Empty if the text is none of these, or if a field is missing or of the wrong type. */
    static Optional<Request> parse(String json) {
        try {
            return Optional.of(read(JsonMapper.shared().readTree(json)));
        } catch (JacksonException | IllegalArgumentException malformed) {
            return Optional.empty();
        }
    }

    private static Request read(JsonNode request) {
        return switch (text(request, "type")) {
            case "open" ->
                new Open(
                        text(request, "lesson"),
                        text(request, "step"),
                        text(request, "resume"),
                        request.has("preview") ? text(request, "preview") : "");
            case "play" -> Action.PLAY;
            case "pause" -> Action.PAUSE;
            case "step" -> Action.STEP;
            case "reset" -> Action.RESET;
            case "show" -> Action.SHOW;
            case "leave" -> Action.LEAVE;
            case "ping" -> Action.PING;
            case "slow" -> new Slow(request.required("on").booleanValue());
            case "detail" -> new Detail(request.required("on").booleanValue());
            case "hidden" -> new Hidden(request.required("on").booleanValue());
            case "preview" -> new Preview(text(request, "control"), text(request, "text"));
            case "set" -> new Give(new Input.Set(text(request, "control"), setting(request.required("value"))));
            case "move" -> {
                Setting.Point to = point(request.required("to"));
                yield new Give(new Input.Move(to.x(), to.y()));
            }
            case "drag" -> {
                Setting.Point to = point(request.required("to"));
                yield new Give(new Input.Drag(text(request, "part"), to.x(), to.y()));
            }
            case "release" -> new Give(new Input.Release(text(request, "part")));
            default -> throw new IllegalArgumentException("unknown type");
        };
    }

    private static Setting setting(JsonNode value) {
        return switch (value.getNodeType()) {
            case NUMBER -> new Setting.Amount(number(value));
            case STRING -> new Setting.Word(value.stringValue());
            case BOOLEAN -> new Setting.Flag(value.booleanValue());
            default -> point(value);
        };
    }

    private static Setting.Point point(JsonNode pair) {
        if (!pair.isArray() || pair.size() != 2) {
            throw new IllegalArgumentException("not a point");
        }
        return new Setting.Point(number(pair.get(0)), number(pair.get(1)));
    }

    private static double number(JsonNode number) {
        if (!number.isNumber() || !Double.isFinite(number.doubleValue())) {
            throw new IllegalArgumentException("not a finite number");
        }
        return number.doubleValue();
    }

    private static String text(JsonNode request, String field) {
        if (!request.path(field).isString()) {
            throw new IllegalArgumentException(field + " is not text");
        }
        return request.path(field).stringValue();
    }
}
