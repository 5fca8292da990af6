package dev.pinion.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.util.FileSystemUtils;

/** A real {@code pinion serve} on a free port, in a temporary directory of its own. */
public final class Server implements AutoCloseable {
    private static final Pattern READY = Pattern.compile("(?s)running at (\\S+).*Ctrl\\+C");
    private static final Pattern SETUP_LINK = Pattern.compile("one-time link: (\\S+)");
    private static final Path TEST_LESSONS = Path.of("src/test/resources/lessons");

    private static @Nullable Server shared;

    private final Packaging packaging;
    private final Path directory;
    private final URI address;
    private List<String> flags;
    private PinionProcess process;

    private Server(Packaging packaging, Path directory, List<String> flags) {
        this.packaging = packaging;
        this.directory = directory;
        this.flags = flags;
        process = launch(0);
        address = URI.create(process.await(READY));
    }

    /**
     * The one server for all tests that neither stop it nor need it empty. It serves {@code first-gears} and everything
     * in {@code src/test/resources/lessons}. Do not close it.
     */
    public static synchronized Server shared() {
        if (shared == null) {
            shared = startWithTestLessons(Packaging.ONE_JAR);
            Runtime.getRuntime().addShutdownHook(new Thread(shared::close));
        }
        return shared;
    }

    /** A server for one test, with the built-in lessons unless the flags say otherwise. */
    public static Server start(String... flags) {
        return new Server(Packaging.UNPACKED, temporaryDirectory(), List.of(flags));
    }

    /** A server for one test, with the same lessons as the shared one. */
    public static Server startWithTestLessons() {
        return startWithTestLessons(Packaging.UNPACKED);
    }

    private static Server startWithTestLessons(Packaging packaging) {
        Path directory = temporaryDirectory();
        Path lessons = directory.resolve("test-lessons");
        try {
            Files.createDirectory(lessons);
            Files.copy(Path.of("examples/first-gears.md"), lessons.resolve("first-gears.md"));
            if (Files.isDirectory(TEST_LESSONS)) {
                FileSystemUtils.copyRecursively(TEST_LESSONS, lessons);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return new Server(packaging, directory, List.of("--lessons", lessons.toString()));
    }

    /** One of the nodes that share a {@link TestPostgres} database. */
    public static Server startOnPostgres(String url, Path lessons) {
        return start("--database", url, "--lessons", lessons.toString());
    }

    /** The full address of a path such as {@code "/lessons/first-gears"}. */
    public String url(String path) {
        return address.resolve(path).toString();
    }

    public int port() {
        return address.getPort();
    }

    public Path data() {
        return directory.resolve("pinion-data");
    }

    /** What the latest start has printed so far. */
    public String output() {
        return process.output();
    }

    public String setupLink() {
        return process.await(SETUP_LINK);
    }

    /** Sends SIGTERM, and waits for the end. */
    public void terminate() throws InterruptedException {
        process.terminate();
    }

    /** As {@code kill -9}. */
    public void kill() {
        process.kill();
    }

    /** Kills the server if it is running, and starts it again on the same port and data, with any further flags. */
    public void restart(String... moreFlags) {
        kill();
        flags = new ArrayList<>(flags);
        flags.addAll(List.of(moreFlags));
        process = launch(port());
        process.await(READY);
    }

    @Override
    public void close() {
        kill();
        FileSystemUtils.deleteRecursively(directory.toFile());
    }

    private PinionProcess launch(int port) {
        var arguments = new ArrayList<>(List.of("serve", "--port", Integer.toString(port)));
        arguments.addAll(flags);
        return new PinionProcess(packaging, directory, arguments);
    }

    private static Path temporaryDirectory() {
        try {
            return Files.createTempDirectory("pinion-test");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
