package dev.pinion.classroom.roster;

import java.util.List;
import java.util.Map;

/**
 * The students in a file, each with a username that no other in the file has, and the rows that were left out.
 *
 * @param doubts what the teacher must check, because the file does not settle it
 */
public record Roster(List<Student> students, List<Skipped> skipped, List<String> doubts) {
    /**
     * A row that is to be in the class.
     *
     * @param given the username in the file, or empty
     * @param email empty if the file has none. It is never stored
     * @param note what the teacher should know about the row, or nothing
     */
    public record Student(int row, String username, String given, String name, String email, String note) {
        /** The file gave no username that could be used. */
        boolean madeUp() {
            return !username.equals(given);
        }
    }

    /** A row that is left out. If it is {@code tickable}, the teacher may take it all the same. */
    public record Skipped(int row, String text, String reason, boolean tickable) {}

    public static Roster read(RosterFile file, RosterLayout layout) {
        return read(file, layout, Map.of());
    }

    /** The rows that the teacher has ticked or unticked are in {@code ticks}, by number. */
    public static Roster read(RosterFile file, RosterLayout layout, Map<Integer, Boolean> ticks) {
        return new RosterReader(file, layout, ticks).read();
    }
}
