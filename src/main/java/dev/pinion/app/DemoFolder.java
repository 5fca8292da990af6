package dev.pinion.app;

import dev.pinion.demo.DemoSchool;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.SecureRandom;
import java.util.HexFormat;

/**
 * Keeps the demo and real data apart. A file named {@code demo} marks a data folder as the demo's before anything else
 * is written there. It is empty until the school is complete, and then holds the school's password.
 */
final class DemoFolder {
    private static final int PASSWORD_BYTES = 6;

    private final Path folder;
    private final Path mark;

    DemoFolder(Path folder) {
        this.folder = folder.toAbsolutePath().normalize();
        mark = this.folder.resolve("demo");
    }

    /** Comes before anything is written to the folder. */
    void requireKind(boolean demo) throws StartupException {
        boolean marked = Files.isRegularFile(mark);
        if (marked && !demo) {
            throw new StartupException(
                    folder + " holds the demo's made-up school. Add --demo, or choose another folder with --data.");
        }
        if (!marked && demo && Files.exists(new DataFolder(folder).database())) {
            throw new StartupException(
                    folder + " holds real data, which the demo will not touch. Choose another folder with --data.");
        }
    }

    /** Whether the school there was finished, and so is worth keeping. */
    boolean isComplete() {
        return mark.toFile().length() > 0;
    }

    /** Marks the folder, and throws away a school that was stopped half made. */
    void claim() throws IOException {
        if (!Files.exists(mark)) {
            Files.createFile(mark);
        }
        if (!isComplete()) {
            new DataFolder(folder).deleteDatabase();
        }
    }

    /** Makes up the school unless that has been done, and returns its password. */
    String populate(DemoSchool school) throws IOException {
        if (!isComplete()) {
            // Drawn and not fixed, because a demo may be served to a whole network.
            byte[] bytes = new byte[PASSWORD_BYTES];
            new SecureRandom().nextBytes(bytes);
            String password = HexFormat.of().formatHex(bytes);
            school.populate(password);
            // By way of a temporary file, which only its owner can read.
            Path written = Files.writeString(Files.createTempFile(folder, "demo", ".tmp"), password);
            Files.move(written, mark, StandardCopyOption.ATOMIC_MOVE);
        }
        return Files.readString(mark).strip();
    }
}
