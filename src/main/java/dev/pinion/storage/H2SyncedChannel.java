package dev.pinion.storage;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import org.h2.store.fs.FileBaseDefault;
import org.jspecify.annotations.Nullable;

/**
 * The H2 file, with each write on the disk before H2 goes on. So a commit that has returned survives a power cut, and
 * H2 reuses space only after what replaced it is safe.
 */
@SuppressWarnings(
        "UnsynchronizedOverridesSynchronized") // These share no position, and a read must not wait for a sync.
final class H2SyncedChannel extends FileBaseDefault {
    /** The most that a disk writes whole or not at all. */
    private static final int SECTOR = 512;

    private static final ThreadLocal<Runnable> BEFORE_WRITE = ThreadLocal.withInitial(() -> () -> {});

    private final FileChannel file;
    private volatile @Nullable IOException failure;

    H2SyncedChannel(FileChannel file) {
        this.file = file;
    }

    /** H2 takes a chunk and writes it in one call, and only its file sees where the one ends and the other begins. */
    static void notifyingOfWrites(Runnable listener, Runnable work) {
        BEFORE_WRITE.set(listener);
        try {
            work.run();
        } finally {
            BEFORE_WRITE.remove();
        }
    }

    /**
     * A chunk has no checksum: H2 takes it for whole if its first and last sectors match. A disk may store sectors in any
     * order, so the last one waits for the rest. The file's header, at position 0, has a checksum.
     */
    @Override
    public int write(ByteBuffer source, long position) throws IOException {
        BEFORE_WRITE.get().run();
        // A later chunk would refer to the one that was lost. After a failed sync, the system may even have dropped it.
        if (failure != null) {
            throw new IOException("An earlier write failed", failure);
        }
        int length = source.remaining();
        int body = position == 0 ? 0 : Math.max(0, length - SECTOR);
        try {
            writeAndSync(source.slice(source.position(), body), position);
            writeAndSync(source.slice(source.position() + body, length - body), position + body);
        } catch (IOException e) {
            failure = e;
            throw e;
        }
        source.position(source.limit());
        return length;
    }

    @Override
    public int read(ByteBuffer destination, long position) throws IOException {
        return file.read(destination, position);
    }

    @Override
    public long size() throws IOException {
        return file.size();
    }

    @Override
    protected void implTruncate(long size) throws IOException {
        file.truncate(size);
        file.force(false);
    }

    @Override
    public @Nullable FileLock tryLock(long position, long size, boolean shared) throws IOException {
        return file.tryLock(position, size, shared);
    }

    @Override
    protected void implCloseChannel() throws IOException {
        file.close();
    }

    private void writeAndSync(ByteBuffer bytes, long position) throws IOException {
        if (bytes.hasRemaining()) {
            while (bytes.hasRemaining()) {
                file.write(bytes, position + bytes.position());
            }
            file.force(false);
        }
    }
}
