package dev.pinion.classroom.roster;

import java.util.List;

/** The students in a file, each with a username that no other in the file has, and the rows that were left out. */
public record Roster(List<Student> students, List<Skipped> skipped) {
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

    public record Skipped(int row, String text, String reason) {}

    public static Roster read(RosterFile file, RosterLayout layout) {
        return new RosterReader(file, layout).read();
    }
}
