package dev.pinion.testing;

import com.zaxxer.hikari.HikariDataSource;
import dev.pinion.storage.Database;
import dev.pinion.storage.Migrations;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import javax.sql.DataSource;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DataSourceTransactionManager;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import org.springframework.transaction.support.TransactionTemplate;

/** A database with every migration applied, for testing services without starting the server. */
public final class TestDatabase implements AutoCloseable {
    private final DataSource dataSource;
    private final JdbcClient jdbc;
    private final TransactionTemplate transactions;

    /** An empty one: H2 in memory, or a real PostgreSQL under {@code -Dpinion.test.postgres=true}. */
    public TestDatabase() {
        this(Boolean.getBoolean("pinion.test.postgres") ? pool(TestPostgres.migrated()) : inMemory());
    }

    private TestDatabase(DataSource dataSource) {
        this.dataSource = dataSource;
        jdbc = JdbcClient.create(dataSource);
        transactions = new TransactionTemplate(new DataSourceTransactionManager(dataSource));
    }

    /** Opens it as the server would. */
    public static TestDatabase open(Database database) {
        database.upgrade();
        return new TestDatabase(pool(database));
    }

    /** Only for one that was {@linkplain #open opened}. */
    public HikariDataSource pool() {
        return (HikariDataSource) dataSource;
    }

    public JdbcClient jdbc() {
        return jdbc;
    }

    public TransactionTemplate transactions() {
        return transactions;
    }

    public int count(String table) {
        return jdbc.sql("select count(*) from " + table).query(Integer.class).single();
    }

    /** Every row of every table but Flyway's, in values that are equal whichever database they came from. */
    public Map<String, Set<List<Object>>> contents() {
        return jdbc.sql("""
                        select lower(table_name) from information_schema.tables
                        where table_schema = current_schema and table_name <> 'flyway_schema_history'""").query(String.class).list().stream()
                .collect(Collectors.toMap(
                        table -> table,
                        table -> jdbc.sql("select * from " + table)
                                .query((row, number) -> cells(row))
                                .set()));
    }

    @Override
    public void close() {
        if (dataSource instanceof HikariDataSource pool) {
            pool.close();
        } else {
            jdbc.sql("shutdown").update();
        }
    }

    private static List<Object> cells(ResultSet row) throws SQLException {
        var cells = new ArrayList<Object>();
        for (int column = 1; column <= row.getMetaData().getColumnCount(); column++) {
            cells.add(
                    switch (row.getObject(column)) {
                        case byte[] bytes -> HexFormat.of().formatHex(bytes);
                        case Timestamp time -> time.toInstant();
                        case OffsetDateTime time -> time.toInstant();
                        case null, default -> row.getObject(column);
                    });
        }
        return cells;
    }

    private static DataSource pool(Database database) {
        HikariDataSource pool = database.openPool();
        pool.setMinimumIdle(1);
        return pool;
    }

    private static DataSource inMemory() {
        var source = emptyInMemory();
        new JdbcTemplate(source).execute(Schema.SCRIPT);
        return source;
    }

    private static DataSource emptyInMemory() {
        return new DriverManagerDataSource("jdbc:h2:mem:" + UUID.randomUUID() + ";DB_CLOSE_DELAY=-1");
    }

    /** The migrations run once in each JVM, and every test gets a copy of what they made. */
    private static final class Schema {
        static final String SCRIPT = dump();

        private static String dump() {
            DataSource source = emptyInMemory();
            Migrations.apply(source);
            return String.join(
                    "\n",
                    new JdbcTemplate(source)
                            .queryForList("script nopasswords nosettings", String.class).stream()
                                    .filter(statement -> !statement.startsWith("CREATE USER"))
                                    .toList());
        }
    }
}
