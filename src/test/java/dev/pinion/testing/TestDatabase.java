package dev.pinion.testing;

import com.zaxxer.hikari.HikariDataSource;
import dev.pinion.storage.Database;
import dev.pinion.storage.Migrations;
import java.util.UUID;
import javax.sql.DataSource;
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

    public JdbcClient jdbc() {
        return jdbc;
    }

    public TransactionTemplate transactions() {
        return transactions;
    }

    public int count(String table) {
        return jdbc.sql("select count(*) from " + table).query(Integer.class).single();
    }

    @Override
    public void close() {
        if (dataSource instanceof HikariDataSource pool) {
            pool.close();
        } else {
            jdbc.sql("shutdown").update();
        }
    }

    private static DataSource pool(Database database) {
        HikariDataSource pool = database.openPool();
        pool.setMinimumIdle(1);
        return pool;
    }

    private static DataSource inMemory() {
        var source = new DriverManagerDataSource("jdbc:h2:mem:" + UUID.randomUUID() + ";DB_CLOSE_DELAY=-1");
        Migrations.apply(source);
        return source;
    }
}
