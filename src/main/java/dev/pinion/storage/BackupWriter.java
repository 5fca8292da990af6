package dev.pinion.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/** Writes out a database as it stood at one moment, a few rows at a time. Others go on writing to it meanwhile. */
public final class BackupWriter {
    private final Connection connection;
    private final JdbcClient jdbc;
    private final boolean h2;
    private final Writer out;

    private BackupWriter(Connection connection, boolean h2, Writer out) {
        this.connection = connection;
        jdbc = JdbcClient.create(new SingleConnectionDataSource(connection, true));
        this.h2 = h2;
        this.out = out;
    }

    /** The database is not upgraded first, so a newer release can back up what an older one left. */
    public static void write(Database database, Instant now, OutputStream destination)
            throws SQLException, IOException {
        try (Connection connection = database.unpooled().getConnection();
                var out = new BufferedWriter(new OutputStreamWriter(new GZIPOutputStream(destination), UTF_8))) {
            List<Table> tables = Table.allIn(connection);
            if (tables.isEmpty()) {
                throw new StorageException(database + " is empty, so there is nothing to back up.");
            }
            new BackupWriter(connection, database instanceof H2File, out).write(tables, now);
        }
    }

    private void write(List<Table> tables, Instant now) throws SQLException, IOException {
        if (h2) {
            // Otherwise H2 gathers a whole result before it gives the first row.
            jdbc.sql("set lazy_query_execution true").update();
        }
        // Under repeatable read, H2 would take each table's snapshot only on coming to it.
        connection.setTransactionIsolation(Connection.TRANSACTION_SERIALIZABLE);
        connection.setReadOnly(true);
        connection.setAutoCommit(false);
        line(new BackupFormat.Header(BackupFormat.NAME, Migrations.versionOf(jdbc), now));
        for (Table table : tables) {
            line(new BackupFormat.Section(table.name(), table.columnNames(), nextIds(table)));
            rows(table);
        }
        out.write(BackupFormat.END + "\n");
    }

    private Map<String, Long> nextIds(Table table) {
        return table.columns().stream()
                .filter(Table.Column::identity)
                .collect(Collectors.toMap(Table.Column::name, column -> nextId(table.name(), column.name())));
    }

    private long nextId(String table, String column) {
        if (h2) {
            return jdbc.sql("""
                    select identity_base from information_schema.columns
                    where table_schema = current_schema and table_name = upper(?) and column_name = upper(?)""").params(table, column).query(Long.class).single();
        }
        String sequence = jdbc.sql("select pg_get_serial_sequence(?, ?)")
                .params(table, column)
                .query(String.class)
                .single();
        // A sequence that has not been used since it was restarted has yet to give its last_value.
        return jdbc.sql("select last_value + cast(is_called as integer) from " + sequence)
                .query(Long.class)
                .single();
    }

    private void rows(Table table) throws SQLException, IOException {
        try (Statement query = connection.createStatement()) {
            query.setFetchSize(table.batch());
            ResultSet rows =
                    query.executeQuery("select " + String.join(", ", table.columnNames()) + " from " + table.name());
            while (rows.next()) {
                var cells = new ArrayList<@Nullable String>();
                for (Table.Column column : table.columns()) {
                    cells.add(column.type().read(rows, cells.size() + 1));
                }
                line(cells);
            }
        }
    }

    private void line(Object value) throws IOException {
        out.write(BackupFormat.JSON.writeValueAsString(value));
        out.write('\n');
    }
}
