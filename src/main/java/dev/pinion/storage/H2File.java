package dev.pinion.storage;

import com.zaxxer.hikari.util.DriverDataSource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Properties;
import javax.sql.DataSource;
import org.springframework.util.FileSystemUtils;

/** The default database: one file in the data folder, which one process at a time can open. */
public record H2File(Path folder) implements Database {
    private static final String NAME = "pinion";

    public H2File {
        folder = folder.toAbsolutePath().normalize();
    }

    public Path file() {
        return folder.resolve(NAME + ".mv.db");
    }

    /**
     * With {@code file:} in place of {@code retry:}, one interrupted thread closes the database for everyone. Without
     * {@code WRITE_DELAY=0}, a killed process loses commits. The database closes with its last connection, and so
     * after the last request. Storing one attempt takes more statements than the eight that H2 keeps parsed by default.
     */
    @Override
    public DataSource unpooled() {
        return source("WRITE_DELAY=0;QUERY_CACHE_SIZE=128");
    }

    /** It is built in a folder of its own, and moved into place once it is complete. */
    @Override
    public void create(Filling filling) throws SQLException, IOException {
        if (Files.exists(file())) {
            throw new StorageException(this + " exists already. Move it away, or choose another folder with --data.");
        }
        var scratch = new H2File(Files.createTempDirectory(folder, "restoring"));
        try {
            DataSource source = scratch.source("WRITE_DELAY=1000");
            try (Connection keepsItOpen = source.getConnection();
                    Statement statement = keepsItOpen.createStatement()) {
                filling.fill(source);
                statement.execute("shutdown compact");
            }
            Files.move(scratch.file(), file());
        } finally {
            FileSystemUtils.deleteRecursively(scratch.folder());
        }
    }

    @Override
    public String toString() {
        return "the database in " + folder;
    }

    private DataSource source(String setting) {
        String url = "jdbc:h2:retry:" + folder.resolve(NAME) + ";DB_CLOSE_ON_EXIT=FALSE;" + setting;
        return new DriverDataSource(url, null, new Properties(), "sa", "");
    }
}
