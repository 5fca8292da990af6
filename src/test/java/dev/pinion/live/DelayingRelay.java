package dev.pinion.live;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.util.Arrays;
import java.util.Random;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;

/** A slow network on loopback. It holds back whatever passes either way, and keeps it in order as TCP does. */
final class DelayingRelay implements AutoCloseable {
    private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();

    private final ServerSocket entrance = new ServerSocket(0, 0, LOOPBACK);
    private final Random dice = new Random(1);
    private final int target;
    private final Duration delay;
    private final Duration jitter;
    private volatile boolean down;

    /** Each piece takes the delay, give or take up to the jitter. */
    DelayingRelay(int target, Duration delay, Duration jitter) throws IOException {
        this.target = target;
        this.delay = delay;
        this.jitter = jitter;
        Thread.startVirtualThread(() -> untilClosed(this::accept));
    }

    String url(String path) {
        return "http://127.0.0.1:" + entrance.getLocalPort() + path;
    }

    /** While it is down, a connection that tries to carry anything goes dead for good, and neither end is told. */
    void setDown(boolean down) {
        this.down = down;
    }

    @Override
    public void close() throws IOException {
        entrance.close();
    }

    private void accept() throws IOException {
        while (true) {
            Socket near = entrance.accept();
            var far = new Socket(LOOPBACK, target);
            var dead = new AtomicBoolean();
            Thread.startVirtualThread(() -> untilClosed(() -> carry(near, far, dead)));
            Thread.startVirtualThread(() -> untilClosed(() -> carry(far, near, dead)));
        }
    }

    private void carry(Socket from, Socket to, AtomicBoolean dead) throws IOException {
        to.setTcpNoDelay(true);
        InputStream in = from.getInputStream();
        try (OutputStream out = to.getOutputStream();
                ExecutorService inOrder =
                        Executors.newSingleThreadExecutor(Thread.ofVirtual().factory())) {
            byte[] buffer = new byte[65_536];
            for (int length = in.read(buffer); length >= 0; length = in.read(buffer)) {
                if (down || dead.get()) {
                    dead.set(true);
                    continue;
                }
                byte[] piece = Arrays.copyOf(buffer, length);
                long due = System.nanoTime() + delay.toNanos() + dice.nextLong(-jitter.toNanos(), jitter.toNanos() + 1);
                inOrder.execute(() -> {
                    LockSupport.parkNanos(due - System.nanoTime());
                    untilClosed(() -> out.write(piece));
                });
            }
        }
    }

    private interface Traffic {
        void flow() throws IOException;
    }

    private static void untilClosed(Traffic traffic) {
        try {
            traffic.flow();
        } catch (IOException expected) {
            // One end hung up, which is how every connection ends.
        }
    }
}
