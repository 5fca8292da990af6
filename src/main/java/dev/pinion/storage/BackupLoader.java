package dev.pinion.storage;

import java.io.IOException;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.DateTimeException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Puts a backup's rows into empty tables, a few at a time. Every name in its SQL comes from the schema, not the file. */
final class BackupLoader {
    private final BackupReader reader;
    private final Connection connection;

    BackupLoader(BackupReader reader, Connection connection) {
        this.reader = reader;
        this.connection = connection;
    }

    void load() throws SQLException, IOException {
        var unfilled = new TreeMap<String, Table>();
        Table.allIn(connection).forEach(table -> unfilled.put(table.name(), table));
        connection.setAutoCommit(false);
        for (var next = reader.section(); next.isPresent(); next = reader.section()) {
            BackupFormat.Section section = next.get();
            Table table = unfilled.remove(section.table());
            if (table == null || !table.columnNames().equals(section.columns())) {
                throw reader.damaged("its table " + section.table() + " does not fit the schema that it names");
            }
            insertRows(table);
            restartIds(table, section.next());
            connection.commit();
        }
        if (!unfilled.isEmpty()) {
            throw reader.damaged("it lacks the table " + unfilled.firstKey());
        }
    }

    private void insertRows(Table table) throws SQLException, IOException {
        String sql = "insert into %s (%s) values (%s)"
                .formatted(
                        table.name(),
                        String.join(", ", table.columnNames()),
                        String.join(", ", Collections.nCopies(table.columns().size(), "?")));
        try (PreparedStatement insert = connection.prepareStatement(sql)) {
            while (reader.hasRow()) {
                for (int held = 0; held < table.batch() && reader.hasRow(); held++) {
                    addToBatch(insert, table, reader.row());
                }
                insert.executeBatch();
                connection.commit();
            }
        }
    }

    private void addToBatch(PreparedStatement insert, Table table, List<@Nullable String> row) throws SQLException {
        if (row.size() != table.columns().size()) {
            throw reader.damaged("a row of " + table.name() + " has the wrong number of values");
        }
        for (int i = 0; i < row.size(); i++) {
            String text = row.get(i);
            Table.Column column = table.columns().get(i);
            try {
                insert.setObject(i + 1, text == null ? null : column.type().parse(text));
            } catch (IllegalArgumentException | DateTimeException e) {
                throw reader.damaged("a value of " + table.name() + "." + column.name() + " cannot be read");
            }
        }
        insert.addBatch();
    }

    private void restartIds(Table table, Map<String, Long> next) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            for (String column : table.columnNames()) {
                if (next.containsKey(column)) {
                    statement.execute("alter table " + table.name() + " alter column " + column + " restart with "
                            + next.get(column));
                }
            }
        }
    }
}
