package dev.pinion.scene.kit;

import dev.pinion.scene.part.Selection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What a kit can hold. */
public enum KitPartType {
    SPLINE,
    RAIL,
    PLANK,
    PORTAL,
    GEAR,
    BALL,
    WELD;

    static final int MAX_SPLINE_POINTS = 8;

    public static List<String> words() {
        return Stream.of(values()).map(KitPartType::word).toList();
    }

    public static Optional<KitPartType> named(String word) {
        return Stream.of(values()).filter(type -> type.word().equals(word)).findFirst();
    }

    public String word() {
        return Selection.word(this);
    }

    /** Whether it runs along several points, and so has a length. The others stand at one. */
    public boolean isLine() {
        return this == SPLINE || this == RAIL || this == PLANK;
    }

    public boolean isRound() {
        return this == GEAR || this == BALL;
    }

    /** How many are placed for each that a kit counts. */
    public int placedEach() {
        return this == PORTAL ? 2 : 1;
    }

    /** The fields of a scene's part that a kit may give to all of this type. */
    public List<String> fields() {
        return switch (this) {
            case SPLINE, RAIL -> List.of("color", "friction", "restitution");
            case PLANK -> List.of("color", "friction", "restitution", "density", "static");
            case GEAR, BALL -> List.of("color", "friction", "restitution", "density", "damping", "spinDamping");
            case WELD -> List.of("strength");
            case PORTAL -> List.of();
        };
    }

    boolean takesPoints(int count) {
        return switch (this) {
            case SPLINE -> count >= 2 && count <= MAX_SPLINE_POINTS;
            case RAIL -> count == 4 || count == 7;
            case PLANK -> count == 2;
            case PORTAL, GEAR, BALL, WELD -> count == 1;
        };
    }

    String pointsTaken() {
        return switch (this) {
            case SPLINE -> "2 to " + MAX_SPLINE_POINTS + " points";
            case RAIL -> "4 or 7 points";
            case PLANK -> "2 points";
            case PORTAL, GEAR, BALL, WELD -> "one point";
        };
    }

    /** "3 planks", "1 pair of portals" */
    public String counted(int count) {
        String plural = count == 1 ? "" : "s";
        return count + " " + (this == PORTAL ? "pair" + plural + " of portals" : word() + plural);
    }
}
