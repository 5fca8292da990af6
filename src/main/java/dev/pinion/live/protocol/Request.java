package dev.pinion.live.protocol;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.JsonTypeName;
import com.fasterxml.jackson.annotation.Nulls;
import dev.pinion.scene.Input;
import dev.pinion.scene.Setting;
import java.util.Optional;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.json.JsonMapper;

/** Everything that a page can ask for. None of it can name a goal, a seed, a tick or an account. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
public sealed interface Request {
    /** Every field is required, and must be of its own type. */
    JsonMapper JSON = JsonMapper.builder()
            .changeDefaultNullHandling(nulls -> nulls.withValueNulls(Nulls.FAIL).withContentNulls(Nulls.FAIL))
            .disable(MapperFeature.ALLOW_COERCION_OF_SCALARS)
            .build();

    /** Its {@code preview} is empty, or the id of a teacher's preview to run in place of the published step. */
    @JsonTypeName("open")
    record Open(
            String lesson,
            String step,
            String resume,
            @JsonSetter(nulls = Nulls.AS_EMPTY) String preview) implements Request {}

    @JsonTypeName("play")
    record Play() implements Request {}

    @JsonTypeName("pause")
    record Pause() implements Request {}

    @JsonTypeName("step")
    record SingleTick() implements Request {}

    @JsonTypeName("reset")
    record Reset() implements Request {}

    @JsonTypeName("show")
    record ShowSolution() implements Request {}

    @JsonTypeName("past-frames")
    record PastFrames() implements Request {}

    @JsonTypeName("as-solution")
    record AsSolution() implements Request {}

    /** The student has swapped their build with a spare, and this one takes that spare's place. */
    @JsonTypeName("keep-spare")
    record KeepSpare(int index, Setting value) implements Request {}

    @JsonTypeName("leave")
    record Leave() implements Request {}

    @JsonTypeName("ping")
    record Ping() implements Request {}

    @JsonTypeName("slow")
    record Slow(boolean on) implements Request {}

    @JsonTypeName("detail")
    record Detail(boolean on) implements Request {}

    @JsonTypeName("hidden")
    record Hidden(boolean on) implements Request {}

    @JsonTypeName("preview")
    record PreviewFormula(String control, String text) implements Request {}

    /** One that carries an input, which is still to be checked against the scene. */
    sealed interface WithInput extends Request {
        Input input();
    }

    @JsonTypeName("set")
    record Set(String control, Setting value) implements WithInput {
        @Override
        public Input input() {
            return new Input.Set(control, value);
        }
    }

    @JsonTypeName("move")
    record Move(Point to) implements WithInput {
        @Override
        public Input input() {
            return new Input.Move(to.x(), to.y());
        }
    }

    @JsonTypeName("drag")
    record Drag(String part, Point to) implements WithInput {
        @Override
        public Input input() {
            return new Input.Drag(part, to.x(), to.y());
        }
    }

    @JsonTypeName("release")
    record Release(String part) implements WithInput {
        @Override
        public Input input() {
            return new Input.Release(part);
        }
    }

    @JsonFormat(shape = JsonFormat.Shape.ARRAY)
    @JsonPropertyOrder({"x", "y"})
    record Point(double x, double y) {}

    /** Empty if the text is no request. */
    static Optional<Request> parse(String json) {
        try {
            return Optional.ofNullable(JSON.readValue(json, Request.class));
        } catch (JacksonException malformed) {
            return Optional.empty();
        }
    }

    /** What a page sends to make this input. */
    static Request of(Input input) {
        return switch (input) {
            case Input.Set(String control, Setting setting) -> new Set(control, setting);
            case Input.Move(double x, double y) -> new Move(new Point(x, y));
            case Input.Drag(String part, double x, double y) -> new Drag(part, new Point(x, y));
            case Input.Release(String part) -> new Release(part);
        };
    }

    default String json() {
        return JSON.writeValueAsString(this);
    }
}
