package dev.pinion.storage;

import java.util.Arrays;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.MigrationInfo;
import org.flywaydb.core.api.MigrationState;
import org.flywaydb.core.api.MigrationVersion;
import org.springframework.jdbc.core.simple.JdbcClient;

/** The versions of the schema, which are Flyway's migrations in {@code db/migration}. */
public final class Migrations {
    static final String HISTORY = "flyway_schema_history";

    private Migrations() {}

    /** Brings a database up to this release's schema. One that a later release has used is refused. */
    public static void apply(DataSource database) {
        refusingNewer(database).migrate();
    }

    /** Whether {@link #apply} has anything to do. It refuses the same databases. */
    static boolean arePending(DataSource database) {
        Flyway flyway = refusingNewer(database);
        if (flyway.info().pending().length > 0) {
            return true;
        }
        flyway.validate();
        return false;
    }

    private static Flyway refusingNewer(DataSource database) {
        Flyway flyway = Flyway.configure().dataSource(database).load();
        if (Arrays.stream(flyway.info().all()).anyMatch(step -> step.getState() == MigrationState.FUTURE_SUCCESS)) {
            throw new StorageException(
                    "the database was upgraded by a newer Pinion. Use that release, or restore a backup from before.");
        }
        return flyway;
    }

    /** Gives an empty database the schema as it once was. False, and nothing done, for a version still to come. */
    static boolean applyUpTo(int version, DataSource empty) {
        var target = MigrationVersion.fromVersion(Integer.toString(version));
        MigrationInfo[] known =
                Flyway.configure().dataSource(empty).load().info().all();
        if (Arrays.stream(known).map(MigrationInfo::getVersion).noneMatch(target::equals)) {
            return false;
        }
        Flyway.configure().dataSource(empty).target(target).load().migrate();
        return true;
    }

    static int versionOf(JdbcClient database) {
        return database.sql("select max(cast(\"version\" as integer)) from \"" + HISTORY + "\" where \"success\"")
                .query(Integer.class)
                .single();
    }
}
