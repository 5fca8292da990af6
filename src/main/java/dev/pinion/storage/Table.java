package dev.pinion.storage;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/** A table as the database itself describes it, so that a backup cannot leave out a new one. Names are in lower case. */
record Table(String name, List<Column> columns) {
    record Column(String name, ColumnType type, boolean identity) {}

    /** Each comes after those that it refers to. */
    static List<Table> allIn(Connection connection) throws SQLException {
        JdbcClient jdbc = JdbcClient.create(new SingleConnectionDataSource(connection, true));
        var waiting = new LinkedHashMap<String, Set<String>>();
        for (String name : jdbc.sql("""
                        select table_name from information_schema.tables
                        where table_schema = current_schema and table_type = 'BASE TABLE' and table_name <> ?
                        order by table_name""")
                .param(Migrations.HISTORY)
                .query((row, number) -> row.getString(1))
                .list()) {
            waiting.put(name, parentsOf(name, connection));
        }
        var tables = new ArrayList<Table>();
        while (!waiting.isEmpty()) {
            String next = waiting.entrySet().stream()
                    .filter(table -> Collections.disjoint(table.getValue(), waiting.keySet()))
                    .findFirst()
                    .orElseThrow(() -> new IllegalStateException("Tables refer to each other: " + waiting.keySet()))
                    .getKey();
            waiting.remove(next);
            tables.add(new Table(next.toLowerCase(Locale.ROOT), columnsOf(next, jdbc)));
        }
        return tables;
    }

    List<String> columnNames() {
        return columns.stream().map(Column::name).toList();
    }

    /** How many rows to hold at once. A row with an image in it may weigh megabytes. */
    int batch() {
        return columns.stream().anyMatch(column -> column.type() == ColumnType.BYTES) ? 4 : 200;
    }

    private static Set<String> parentsOf(String table, Connection connection) throws SQLException {
        var parents = new HashSet<String>();
        try (ResultSet keys = connection.getMetaData().getImportedKeys(null, connection.getSchema(), table)) {
            while (keys.next()) {
                parents.add(keys.getString("PKTABLE_NAME"));
            }
        }
        return parents;
    }

    private static List<Column> columnsOf(String table, JdbcClient jdbc) {
        return jdbc.sql("""
                        select lower(column_name), lower(data_type), is_identity from information_schema.columns
                        where table_schema = current_schema and table_name = ? and is_generated = 'NEVER'
                        order by ordinal_position""")
                .param(table)
                .query((row, number) -> new Column(
                        row.getString(1), ColumnType.named(row.getString(2)), "YES".equals(row.getString(3))))
                .list();
    }
}
