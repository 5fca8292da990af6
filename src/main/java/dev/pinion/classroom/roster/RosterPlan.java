package dev.pinion.classroom.roster;

import java.util.List;

/** What importing a roster into a class would do, in the order of the file. */
public record RosterPlan(long classId, Roster roster, List<Line> lines) {
    public enum Action {
        CREATE,
        /** Adds an account that the actor already has in another class. */
        ENROL,
        /** They are in the class already. */
        KEEP,
        SKIP
    }

    public record Line(int row, Action action, String name, String username, String note) {}

    public long count(Action action) {
        return lines.stream().filter(line -> line.action() == action).count();
    }
}
