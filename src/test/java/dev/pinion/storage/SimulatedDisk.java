package dev.pinion.storage;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import org.h2.store.fs.FileBaseDefault;
import org.h2.store.fs.FilePath;
import org.h2.store.fs.retry.FilePathRetryOnInterrupt;

/** The disk under one H2 file. It can fill up, and can say what a power cut would leave. */
public final class SimulatedDisk implements AutoCloseable {
    private static final int SECTOR = 512;
    private static final Map<String, SimulatedDisk> DISKS = new ConcurrentHashMap<>();

    static {
        FilePath.register(new LowestLayer());
    }

    /** Takes the place of H2's own {@code retry:}, and passes other files through. */
    public static final class LowestLayer extends FilePathRetryOnInterrupt {
        @Override
        public FileChannel open(String mode) throws IOException {
            SimulatedDisk disk = DISKS.get(name);
            return disk == null ? super.open(mode) : disk.new Channel(super.open(mode));
        }
    }

    /** Without bytes, it is a truncation. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Write(int position, byte[] bytes) {}

    private final String name;
    private final List<Write> unsynced = new ArrayList<>();
    private byte[] synced;
    private int syncs;
    private volatile boolean full;
    private volatile Runnable beforeSync = () -> {};

    /** It takes effect when H2 next opens the file. */
    public SimulatedDisk(H2File database) throws IOException {
        synced = Files.readAllBytes(database.file());
        name = H2Paths.plain(database.file());
        DISKS.put(name, this);
    }

    /** A write then stores only its first half. */
    public void setFull(boolean full) {
        this.full = full;
    }

    /** The moments at which a power cut can do the most harm. */
    void beforeSync(Runnable listener) {
        beforeSync = listener;
    }

    synchronized int syncs() {
        return syncs;
    }

    /** Of what has not been synced, it keeps nothing, everything, some of the writes or some of the sectors. */
    synchronized void cutPower(Random random, Path image) throws IOException {
        byte[] left = synced.clone();
        double kept = List.of(0.0, 0.5, 0.9, 1.0).get(random.nextInt(4));
        boolean bySector = random.nextBoolean();
        for (Write write : unsynced) {
            int piece = bySector ? SECTOR : Integer.MAX_VALUE;
            if (write.bytes() == null) {
                left = random.nextDouble() < kept ? apply(left, write) : left;
                continue;
            }
            for (long from = 0; from < write.bytes().length; from += piece) {
                if (random.nextDouble() < kept) {
                    int to = (int) Math.min(write.bytes().length, from + piece);
                    left = apply(
                            left,
                            new Write(
                                    write.position() + (int) from, Arrays.copyOfRange(write.bytes(), (int) from, to)));
                }
            }
        }
        Files.write(image, left);
    }

    @Override
    public void close() {
        DISKS.remove(name);
    }

    private static byte[] apply(byte[] file, Write write) {
        if (write.bytes() == null) {
            return Arrays.copyOf(file, Math.min(file.length, write.position()));
        }
        int end = write.position() + write.bytes().length;
        byte[] after = end > file.length ? Arrays.copyOf(file, end) : file;
        System.arraycopy(write.bytes(), 0, after, write.position(), write.bytes().length);
        return after;
    }

    private synchronized void note(Write write) {
        unsynced.add(write);
    }

    private synchronized void sync() {
        unsynced.forEach(write -> synced = apply(synced, write));
        unsynced.clear();
        syncs++;
    }

    @SuppressWarnings("UnsynchronizedOverridesSynchronized") // These share no position.
    private final class Channel extends FileBaseDefault {
        private final FileChannel file;

        Channel(FileChannel file) {
            this.file = file;
        }

        @Override
        public int write(ByteBuffer source, long position) throws IOException {
            boolean fails = full;
            byte[] bytes = new byte[fails ? source.remaining() / 2 : source.remaining()];
            source.get(bytes);
            file.write(ByteBuffer.wrap(bytes), position);
            note(new Write((int) position, bytes));
            if (fails) {
                throw new IOException("No space left on device");
            }
            return bytes.length;
        }

        @Override
        protected void implTruncate(long size) throws IOException {
            file.truncate(size);
            note(new Write((int) size, null));
        }

        @Override
        public void force(boolean metaData) {
            beforeSync.run();
            sync();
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
        public FileLock tryLock(long position, long size, boolean shared) throws IOException {
            return file.tryLock(position, size, shared);
        }

        @Override
        protected void implCloseChannel() throws IOException {
            file.close();
        }
    }
}
