package dev.pinion.storage;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A backup of the H2 database for each day on which the server runs, in the data folder. It touches no other file there. */
public final class DailyBackups {
    public static final String FOLDER = "backups";

    private static final Logger LOG = LoggerFactory.getLogger(DailyBackups.class);
    private static final Pattern NAME = Pattern.compile("daily-\\d{4}-\\d\\d-\\d\\d\\.jsonl\\.gz");

    public record Backup(Path file, Instant made, long bytes) {}

    private final H2File database;
    private final Path folder;
    private final int days;
    private final Clock clock;
    private volatile @Nullable String failure;

    /** Keeps each for so many days. With 0, none is made and none deleted. */
    public DailyBackups(H2File database, int days, Clock clock) {
        this.database = database;
        this.days = days;
        this.clock = clock;
        folder = database.folder().resolve(FOLDER);
    }

    static Optional<Backup> latestIn(Path dataFolder) {
        return allIn(dataFolder.resolve(FOLDER)).stream().max(Comparator.comparing(Backup::file));
    }

    public int days() {
        return days;
    }

    public Optional<Backup> latest() {
        return latestIn(database.folder());
    }

    /** Why today's could not be made, until it has been. */
    public Optional<String> failure() {
        return Optional.ofNullable(failure);
    }

    /** Makes today's unless it is there. Only then do old ones go, so there is always one. */
    public synchronized void update() {
        if (days == 0) {
            return;
        }
        LocalDate today = LocalDate.now(clock);
        try {
            if (!Files.exists(fileOf(today))) {
                make(fileOf(today));
            }
            deleteBefore(today.minusDays(days - 1L));
            failure = null;
        } catch (IOException | SQLException | RuntimeException e) {
            String reason = FailureText.of(e);
            if (!reason.equals(failure)) {
                LOG.error("Could not make today's backup in {} ({})", folder, reason);
            }
            failure = reason;
        }
    }

    private void make(Path file) throws IOException, SQLException {
        PrivateFiles.restrict(Files.createDirectories(folder));
        try (var leftOver = Files.newDirectoryStream(folder, "daily-*" + BackupFile.PARTIAL)) {
            for (Path partial : leftOver) {
                Files.delete(partial);
            }
        }
        // A backup is smaller than its database. It must not be what fills the disk, and so stops the school.
        if (Files.getFileStore(folder).getUsableSpace() < 2 * Files.size(database.file())) {
            throw new IOException("the disk is nearly full");
        }
        BackupFile.save(file, out -> BackupWriter.write(database, clock.instant(), out));
    }

    private void deleteBefore(LocalDate oldestKept) throws IOException {
        for (Backup backup : allIn(folder)) {
            if (backup.file().compareTo(fileOf(oldestKept)) < 0) {
                Files.delete(backup.file());
            }
        }
    }

    private Path fileOf(LocalDate day) {
        return folder.resolve("daily-" + day + ".jsonl.gz");
    }

    private static List<Backup> allIn(Path folder) {
        File[] files =
                folder.toFile().listFiles((parent, name) -> NAME.matcher(name).matches());
        return Stream.of(Objects.requireNonNullElse(files, new File[0]))
                .map(file -> new Backup(file.toPath(), Instant.ofEpochMilli(file.lastModified()), file.length()))
                .toList();
    }
}
