package dev.pinion.ui.dashboard;

import static java.util.Objects.requireNonNull;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.NativeDetails;
import com.vaadin.flow.component.select.Select;
import dev.pinion.classroom.roster.RosterColumn;
import dev.pinion.classroom.roster.RosterFile;
import dev.pinion.classroom.roster.RosterLayout;
import dev.pinion.classroom.roster.RosterRow;
import dev.pinion.ui.Elements;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Lets a teacher say where a roster's headings are, and which column holds what. */
final class ColumnPicker extends NativeDetails {
    private static final int NONE = -1;

    private final RosterFile file;
    private final Consumer<RosterLayout> changed;
    private final Div selects = Elements.styled(new Div(), "roster-columns");
    private final Select<Integer> headingRow = new Select<>();
    private final Map<RosterColumn, Select<Integer>> columns = new EnumMap<>(RosterColumn.class);

    ColumnPicker(RosterFile file, Consumer<RosterLayout> changed) {
        this.file = file;
        this.changed = changed;
        addClassName("roster-picker");
        setSummaryText("Choose other columns");
        setContent(selects);
        setOpen(file.doubt().isPresent());

        var rows = file.rows().stream().limit(RosterLayout.MAX_TITLE_ROWS).mapToInt(RosterRow::number);
        offer(headingRow, "Headings", rows, file.guess().headingRow().orElse(NONE));
        headingRow.setItemLabelGenerator(row -> row == NONE ? "None" : "Row " + row);
        for (RosterColumn column : RosterColumn.values()) {
            var select = new Select<Integer>();
            columns.put(column, select);
            offer(
                    select,
                    label(column),
                    IntStream.range(0, file.width()),
                    file.guess().columns().getOrDefault(column, NONE));
            select.setItemLabelGenerator(this::columnName);
        }
    }

    private void offer(Select<Integer> select, String label, IntStream choices, int chosen) {
        select.setLabel(label);
        select.setItems(IntStream.concat(IntStream.of(NONE), choices).boxed().toList());
        select.setValue(chosen);
        select.addValueChangeListener(change -> {
            if (change.isFromClient()) {
                clearRivals(select);
                changed.accept(layout());
            }
        });
        selects.add(select);
    }

    /** A name is read whole or in parts, so choosing one way gives up the other. */
    private void clearRivals(Select<Integer> chosen) {
        Select<Integer> whole = requireNonNull(columns.get(RosterColumn.FULL_NAME));
        List<Select<Integer>> parts = Stream.of(RosterColumn.FIRST_NAME, RosterColumn.LAST_NAME)
                .map(column -> requireNonNull(columns.get(column)))
                .toList();
        if (chosen.getValue() != NONE && chosen.equals(whole)) {
            parts.forEach(part -> part.setValue(NONE));
        } else if (chosen.getValue() != NONE && parts.contains(chosen)) {
            // What passed for the whole name is most likely its other part.
            parts.stream()
                    .filter(part -> part.getValue() == NONE && !whole.getValue().equals(chosen.getValue()))
                    .forEach(part -> part.setValue(whole.getValue()));
            whole.setValue(NONE);
        }
    }

    private RosterLayout layout() {
        var chosen = new EnumMap<RosterColumn, Integer>(RosterColumn.class);
        columns.forEach((column, select) -> chosen.put(column, select.getValue()));
        chosen.values().removeIf(index -> index == NONE);
        int row = headingRow.getValue();
        return new RosterLayout(row == NONE ? OptionalInt.empty() : OptionalInt.of(row), chosen);
    }

    /** Its number and its heading, or else the first thing in it. */
    private String columnName(int index) {
        if (index == NONE) {
            return "None";
        }
        return (index + 1) + ": "
                + file.rows().stream()
                        .filter(row -> row.number() >= file.guess().headingRow().orElse(0))
                        .map(row -> row.cell(index))
                        .filter(cell -> !cell.isEmpty())
                        .findFirst()
                        .orElse("");
    }

    private static String label(RosterColumn column) {
        return switch (column) {
            case FIRST_NAME -> "First name";
            case LAST_NAME -> "Last name";
            case NAME_PREFIX -> "Prefix, such as van";
            case SECOND_LAST_NAME -> "Second last name";
            case FULL_NAME -> "Full name";
            case USERNAME -> "Username";
            case EMAIL -> "Email";
            case ROLE -> "Role";
            case STATUS -> "Status";
            case ENABLED -> "Enabled";
        };
    }
}
