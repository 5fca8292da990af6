package dev.pinion.classroom.roster;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What importing a roster into a class would do, in the order of the file.
 *
 * @param choices for each row that the teacher has decided, the username of the {@link Alternative} that they took
 */
public record RosterPlan(long classId, Roster roster, Map<Integer, String> choices, List<Line> lines) {
    public enum Action {
        CREATE,
        /** Adds an account that the actor made, or has in another class. */
        ENROL,
        /** They are in the class already. */
        KEEP,
        SKIP
    }

    /**
     * Someone else whom a row may mean.
     *
     * @param username empty for a student who has no account yet
     * @param whereabouts such as "in 9a"
     */
    public record Alternative(String username, String whereabouts) {
        public static final Alternative NEW_STUDENT = new Alternative("", "");
    }

    public record Line(
            int row, Action action, String name, String username, String note, List<Alternative> alternatives) {}

    public long count(Action action) {
        return lines.stream().filter(line -> line.action() == action).count();
    }

    /** The choices with one more. An account that was chosen for another row moves to this one. */
    public Map<Integer, String> choosing(Line line, Alternative alternative) {
        var chosen = new HashMap<>(choices);
        if (!alternative.equals(Alternative.NEW_STUDENT)) {
            chosen.values().remove(alternative.username());
        }
        chosen.put(line.row(), alternative.username());
        return Map.copyOf(chosen);
    }
}
