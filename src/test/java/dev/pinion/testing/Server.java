package dev.pinion.testing;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.Cookie;
import dev.pinion.account.Account;
import dev.pinion.account.Accounts;
import dev.pinion.account.AdminSetup;
import dev.pinion.account.Registration;
import dev.pinion.account.Role;
import dev.pinion.account.SignIns;
import dev.pinion.app.Site;
import dev.pinion.app.StartupException;
import dev.pinion.classroom.People;
import dev.pinion.cli.ServeInThisJvm;
import dev.pinion.ui.AccountCookie;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.util.FileSystemUtils;

/**
 * A real {@code pinion serve} on a free port, in a temporary directory of its own. It runs in this JVM, where it starts in
 * a fraction of the time, unless a test needs to signal it, read its log or have the built-in lessons.
 */
public final class Server implements AutoCloseable {
    private static final Pattern READY = Pattern.compile("(?s)running at (\\S+).*Ctrl\\+C");
    private static final Pattern SETUP_LINK = Pattern.compile("one-time link: (\\S+)");
    private static final Path TEST_LESSONS = Path.of("src/test/resources/lessons");
    private static @Nullable Server shared;

    private final Path directory = temporaryDirectory();
    private final List<String> flags = new ArrayList<>();
    private final Map<String, String> properties = new HashMap<>();
    private URI address;
    private PinionProcess process;
    private Site site;
    private StringWriter announcement;
    private Account admin;

    private Server(String... flags) {
        this.flags.addAll(List.of(flags));
        if (!this.flags.contains("--data")) {
            this.flags.addAll(List.of("--data", data().toString()));
        }
    }

    /**
     * The one server for all tests that neither stop it nor need it empty. It serves {@code first-gears} and everything
     * in {@code src/test/resources/lessons}. Do not close it.
     */
    public static synchronized Server shared() {
        if (shared == null) {
            shared = startWithTestLessons();
            Runtime.getRuntime().addShutdownHook(new Thread(shared::close));
        }
        return shared;
    }

    public static Server start(String... flags) {
        return new Server(flags).runHere();
    }

    /** A server for one test, with the same lessons as the shared one. */
    public static Server startWithTestLessons(String... flags) {
        return new Server(flags).addTestLessons().runHere();
    }

    /** The same, as if its heap had room for only so many pages. */
    public static Server startWithRoomFor(int pages) {
        var server = new Server();
        server.properties.put("pinion.max-pages", String.valueOf(pages));
        return server.addTestLessons().runHere();
    }

    public static Server startProcess(String... flags) {
        return new Server(flags).runAsProcess(Packaging.UNPACKED);
    }

    public static Server startProcessWithTestLessons() {
        return new Server().addTestLessons().runAsProcess(Packaging.UNPACKED);
    }

    /** The jar exactly as users run it. */
    public static Server startJar() {
        return new Server().runAsProcess(Packaging.ONE_JAR);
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

    public Path testLessons() {
        return directory.resolve("test-lessons");
    }

    /** What the latest start has printed so far. Only a process has its log in it. */
    public String output() {
        return process != null ? process.output() : announcement.toString();
    }

    public String setupLink() {
        return printed(SETUP_LINK);
    }

    /** Only for a server in this JVM. */
    public <T> T service(Class<T> type) {
        return site.service(type);
    }

    /** Made on the first call. Everyone's password is {@link AccountForms#PASSWORD}. */
    public synchronized Account admin() {
        if (admin == null) {
            AdminSetup setup = service(AdminSetup.class);
            admin = setup.createAdmin(
                    setup.token().orElseThrow(), new Registration("admin", "Alex Admin", AccountForms.PASSWORD));
        }
        return admin;
    }

    public Account person(String username, String name, Role role) {
        long id = service(Accounts.class)
                .signUp(new Registration(username, name, AccountForms.PASSWORD))
                .id();
        service(People.class).changeRole(admin(), id, role);
        return service(Accounts.class).find(id).orElseThrow();
    }

    /** Gives the page's browser the account's cookie, for a test that is not about signing in. */
    public Page signIn(Page page, Account account) {
        page.context()
                .addCookies(List.of(
                        new Cookie(AccountCookie.NAME, service(SignIns.class).open(account)).setUrl(url("/"))));
        return page;
    }

    /** Sends SIGTERM to its process, and waits for the end. */
    public void terminate() throws InterruptedException {
        process.terminate();
    }

    /** As {@code kill -9} for a process. A server in this JVM is stopped in the ordinary way. */
    public void stop() {
        if (process != null) {
            process.kill();
        } else {
            site.stop();
        }
    }

    /** Stops the server, and starts it again in this JVM on the same port and data, with any further flags. */
    public void restart(String... moreFlags) {
        stop();
        flags.addAll(List.of(moreFlags));
        runHere();
    }

    public void restartAsProcess() {
        stop();
        runAsProcess(Packaging.UNPACKED);
    }

    @Override
    public void close() {
        stop();
        FileSystemUtils.deleteRecursively(directory.toFile());
    }

    private Server addTestLessons() {
        try {
            FileSystemUtils.copyRecursively(TEST_LESSONS, testLessons());
            Files.copy(Path.of("examples/first-gears.md"), testLessons().resolve("first-gears.md"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        flags.addAll(List.of("--lessons", testLessons().toString()));
        return this;
    }

    private Server runHere() {
        process = null;
        announcement = new StringWriter();
        try {
            // Other tests prove the course and the test lessons, which would take seconds at each start.
            boolean proved =
                    flags.contains("lessons") || flags.contains(testLessons().toString());
            properties.put("pinion.trust-lessons", String.valueOf(proved));
            site = ServeInThisJvm.start(withPort(), properties, announcement);
        } catch (StartupException e) {
            throw new AssertionError(e);
        }
        address = URI.create(printed(READY));
        return this;
    }

    private Server runAsProcess(Packaging packaging) {
        process = new PinionProcess(packaging, directory, withPort());
        address = URI.create(printed(READY));
        return this;
    }

    private List<String> withPort() {
        return Stream.concat(Stream.of("--port", address == null ? "0" : String.valueOf(port())), flags.stream())
                .toList();
    }

    private String printed(Pattern pattern) {
        return process != null
                ? process.await(pattern)
                : pattern.matcher(output()).results().findFirst().orElseThrow().group(1);
    }

    private static Path temporaryDirectory() {
        try {
            return Files.createTempDirectory("pinion-test");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
