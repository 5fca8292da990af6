package dev.pinion.classroom.roster;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;

/**
 * How a roster's rows are to be read. A teacher may correct the guess.
 *
 * @param headingRow the number of the row of headings, if there is one. Students come after it
 * @param columns each with its index, from 0
 */
public record RosterLayout(OptionalInt headingRow, Map<RosterColumn, Integer> columns) {
    /** How far down the headings may be, in rows that are not empty. */
    public static final int MAX_TITLE_ROWS = 20;

    public RosterLayout {
        columns = Map.copyOf(columns);
    }

    /** The row that names the most columns, with the widest winning a tie against a title such as "Students". */
    static Optional<RosterLayout> fromHeadings(List<RosterRow> rows) {
        return rows.stream()
                .limit(MAX_TITLE_ROWS)
                .filter(row ->
                        RosterColumn.identify(RosterColumn.namedBy(row.cells()).keySet()))
                .filter(row -> !looksLikeAStudent(row, rows))
                .max(Comparator.<RosterRow>comparingInt(
                                row -> RosterColumn.namedBy(row.cells()).size())
                        .thenComparingInt(row -> row.cells().size()))
                .map(row -> new RosterLayout(OptionalInt.of(row.number()), RosterColumn.namedBy(row.cells())));
    }

    /** For a file with no headings: addresses are emails, and the first words are names. */
    static RosterLayout fromContents(List<RosterRow> rows) {
        var columns = new EnumMap<RosterColumn, Integer>(RosterColumn.class);
        var words = new ArrayList<Integer>();
        int width = rows.stream().mapToInt(row -> row.cells().size()).max().orElse(0);
        for (int index = 0; index < width; index++) {
            if (mostly(rows, index, "\\S+@\\S+")) {
                columns.putIfAbsent(RosterColumn.EMAIL, index);
            } else if (mostly(rows, index, "\\p{L}.*")) {
                words.add(index);
            }
        }
        if (words.size() > 1 && !mostly(rows, words.getFirst(), ".* .*")) {
            columns.put(RosterColumn.FIRST_NAME, words.get(0));
            columns.put(RosterColumn.LAST_NAME, words.get(1));
        } else if (!words.isEmpty()) {
            columns.put(RosterColumn.FULL_NAME, words.getFirst());
        }
        return new RosterLayout(OptionalInt.empty(), columns);
    }

    /** A lone "student" is a role, not a heading, if it runs down its column. */
    private static boolean looksLikeAStudent(RosterRow row, List<RosterRow> rows) {
        Map<RosterColumn, Integer> named = RosterColumn.namedBy(row.cells());
        return named.size() == 1
                && rows.size() > 1
                && named.values().stream().allMatch(index -> mostly(rows, index, Pattern.quote(row.cell(index))));
    }

    private static boolean mostly(List<RosterRow> rows, int index, String pattern) {
        return 2 * rows.stream().filter(row -> row.cell(index).matches(pattern)).count() > rows.size();
    }
}
