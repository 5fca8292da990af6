package dev.pinion.storage;

import com.zaxxer.hikari.util.DriverDataSource;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileOwnerAttributeView;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Properties;
import javax.sql.DataSource;
import org.flywaydb.core.api.FlywayException;
import org.springframework.util.FileSystemUtils;

/** The default database: one file in the data folder, which one process at a time can open. */
public record H2File(Path folder) implements Database {
    /** How the name of a folder begins in which a database is built. */
    public static final String SCRATCH = "restoring";

    private static final String NAME = "pinion";
    private static final long LEAST_ROOM = 1 << 20;

    /** Storing one attempt takes more statements than the eight that H2 keeps parsed. {@link H2Upkeep} does the compacting. */
    private static final String SETTINGS = "QUERY_CACHE_SIZE=128;MAX_COMPACT_TIME=0;" + H2Connection.SETTINGS;

    public H2File {
        folder = folder.toAbsolutePath().normalize();
    }

    public Path file() {
        return folder.resolve(NAME + ".mv.db");
    }

    /** The database closes with its last connection, and so after the last request. */
    @Override
    public DataSource unpooled() {
        return new InterceptedDataSource(source(H2Paths.recovered(folder.resolve(NAME)), SETTINGS), H2Connection::new);
    }

    /** Throws a {@link StorageException} if the file has lost data. It changes nothing, and nobody may have the file open. */
    public void requireWhole() throws IOException {
        new H2Recovery(this).requireWhole();
    }

    /** The refusal, for what is wrong with the file, such as "is missing". */
    public StorageException lostData(String fault) {
        String backup = DailyBackups.latestIn(folder)
                .map(latest -> "Restore the latest daily backup into a new folder: pinion restore " + latest.file())
                .orElse("Restore a backup into a new folder: pinion restore FILE");
        return new StorageException(
                "%s has lost data (%s %s), and was left as it is. %s --data NEW. For an empty school, choose another folder with --data."
                        .formatted(this, file().getFileName(), fault, backup));
    }

    /** Leaves the folder as one that has never held a database. */
    public void delete() throws IOException {
        new H2LastWrite(this).delete();
        Files.deleteIfExists(file());
    }

    @Override
    public void create(Filling filling) throws SQLException, IOException {
        if (Files.exists(file())) {
            throw new StorageException(this + " exists already. Move it away, or choose another folder with --data.");
        }
        buildAside(scratch -> {}, filling, built -> PrivateFiles.moveIntoPlace(built, file()));
    }

    /** H2 cannot roll back a change to a table's shape, so an upgrade that was cut off would leave a schema half made. */
    @Override
    public void upgrade() {
        try {
            if (!Files.exists(file())) {
                requireWhole();
                Files.createDirectories(folder);
                create(Migrations::apply);
            } else if (isOutOfDate()) {
                upgradeCopy();
            }
        } catch (SQLException | IOException | FlywayException e) {
            throw new StorageException("cannot open " + this + " (" + FailureText.of(e) + ").", e);
        }
    }

    @Override
    public String toString() {
        return "the database in " + folder;
    }

    /** So that a command which root runs leaves no file that the server's user cannot open. Only root can do this. */
    void giveToOwner(Path made) throws IOException {
        var owner = Files.getOwner(Files.exists(file()) ? file() : folder);
        if (System.getProperty("user.name").equals("root")) {
            try {
                Files.getFileAttributeView(made, FileOwnerAttributeView.class, LinkOption.NOFOLLOW_LINKS)
                        .setOwner(owner);
            } catch (FileSystemException expected) {
                // This file system has one owner for everything.
            }
        }
    }

    /** Whether the disk has too little room left for the file to grow. */
    public boolean isDiskFull() {
        return folder.toFile().getUsableSpace() < LEAST_ROOM;
    }

    private boolean isOutOfDate() throws SQLException {
        DataSource source = unpooled();
        try (Connection unusedButKeepsItOpen = source.getConnection()) {
            return Migrations.arePending(source);
        }
    }

    /** The lock keeps others from using the file that is about to be replaced. Closing a second handle would drop it. */
    private void upgradeCopy() throws SQLException, IOException {
        try (FileChannel original = FileChannel.open(file(), StandardOpenOption.READ, StandardOpenOption.WRITE)) {
            if (original.tryLock() == null) {
                throw new IOException("another process is using it");
            }
            buildAside(scratch -> Files.copy(Channels.newInputStream(original), scratch), Migrations::apply, built -> {
                // Windows replaces no file that is open, which there does the lock's work.
                if (!PrivateFiles.isPosix(built)) {
                    original.close();
                }
                PrivateFiles.moveIntoPlace(built, file(), StandardCopyOption.ATOMIC_MOVE);
            });
        }
    }

    private interface FileStep {
        void doWith(Path scratch) throws IOException;
    }

    /** It is built in a folder of its own, without a sync for each statement, and moved into place once it is complete. */
    private void buildAside(FileStep start, Filling filling, FileStep finish) throws SQLException, IOException {
        var scratch = new H2File(Files.createTempDirectory(folder, SCRATCH));
        try {
            start.doWith(scratch.file());
            DataSource source = source(H2Paths.plain(scratch.folder().resolve(NAME)), "WRITE_DELAY=1000");
            try (Connection keepsItOpen = source.getConnection();
                    Statement statement = keepsItOpen.createStatement()) {
                filling.fill(source);
                // A shutdown would not report a write that fails, as on a full disk.
                statement.execute("checkpoint sync");
                statement.execute("shutdown compact");
            }
            scratch.requireWhole();
            giveToOwner(scratch.file());
            finish.doWith(scratch.file());
        } finally {
            FileSystemUtils.deleteRecursively(scratch.folder());
        }
    }

    /** H2's own log would be one more file with students' data in it. */
    private static DataSource source(String path, String settings) {
        String url = "jdbc:h2:" + path + ";DB_CLOSE_ON_EXIT=FALSE;TRACE_LEVEL_FILE=0;" + settings;
        return new DriverDataSource(url, null, new Properties(), "sa", "");
    }
}
