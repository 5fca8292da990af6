package dev.pinion.ui.dashboard;

import static java.util.stream.Collectors.joining;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Tag;
import dev.pinion.classroom.SchoolClass;
import dev.pinion.report.ClassGrid;
import dev.pinion.report.GridCell;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.databind.json.JsonMapper;

/** The students-by-steps grid. The browser draws it from a few bytes a student, so a cell is no component. */
@Tag("pinion-progress-grid")
final class ProgressGrid extends Component {
    /** @param address of a cell, less its student */
    record Column(String title, String address) {}

    /** @param cells a digit for each step: its place in the statuses */
    record Row(long id, String name, String cells) {}

    record Kind(String key, String label) {}

    record Data(List<Kind> statuses, List<Column> steps, List<Row> rows) {}

    private final SchoolClass schoolClass;

    ProgressGrid(SchoolClass schoolClass) {
        this.schoolClass = schoolClass;
    }

    /** Nothing is sent if nothing has changed. */
    void show(ClassGrid grid) {
        var data = new Data(
                Stream.of(GridCell.Status.values())
                        .map(status -> new Kind(Formats.key(status), Formats.label(status)))
                        .toList(),
                grid.lesson().steps().stream()
                        .map(step ->
                                new Column(step.title(), StudentWorkView.address(schoolClass, grid.lesson(), step)))
                        .toList(),
                grid.rows().stream().map(ProgressGrid::row).toList());
        getElement().setProperty("json", JsonMapper.shared().writeValueAsString(data));
    }

    private static Row row(ClassGrid.Row row) {
        List<GridCell.Status> statuses = List.of(GridCell.Status.values());
        String cells = row.steps().stream()
                .map(step -> String.valueOf(statuses.indexOf(step.status())))
                .collect(joining());
        return new Row(row.student().id(), row.name() + (row.disabled() ? " (disabled)" : ""), cells);
    }
}
