package dev.pinion.classroom.roster;

import dev.pinion.account.NameRules;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A row of a roster that is not empty.
 *
 * @param number from 1, as a spreadsheet shows it
 * @param cells trimmed, and ending with the last that holds anything
 * @param hidden in a workbook, by hand or by a filter
 */
public record RosterRow(int number, List<String> cells, boolean hidden) implements Serializable {
    private static final Pattern INVISIBLE = Pattern.compile("[\\uFEFF\\u200B\\u200E\\u200F]");

    static Optional<RosterRow> of(int number, List<String> raw, boolean hidden) {
        var cells = new ArrayList<String>();
        raw.forEach(cell -> cells.add(NameRules.tidy(INVISIBLE.matcher(cell).replaceAll(""))));
        while (!cells.isEmpty() && cells.getLast().isEmpty()) {
            cells.removeLast();
        }
        return cells.isEmpty() ? Optional.empty() : Optional.of(new RosterRow(number, List.copyOf(cells), hidden));
    }

    static int width(List<RosterRow> rows) {
        return rows.stream().mapToInt(row -> row.cells().size()).max().orElse(0);
    }

    /** Empty beyond the end of the row. */
    public String cell(int index) {
        return index < cells.size() ? cells.get(index) : "";
    }
}
