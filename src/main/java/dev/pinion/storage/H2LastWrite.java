package dev.pinion.storage;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.DSYNC;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/**
 * A version that the H2 file is known to have reached, kept beside it. A file that is cut short is a valid older
 * database, so only something outside it can tell that it has lost data.
 */
final class H2LastWrite {
    private final H2File database;
    private final Path file;

    H2LastWrite(H2File database) {
        this.database = database;
        file = database.folder().resolve("pinion.last-write");
    }

    boolean exists() {
        return Files.exists(file);
    }

    /** Zero if it is not known, as in the folder of an earlier release. */
    long read() throws IOException {
        String text = exists() ? Files.readString(file, ISO_8859_1).strip() : "";
        return text.matches("\\d{18}") ? Long.parseLong(text) : 0;
    }

    /** Needs no sync, since a mark that lags is still true. It is overwritten in place, which a full disk allows. */
    void advance(long version) throws IOException {
        Files.writeString(file, text(version), WRITE, CREATE);
    }

    /** May also go back. */
    void reset(long version) throws IOException {
        Files.writeString(file, text(version), WRITE, CREATE, DSYNC);
        PrivateFiles.restrict(file);
        database.giveToOwner(file);
    }

    void delete() throws IOException {
        Files.deleteIfExists(file);
    }

    private static String text(long version) {
        return String.format(Locale.ROOT, "%018d\n", version);
    }
}
