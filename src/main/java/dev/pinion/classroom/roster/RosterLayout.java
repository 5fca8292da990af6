package dev.pinion.classroom.roster;

import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;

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

    boolean has(RosterColumn column) {
        return columns.containsKey(column);
    }

    /** Empty if there is no such column. */
    String cell(RosterRow row, RosterColumn column) {
        Integer index = columns.get(column);
        return index == null ? "" : row.cell(index);
    }

    boolean findsNamesAs(RosterLayout other) {
        return RosterColumn.NAMES.stream()
                .allMatch(column -> Objects.equals(columns.get(column), other.columns.get(column)));
    }
}
