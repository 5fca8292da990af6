package dev.pinion.storage;

import com.zaxxer.hikari.util.DriverDataSource;
import java.io.IOException;
import java.sql.SQLException;
import java.util.Map;
import java.util.Properties;
import javax.sql.DataSource;
import org.flywaydb.core.api.FlywayException;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DataSourceTransactionManager;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;
import org.springframework.transaction.support.TransactionTemplate;

/** A PostgreSQL database, which several servers may share. */
public final class Postgres implements Database {
    /** Held by whoever is preparing the database. Closing it lets the next one in. */
    public interface Turn extends AutoCloseable {
        @Override
        void close();
    }

    /** The letters of "pinion". */
    private static final long TURN_LOCK = 0x70696e696f6eL;

    private static final String SCRATCH = "pinion_restoring";

    /** Without what an extension has put there, as monitoring often does in every new database. */
    private static final String TABLES = """
            select relname from pg_class join pg_namespace on pg_namespace.oid = relnamespace
            where nspname = ? and relkind in ('r', 'p', 'v', 'm', 'f') and pg_class.oid not in (
                select objid from pg_depend where classid = cast('pg_class' as regclass) and deptype = 'e')""";

    private final PostgresUrl url;

    private Postgres(PostgresUrl url) {
        this.url = url;
    }

    /** The environment may give the user and the password that the URL leaves out */
    public static Postgres at(String url, Map<String, String> environment) {
        return new Postgres(PostgresUrl.parse(url, environment));
    }

    @Override
    public DataSource unpooled() {
        return source(url.properties());
    }

    @Override
    public void upgrade() {
        try {
            Migrations.apply(unpooled());
        } catch (FlywayException e) {
            throw new StorageException("cannot open " + this + " (" + FailureText.of(e) + ").", e);
        }
    }

    /** Waits until no other server is starting on this database, and nobody is restoring into it. */
    public Turn awaitTurn() {
        try {
            var session = new SingleConnectionDataSource(unpooled().getConnection(), true);
            JdbcClient.create(session)
                    .sql("select pg_advisory_lock(?)")
                    .param(TURN_LOCK)
                    .query()
                    .listOfRows();
            return session::close;
        } catch (SQLException e) {
            throw unreachable(e);
        }
    }

    /** It is built in a schema of its own, whose tables one transaction then moves into place. */
    @Override
    public void create(Filling filling) throws SQLException, IOException {
        try (var unused = awaitTurn();
                var session = new SingleConnectionDataSource(unpooled().getConnection(), true)) {
            JdbcClient jdbc = JdbcClient.create(session);
            String home =
                    jdbc.sql("select current_schema()").query(String.class).single();
            if (!jdbc.sql(TABLES).param(home).query().listOfRows().isEmpty()) {
                throw new StorageException(
                        this + " is not empty. Restore into a new database, before any server has used it.");
            }
            String dropScratch = "drop schema if exists " + SCRATCH + " cascade";
            jdbc.sql(dropScratch).update();
            try {
                jdbc.sql("create schema " + SCRATCH).update();
                Properties inScratch = url.properties();
                inScratch.setProperty("currentSchema", SCRATCH);
                filling.fill(source(inScratch));
                new TransactionTemplate(new DataSourceTransactionManager(session))
                        .executeWithoutResult(transaction -> moveScratchTo(home, jdbc));
            } finally {
                jdbc.sql(dropScratch).update();
            }
        }
    }

    @Override
    public String toString() {
        return "the PostgreSQL database " + url;
    }

    private DataSource source(Properties properties) {
        return new InterceptedDataSource(
                new DriverDataSource(url.address(), null, properties, null, null), connection -> Postgres::withoutNul);
    }

    /** PostgreSQL refuses a NUL character anywhere in text, even in what is only searched for. */
    private static @Nullable Object withoutNul(InterceptedDataSource.Call call) throws Throwable {
        for (int i = 0; i < call.arguments.length; i++) {
            if (call.arguments[i] instanceof String text) {
                call.arguments[i] = text.replace('\0', '\uFFFD');
            }
        }
        return call.proceed();
    }

    private StorageException unreachable(SQLException failure) {
        return new StorageException(
                "cannot reach %s (%s). Check that it is running, and --database, %s and %s."
                        .formatted(this, FailureText.of(failure), PostgresUrl.USER, PostgresUrl.PASSWORD),
                failure);
    }

    private static void moveScratchTo(String home, JdbcClient jdbc) {
        for (String table : jdbc.sql(TABLES).param(SCRATCH).query(String.class).list()) {
            jdbc.sql("alter table %s.%s set schema \"%s\"".formatted(SCRATCH, table, home))
                    .update();
        }
        // Without a cascade this fails if anything was left behind, such as a function.
        jdbc.sql("drop schema " + SCRATCH).update();
    }
}
