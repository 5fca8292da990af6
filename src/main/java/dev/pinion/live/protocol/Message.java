package dev.pinion.live.protocol;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.JsonTypeName;
import dev.pinion.physics.PartDrawing;
import dev.pinion.scene.Setting;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.json.JsonWriteFeature;
import tools.jackson.databind.json.JsonMapper;

/**
 * Everything that a page is told, apart from frames. These records hold plain values and never a piece of the scene,
 * so that no condition, answer or solution can ride along.
 */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
public sealed interface Message {
    /** What stays the same for as long as the page is open. */
    @JsonTypeName("scene")
    record Scene(
            String run,
            String description,
            List<Double> view,
            List<String> overlays,
            List<Map<String, Object>> controls)
            implements Message {}

    /** The world has been built, or built again. A page that comes back to an attempt is told its id again. */
    @JsonTypeName("start")
    record Start(UUID attempt, List<PartDrawing> partDrawings, int channels) implements Message {}

    /** The attempt from its start, as one series of frames in Base64, for a page that has missed some. */
    @JsonTypeName("past-frames")
    record PastFrames(UUID attempt, List<String> frames) implements Message {}

    /** The page's own attempt as a scene's {@code solution}, and how many of the scene's goals that meets. */
    @JsonTypeName("as-solution")
    record AsSolution(Map<String, Object> solution, int met, int goals) implements Message {}

    /** How many parts of the saved build the kit no longer takes, and the student's spare builds. */
    @JsonTypeName("saved-build")
    record SavedBuild(int lost, List<Setting> spares) implements Message {}

    @JsonTypeName("state")
    record State(
            RunStatus status,
            boolean slow,
            boolean showing,
            List<Goal> goals,
            List<Readout> readouts,
            List<String> warnings,
            String fault)
            implements Message {}

    record Goal(String id, String html, String text, boolean optional, GoalStatus status, String note, int channel) {}

    /** Only the score has a {@code best}, and only once the student has one. */
    record Readout(
            String id,
            String label,
            String unit,
            boolean plot,
            boolean score,
            @Nullable Double best,
            int channel) {}

    /** Sent only when the page cannot know them, so that an echo never fights the hand on a slider. */
    @JsonTypeName("settings")
    record Settings(Map<String, Setting> values) implements Message {}

    /** What the server makes of a typed formula: its TeX and any advice, or its mistake and where that is. */
    @JsonTypeName("feedback")
    record Feedback(String control, String text, String tex, String advice, String error, int offset)
            implements Message {
        @Override
        public Object subject() {
            return List.of(getClass(), control);
        }
    }

    /** Who is in the class, by name, and which of them have a scene open. The rest of a wall follows from it. */
    @JsonTypeName("members")
    record Members(List<Member> members) implements Message {}

    record Member(long id, String name, boolean present) {}

    /** A student's world has been built. Its {@code series} ties it to the tile frames that fit its parts. */
    @JsonTypeName("tile-scene")
    record TileScene(long student, int series, String lesson, String step, List<Double> view, Start start)
            implements Message {
        @Override
        public Object subject() {
            return List.of(getClass(), student);
        }
    }

    /** How a student's world stands. Its {@code frame} is in Base64, and whole: it follows from no other. */
    @JsonTypeName("tile-frame")
    record TileFrame(long student, int series, RunStatus status, String frame) implements Message {
        @Override
        public Object subject() {
            return List.of(getClass(), student);
        }
    }

    /** What the page shows may no longer be what is stored. */
    @JsonTypeName("refresh")
    record Refresh() implements Message {}

    /** Who has paused the student's class, and when that ends by itself. With no time left, it is not paused. */
    @JsonTypeName("class-pause")
    record ClassPause(String teacher, long secondsLeft) implements Message {}

    @JsonTypeName("refused")
    record Refused(String message) implements Message {}

    @JsonTypeName("closed")
    record Closed(String message) implements Message {}

    @JsonTypeName("pong")
    record Pong() implements Message {}

    /** A message makes an earlier one on the same subject needless. */
    default Object subject() {
        return getClass();
    }

    /** In ASCII, because a socket closes on half of a surrogate pair, which a message may quote from what was typed. */
    default String json() {
        return JsonMapper.shared()
                .writer()
                .with(JsonWriteFeature.ESCAPE_NON_ASCII)
                .writeValueAsString(this);
    }
}
