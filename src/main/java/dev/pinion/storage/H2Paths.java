package dev.pinion.storage;

import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.h2.engine.Constants;
import org.h2.store.fs.FilePath;
import org.h2.store.fs.FilePathWrapper;

/** The layers of file system through which H2 reaches its file. H2 makes them by reflection, and so they are public. */
public final class H2Paths {
    static {
        FilePath.register(new Synced());
        FilePath.register(new Recovered());
    }

    /** See {@link H2SyncedChannel}. */
    public static final class Synced extends FilePathWrapper {
        /** Weak, since H2 drops a channel without closing it if memory runs out while it opens the file. */
        private static final Map<String, WeakReference<FileChannel>> OPENED = new HashMap<>();

        @Override
        public String getScheme() {
            return "synced";
        }

        @Override
        public FileChannel open(String mode) throws IOException {
            if (!isDatabase(this)) {
                return super.open(mode);
            }
            synchronized (OPENED) {
                var earlier =
                        OPENED.getOrDefault(name, new WeakReference<>(null)).get();
                // H2 tries this after a failure. Closing the second handle would take the lock from the first.
                if (earlier != null && earlier.isOpen()) {
                    throw new IOException("the file is still open from before");
                }
                var channel = new H2SyncedChannel(super.open(mode));
                OPENED.put(name, new WeakReference<>(channel));
                return channel;
            }
        }
    }

    /** H2 opens the file whenever a connection finds it closed, so this is the one place that comes before every use. */
    public static final class Recovered extends FilePathWrapper {
        @Override
        public String getScheme() {
            return "recovered";
        }

        @Override
        public FileChannel open(String mode) throws IOException {
            if (isDatabase(this) && !mode.equals("r")) {
                Path file = Path.of(name.substring(recovered(Path.of("")).length()));
                new H2Recovery(new H2File(file.resolve(".."))).recover();
            }
            return super.open(mode);
        }
    }

    private H2Paths() {}

    /** Without H2's own {@code retry:}, one interrupted thread closes the database for everyone. */
    static String plain(Path path) {
        return "retry:" + path;
    }

    static String synced(Path path) {
        return "synced:" + plain(path);
    }

    static String recovered(Path path) {
        return "recovered:" + synced(path);
    }

    /** H2's temporary files take the same layers, and need neither. */
    private static boolean isDatabase(FilePath path) {
        return path.name.endsWith(Constants.SUFFIX_MV_FILE);
    }
}
