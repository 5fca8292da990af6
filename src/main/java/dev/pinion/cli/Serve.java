package dev.pinion.cli;

import dev.pinion.app.ProxyRanges;
import dev.pinion.app.Site;
import dev.pinion.app.StartupException;
import dev.pinion.connect.WebAddresses;
import dev.pinion.demo.DemoSchool;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** Runs the site until the process is stopped. */
@Command(
        name = "serve",
        description = "Runs the site and prints its address. This is the default.",
        sortOptions = false)
final class Serve implements Callable<Integer> {
    private static final int LAST_PORT = 65_535;

    @Option(names = "--port", paramLabel = "PORT", description = "Default: ${DEFAULT-VALUE}. 0 picks a free one.")
    private int port = 8080;

    @Option(
            names = "--host",
            paramLabel = "ADDRESS",
            description = "Default: ${DEFAULT-VALUE}, this machine only. 0.0.0.0 lets others connect.")
    private String host = "127.0.0.1";

    @Option(
            names = "--proxy",
            paramLabel = "ADDRESS",
            description = "A reverse proxy whose X-Forwarded-* headers are believed. May be repeated.")
    private List<String> proxies = new ArrayList<>();

    @Option(
            names = "--public-url",
            paramLabel = "URL",
            description =
                    "The site's address, such as https://physics.example.org, for an LMS, a sign-in provider and join links.")
    private @Nullable String publicUrl;

    @Option(
            names = "--data",
            paramLabel = "DIR",
            description = "Where the database is. Default: pinion-data, or pinion-demo for the demo.")
    private @Nullable Path data;

    @Option(names = "--database", paramLabel = "URL", description = DataOptions.DATABASE_HELP)
    private @Nullable String database;

    @Option(names = "--lessons", paramLabel = "DIR", description = "Serves these in place of the built-in lessons.")
    private @Nullable Path lessons;

    @Option(names = "--no-guests", description = "Visitors must sign in or sign up before they start.")
    private boolean noGuests;

    @Option(
            names = "--capacity",
            paramLabel = "N",
            description = "The most scenes that play at once. Default: decided by the measured load.")
    private @Nullable Integer capacity;

    @Option(
            names = "--keep-backups",
            paramLabel = "DAYS",
            description = "How long the daily backups of H2 are kept. Default: ${DEFAULT-VALUE}. 0 makes none.")
    private int keepBackups = 7;

    @Option(names = "--demo", description = "Serves a school of made-up students, and prints its sign-ins.")
    private boolean demo;

    @Spec
    @SuppressWarnings("NullAway.Init") // Set by picocli.
    private CommandSpec spec;

    @Override
    public Integer call() throws StartupException, InterruptedException {
        start(Map.of());
        Thread.currentThread().join();
        return ExitCode.OK;
    }

    /** Returns once the site is being served and has been announced. */
    Site start(Map<String, String> moreProperties) throws StartupException {
        if (port < 0 || port > LAST_PORT) {
            throw new ParameterException(spec.commandLine(), "--port must be from 0 to " + LAST_PORT + ", not " + port);
        }
        if (capacity != null && capacity < 1) {
            throw new ParameterException(spec.commandLine(), "--capacity must be 1 or more, not " + capacity);
        }
        if (keepBackups < 0) {
            throw new ParameterException(spec.commandLine(), "--keep-backups must be 0 or more, not " + keepBackups);
        }
        Path folder = Objects.requireNonNullElse(data, Path.of(demo ? "pinion-demo" : "pinion-data"));
        var properties = new HashMap<>(properties(folder));
        properties.putAll(moreProperties);
        Site site = Site.start(DataOptions.choose(folder, database), properties);
        announce(site);
        return site;
    }

    private Map<String, String> properties(Path folder) throws StartupException {
        var properties = new HashMap<>(Map.of(
                "server.address",
                host,
                "server.port",
                String.valueOf(port),
                "pinion.data",
                folder.toAbsolutePath().toString(),
                "pinion.guests",
                String.valueOf(!noGuests),
                "pinion.demo",
                String.valueOf(demo),
                "pinion.keep-backups",
                String.valueOf(keepBackups),
                "pinion.capacity",
                String.valueOf(Objects.requireNonNullElse(capacity, 0))));
        if (lessons != null) {
            properties.put(
                    "pinion.lessons", lessons.toAbsolutePath().normalize().toString());
        }
        if (publicUrl != null) {
            properties.put("pinion.public-url", origin(publicUrl));
        }
        if (!proxies.isEmpty()) {
            properties.put("server.forward-headers-strategy", "native");
            properties.put("server.tomcat.remoteip.internal-proxies", String.join(",", ProxyRanges.of(proxies)));
        }
        return properties;
    }

    private String origin(String typed) {
        return WebAddresses.parse(typed)
                .filter(address -> address.getRawPath().matches("/*")
                        && address.getRawQuery() == null
                        && address.getRawFragment() == null)
                .map(WebAddresses::origin)
                .orElseThrow(() -> new ParameterException(
                        spec.commandLine(),
                        "--public-url must be an address with no path, such as https://physics.example.org, not "
                                + typed));
    }

    private void announce(Site site) throws StartupException {
        PrintWriter out = spec.commandLine().getOut();
        if (demo) {
            out.println("Preparing a made-up school. The first time, every attempt in it is simulated.");
            String password = site.populateDemo();
            DemoSchool.SIGN_INS.forEach(signIn -> out.printf(
                    "  %-7s  username %-5s  password %s%n",
                    signIn.getKey().name().toLowerCase(Locale.ROOT), signIn.getValue(), password));
        }
        out.println("Pinion is running at " + site.address());
        site.setupLink()
                .ifPresent(link -> out.println("There is no admin yet. Create one with this one-time link: " + link));
        out.println("Press Ctrl+C to stop.");
    }
}
