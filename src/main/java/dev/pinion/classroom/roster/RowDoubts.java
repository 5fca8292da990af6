package dev.pinion.classroom.roster;

import static dev.pinion.classroom.roster.RosterColumn.EMAIL;
import static dev.pinion.classroom.roster.RosterColumn.FIRST_NAME;
import static dev.pinion.classroom.roster.RosterColumn.LAST_NAME;
import static dev.pinion.classroom.roster.RosterColumn.ROLE;
import static dev.pinion.classroom.roster.RosterColumn.STATUS;
import static dev.pinion.classroom.roster.RosterColumn.USERNAME;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What the teacher must settle about rows that are taken only because nothing known speaks against them.
 *
 * @param taken the rows to which {@link RosterFilter} has no objection
 */
record RowDoubts(List<RosterEntry> taken) {
    Stream<String> all() {
        return Stream.of(unknownRole(), unknownStatus(), unlikeTheRest()).flatMap(Optional::stream);
    }

    private Optional<String> unknownRole() {
        return values(ROLE)
                .filter(role -> !RosterWords.isStudentRole(role) && !role.matches(".*\\d.*"))
                .map(role -> "Pinion does not know the role “" + role + "”. Leave out anyone who is not a student.")
                .findFirst();
    }

    /** A code that every row shares sets nobody apart. */
    private Optional<String> unknownStatus() {
        List<String> statuses = values(STATUS).toList();
        return statuses.size() < 2 || statuses.stream().allMatch(RosterWords.PRESENT::has)
                ? Optional.empty()
                : Optional.of(
                        "Pinion cannot tell from statuses such as “%s” and “%s” who has left. Leave out anyone who has."
                                .formatted(statuses.get(0), statuses.get(1)));
    }

    /** A gradebook's rows of dates and points come first, and lack something that every student has. */
    private Optional<String> unlikeTheRest() {
        long usual = taken.isEmpty() ? 0 : details(taken.getLast());
        List<RosterEntry> leading =
                taken.stream().takeWhile(entry -> details(entry) < usual).toList();
        boolean restAreAlike = taken.stream().skip(leading.size()).allMatch(entry -> details(entry) >= usual);
        return leading.stream()
                .filter(entry -> restAreAlike)
                .map(entry -> "“" + entry.name() + "” has fewer details than the later rows, and may not be a student.")
                .findFirst();
    }

    private static long details(RosterEntry entry) {
        return entry.filled(FIRST_NAME, LAST_NAME) + Math.min(entry.filled(USERNAME, EMAIL), 1);
    }

    private Stream<String> values(RosterColumn column) {
        return taken.stream()
                .map(entry -> entry.cell(column))
                .filter(cell -> !cell.isEmpty())
                .distinct();
    }
}
