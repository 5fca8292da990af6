package dev.pinion.cli;

import dev.pinion.storage.Database;
import dev.pinion.storage.H2File;
import dev.pinion.storage.Postgres;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where a command other than {@code serve} finds the database. */
final class DataOptions {
    static final String DATABASE_HELP = "PostgreSQL in place of H2, as postgresql://user@host:5432/name."
            + " PINION_DATABASE_USER and PINION_DATABASE_PASSWORD are read.";

    @Option(names = "--data", paramLabel = "DIR", description = "Where the H2 database is. Default: ${DEFAULT-VALUE}.")
    private Path data = Path.of("pinion-data");

    @Option(names = "--database", paramLabel = "URL", description = DATABASE_HELP)
    private @Nullable String url;

    static Database choose(Path data, @Nullable String url) {
        return url == null ? new H2File(data) : Postgres.at(url, System.getenv());
    }

    Database database() {
        return choose(data, url);
    }
}
