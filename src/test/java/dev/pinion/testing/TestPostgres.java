package dev.pinion.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pinion.storage.Postgres;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.util.FileSystemUtils;

/**
 * A real PostgreSQL for the tests in this JVM, started when the first one asks. It lives in a scratch folder, listens on
 * loopback only, and goes when the JVM does.
 */
public final class TestPostgres {
    public static final String USER = "pinion";
    public static final String PASSWORD = UUID.randomUUID().toString();

    private static final Path DEBIAN = Path.of("/usr/lib/postgresql");
    private static final String MIGRATED = "migrated";

    /** PostgreSQL refuses to run as root. */
    private static final boolean ROOT = System.getProperty("user.name").equals("root");

    private static @Nullable TestPostgres shared;

    private final Path programs = findPrograms();
    private final Path folder = Files.createTempDirectory("pinion-postgres");
    private final int port = freePort();
    private final AtomicInteger databases = new AtomicInteger();

    private TestPostgres() throws IOException {
        Files.writeString(folder.resolve("password"), PASSWORD);
        if (ROOT) {
            var nobody = folder.getFileSystem().getUserPrincipalLookupService().lookupPrincipalByName("nobody");
            Files.setOwner(folder, nobody);
            Files.setOwner(folder.resolve("password"), nobody);
        }
        run(
                "initdb",
                "-D",
                "data",
                "-U",
                USER,
                "--pwfile=password",
                "--auth=md5",
                "-E",
                "UTF8",
                "--no-locale",
                "--no-sync");
        Runtime.getRuntime().addShutdownHook(new Thread(this::stop));
        String settings = "-p " + port + " -c listen_addresses=127.0.0.1 -c unix_socket_directories= -c fsync=off";
        run("pg_ctl", "start", "-D", "data", "-l", "server.log", "-o", settings);
        administer("create database " + MIGRATED);
        open(url(MIGRATED)).upgrade();
    }

    /** The URL, without credentials, of a new database that has no tables. */
    public static String emptyUrl() {
        return shared().create("template0");
    }

    /** For a server in the test's JVM, which has no environment of its own. */
    public static String emptyUrlWithCredentials() {
        return emptyUrl().replace("//", "//" + USER + ":" + PASSWORD + "@");
    }

    public static Postgres empty() {
        return open(emptyUrl());
    }

    /** A new database with every migration applied. */
    public static Postgres migrated() {
        return open(shared().create(MIGRATED));
    }

    public static Postgres open(String url) {
        return Postgres.at(url, credentials());
    }

    /** As environment variables. */
    public static Map<String, String> credentials() {
        return Map.of("PINION_DATABASE_USER", USER, "PINION_DATABASE_PASSWORD", PASSWORD);
    }

    /** Runs a statement from outside every test's database. */
    public static void execute(String sql) {
        shared().administer(sql);
    }

    private static synchronized TestPostgres shared() {
        if (shared == null) {
            try {
                shared = new TestPostgres();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return shared;
    }

    private String create(String template) {
        String name = "test" + databases.incrementAndGet();
        administer("create database " + name + " template " + template);
        return url(name);
    }

    private String url(String database) {
        return "postgresql://127.0.0.1:" + port + "/" + database;
    }

    private void administer(String sql) {
        new JdbcTemplate(open(url("postgres")).unpooled()).execute(sql);
    }

    private void stop() {
        try {
            run("pg_ctl", "stop", "-D", "data", "-m", "immediate");
            FileSystemUtils.deleteRecursively(folder);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void run(String program, String... arguments) throws IOException {
        var command = new ArrayList<String>(ROOT ? List.of("runuser", "-u", "nobody", "--") : List.of());
        command.add(programs.resolve(program).toString());
        command.addAll(List.of(arguments));
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.onExit().join().exitValue() != 0) {
            throw new IOException("PostgreSQL's " + program + " failed in " + folder + ":\n" + output);
        }
    }

    private static Path findPrograms() throws IOException {
        var folders = new ArrayList<Path>();
        Optional.ofNullable(System.getenv("PINION_POSTGRES_BIN")).map(Path::of).ifPresent(folders::add);
        if (Files.isDirectory(DEBIAN)) {
            try (Stream<Path> versions = Files.list(DEBIAN)) {
                versions.sorted(Comparator.reverseOrder()).forEach(version -> folders.add(version.resolve("bin")));
            }
        }
        return folders.stream()
                .filter(bin -> Files.isExecutable(bin.resolve("initdb")))
                .findFirst()
                .orElseThrow(() -> new IOException("This test needs PostgreSQL. Install Debian's package postgresql,"
                        + " or set PINION_POSTGRES_BIN to the folder that holds initdb."));
    }

    private static int freePort() throws IOException {
        try (var socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }
}
