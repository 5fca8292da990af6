package dev.pinion.storage;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.Map;
import org.h2.mvstore.DataUtils;
import org.h2.mvstore.MVMap;
import org.h2.mvstore.MVStore;
import org.h2.mvstore.MVStoreException;
import org.h2.mvstore.SingleFileStore;
import org.h2.mvstore.WriteBuffer;
import org.h2.mvstore.type.BasicDataType;

/**
 * Finds the last commit in an H2 file that nobody has open, and refuses a file that has lost any. H2 by itself follows a
 * few hints to the newest chunk, and opens an older state without a word if they fail, or an empty database.
 */
final class H2Recovery {
    /** Looks at every block for the newest version whose chunks are all there. */
    private static final class ScannedFile extends SingleFileStore {
        ScannedFile() {
            super(new HashMap<>());
        }

        /** H2's whole recovery mode would also read a missing page as an empty one. */
        @Override
        protected void readStoreHeader(boolean recoveryMode) {
            super.readStoreHeader(true);
        }
    }

    /** Lets a page be read, and its place in the tree be checked, without knowing what it holds. */
    private static final class Unread extends BasicDataType<Object> {
        @Override
        public int getMemory(Object value) {
            return 0;
        }

        @Override
        public void write(WriteBuffer buffer, Object value) {
            throw new UnsupportedOperationException();
        }

        @Override
        public Object read(ByteBuffer buffer) {
            return this;
        }

        @Override
        public Object[] createStorage(int size) {
            return new Object[size];
        }
    }

    private final H2File database;
    private final H2LastWrite lastWrite;

    H2Recovery(H2File database) {
        this.database = database;
        lastWrite = new H2LastWrite(database);
    }

    /** Also visits every page in use. It changes nothing. */
    void requireWhole() throws IOException {
        if (exists()) {
            MVStore store = openWhole(true);
            try {
                var unread = new Unread();
                for (String map : store.getMapNames()) {
                    store.openMap(map, new MVMap.Builder<>().keyType(unread).valueType(unread))
                            .keyIterator(null)
                            .forEachRemaining(key -> {});
                }
            } catch (RuntimeException unreadable) {
                throw database.lostData("is damaged");
            } finally {
                store.closeImmediately();
            }
        }
    }

    /** Leaves the file as after a clean shutdown, so that H2's hints are right. */
    void recover() throws IOException {
        if (!exists()) {
            return;
        }
        MVStore store = openWhole(false);
        try {
            // First, since the mark may be ahead of a copy that has been put back.
            lastWrite.reset(store.getCurrentVersion());
            // The write that was cut off may have overwritten dead chunks, and H2 distrusts a file that still lists
            // them.
            store.setRetentionTime(0);
            store.setVersionsToKeep(0);
            store.executeFilestoreOperation(store.getFileStore()::dropUnusedChunks);
            store.close();
        } finally {
            store.closeImmediately();
        }
    }

    private boolean exists() throws IOException {
        if (!Files.exists(database.file())) {
            if (lastWrite.exists()) {
                throw database.lostData("is missing");
            }
            return false;
        }
        if (Files.size(database.file()) == 0) {
            throw database.lostData("is empty");
        }
        return true;
    }

    private MVStore openWhole(boolean readOnly) throws IOException {
        long lastWritten = lastWrite.read();
        MVStore store = open(readOnly);
        Map<String, Object> header = store.getStoreHeader();
        long version = store.getCurrentVersion();
        // A whole file that was closed cleanly, but is behind the mark, is a copy that someone has put back on purpose.
        boolean closedCleanly = header.containsKey("clean");
        if (version == 0
                || version < DataUtils.readHexLong(header, "version", 0)
                || (version < lastWritten && !closedCleanly)) {
            store.closeImmediately();
            throw database.lostData("lacks its latest changes");
        }
        return store;
    }

    private MVStore open(boolean readOnly) throws IOException {
        var file = new ScannedFile();
        try {
            file.open(H2Paths.synced(database.file()), readOnly, null);
        } catch (MVStoreException unavailable) {
            throw new IOException(unavailable);
        }
        try {
            return new MVStore.Builder()
                    .adoptFileStore(file)
                    .autoCommitDisabled()
                    .open();
        } catch (MVStoreException unreadable) {
            throw database.lostData("is damaged");
        }
    }
}
