package dev.pinion.live.protocol;

import dev.pinion.physics.PartDrawing;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/**
 * Everything that a page is told, apart from frames. These records hold plain values and never a piece of the scene,
 * so that no condition, answer or solution can ride along.
 */
public sealed interface Message {
    /** What stays the same for as long as the page is open. */
    record Scene(
            String run,
            String description,
            List<Double> view,
            List<String> overlays,
            List<Map<String, Object>> controls)
            implements Message {}

    /** The world has been built, or built again. */
    record Start(List<PartDrawing> partDrawings, int channels) implements Message {}

    record State(
            String status,
            boolean slow,
            boolean showing,
            List<Goal> goals,
            List<Readout> readouts,
            List<String> warnings,
            String fault)
            implements Message {}

    record Goal(String id, String html, String text, boolean optional, String status, String note, int channel) {}

    record Readout(String id, String label, String unit, boolean plot, int channel) {}

    /** Sent only when the page cannot know them, so that an echo never fights the hand on a slider. */
    record Settings(Map<String, Object> values) implements Message {}

    /** What the server makes of a typed formula: its TeX, or its mistake and where that is. */
    record Feedback(String control, String text, String tex, String error, int offset) implements Message {
        @Override
        public String subject() {
            return "feedback " + control;
        }
    }

    /** Who is in the class, by name, and which of them have a scene open. The rest of a wall follows from it. */
    record Members(List<Member> members) implements Message {}

    record Member(long id, String name, boolean present) {}

    /** A student's world has been built. Its {@code series} ties it to the glimpses that fit its figures. */
    record TileScene(long student, int series, String lesson, String step, List<Double> view, Start start)
            implements Message {
        @Override
        public String subject() {
            return "tile-scene " + student;
        }
    }

    /** How a student's world stands. Its {@code frame} is in Base64, and whole: it follows from no other. */
    record TileFrame(long student, int series, String status, String frame) implements Message {
        @Override
        public String subject() {
            return "tile-frame " + student;
        }
    }

    record Refused(String message) implements Message {}

    record Closed(String message) implements Message {}

    record Pong() implements Message {}

    /** A message makes an earlier one on the same subject needless. */
    default String subject() {
        return type();
    }

    default String json() {
        ObjectNode fields = JsonMapper.shared().valueToTree(this);
        return fields.put("type", type()).toString();
    }

    private String type() {
        return getClass().getSimpleName().toLowerCase(Locale.ROOT);
    }
}
