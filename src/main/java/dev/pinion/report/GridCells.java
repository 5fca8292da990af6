package dev.pinion.report;

import java.time.Duration;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * The cells of a {@link ClassGrid}, which start as {@link GridCell#NOT_STARTED}. They are in arrays, because a large class
 * has hundreds of thousands.
 */
final class GridCells {
    private final int columns;
    private final GridCell.Status[] statuses;
    private final long[] activeMillis;
    private final Map<Integer, List<String>> troubles = new HashMap<>();

    GridCells(int rows, int columns) {
        this.columns = columns;
        statuses = new GridCell.Status[rows * columns];
        activeMillis = new long[statuses.length];
        Arrays.fill(statuses, GridCell.Status.NOT_STARTED);
    }

    void put(int row, int column, GridCell cell) {
        int index = row * columns + column;
        statuses[index] = cell.status();
        activeMillis[index] = cell.active().toMillis();
        if (cell.status() == GridCell.Status.STUCK) {
            troubles.put(index, cell.troubles());
        }
    }

    List<GridCell> row(int row) {
        return new AbstractList<>() {
            @Override
            public GridCell get(int column) {
                return cell(row * columns + Objects.checkIndex(column, columns));
            }

            @Override
            public int size() {
                return columns;
            }
        };
    }

    private GridCell cell(int index) {
        GridCell.Status status = statuses[index];
        return new GridCell(
                status,
                Duration.ofMillis(activeMillis[index]),
                status == GridCell.Status.STUCK ? troubles.getOrDefault(index, List.of()) : List.of());
    }
}
