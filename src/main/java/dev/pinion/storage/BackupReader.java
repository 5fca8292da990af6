package dev.pinion.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;

/** Reads a backup line by line. Whatever is wrong with it is a {@link StorageException}. */
final class BackupReader implements Closeable {
    private static final String OPENING = "{\"format\":\"";

    private final Path file;
    private final BufferedReader lines;
    private String line = "";
    private long number;

    BackupReader(Path file) throws IOException {
        this.file = file;
        InputStream bytes = Files.newInputStream(file);
        try {
            lines = new BufferedReader(new InputStreamReader(new GZIPInputStream(bytes), UTF_8));
        } catch (ZipException | EOFException e) {
            bytes.close();
            throw notABackup();
        }
    }

    BackupFormat.Header header() throws IOException {
        advance();
        if (!line.startsWith(OPENING + BackupFormat.FAMILY)) {
            throw notABackup();
        }
        if (!line.startsWith(OPENING + BackupFormat.NAME + '"')) {
            throw tooNew();
        }
        return take(BackupFormat.Header.class);
    }

    /** Empty at the end, which is also where gzip compares its checksum. */
    Optional<BackupFormat.Section> section() throws IOException {
        if (!line.equals(BackupFormat.END)) {
            return Optional.of(take(BackupFormat.Section.class));
        }
        if (readLine() != null) {
            throw damaged("it goes on after its end");
        }
        return Optional.empty();
    }

    boolean hasRow() {
        return line.startsWith("[");
    }

    List<@Nullable String> row() throws IOException {
        return Arrays.<@Nullable String>asList(take(String[].class));
    }

    StorageException tooNew() {
        return new StorageException(file + " was made by a newer Pinion. Restore it with that release or a later one.");
    }

    StorageException damaged(String how) {
        return new StorageException(file + " is damaged: " + how + ".");
    }

    @Override
    public void close() throws IOException {
        lines.close();
    }

    private StorageException notABackup() {
        return new StorageException(file + " is not a Pinion backup.");
    }

    private <T> T take(Class<T> type) throws IOException {
        try {
            T value = BackupFormat.JSON.readValue(line, type);
            if (value == null) {
                throw unreadable();
            }
            advance();
            return value;
        } catch (JacksonException e) {
            throw unreadable();
        }
    }

    private StorageException unreadable() {
        return damaged("line " + number + " cannot be read");
    }

    private void advance() throws IOException {
        String next = readLine();
        if (next == null) {
            throw damaged("it is cut short");
        }
        line = next;
        number++;
    }

    private @Nullable String readLine() throws IOException {
        try {
            return lines.readLine();
        } catch (EOFException e) {
            throw damaged("it is cut short");
        } catch (ZipException e) {
            throw damaged("it has changed since it was written");
        }
    }
}
