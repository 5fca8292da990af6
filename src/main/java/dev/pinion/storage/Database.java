package dev.pinion.storage;

import com.zaxxer.hikari.HikariDataSource;
import java.io.IOException;
import java.sql.SQLException;
import java.time.Duration;
import javax.sql.DataSource;

/** Where the data is kept. {@code toString} names the place for a message, and holds no password. */
public sealed interface Database permits H2File, Postgres {
    /** Writes a whole database, tables and rows, into an empty one. */
    interface Filling {
        void fill(DataSource empty) throws SQLException, IOException;
    }

    /** Makes a new connection each time. */
    DataSource unpooled();

    /** Brings the database into being whole, or leaves it as it was. One that holds anything is refused. */
    void create(Filling filling) throws SQLException, IOException;

    /** Brings it up to this release's schema, from nothing if need be. A migration that is cut off leaves no trace. */
    void upgrade();

    /** The caller closes it. */
    default HikariDataSource openPool() {
        var pool = new HikariDataSource();
        pool.setPoolName("pinion");
        pool.setDataSource(unpooled());
        // A student whose work cannot be stored should hear of it soon.
        pool.setConnectionTimeout(Duration.ofSeconds(10).toMillis());
        return pool;
    }
}
