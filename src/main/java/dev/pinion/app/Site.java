package dev.pinion.app;

import dev.pinion.account.AdminSetup;
import dev.pinion.catalog.BuiltInLessons;
import dev.pinion.connect.PublicUrl;
import dev.pinion.demo.DemoSchool;
import dev.pinion.storage.Database;
import dev.pinion.storage.H2File;
import dev.pinion.storage.StorageException;
import dev.pinion.ui.AccountPages;
import java.io.IOException;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.ServerSocket;
import java.net.UnknownHostException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.context.properties.source.MapConfigurationPropertySource;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.core.env.MapPropertySource;

/** The running web server. It stops with the process. */
public final class Site {
    private final ConfigurableApplicationContext context;

    private Site(ConfigurableApplicationContext context) {
        this.context = context;
    }

    /**
     * Returns once pages are being served. The usual mistakes are looked for first, to report them plainly.
     *
     * @param properties Spring Boot's own, with at least {@code server.address}, {@code server.port} and {@code pinion.data}
     */
    public static Site start(Database database, Map<String, String> properties) throws StartupException {
        var flags = new Binder(new MapConfigurationPropertySource(properties));
        SiteProperties settings = flags.bindOrCreate("pinion", SiteProperties.class);
        Path lessons = settings.lessons();
        if (lessons != null && !Files.isDirectory(lessons)) {
            throw new StartupException("--lessons needs a folder, and " + lessons + " is not one.");
        }
        boolean embedded = database instanceof H2File;
        if (settings.demo() && !embedded) {
            throw new StartupException(
                    "the demo keeps its made-up school in a folder of its own. Leave out --database.");
        }
        requireFreePort(
                flags.bind("server.address", String.class).get(),
                flags.bind("server.port", Integer.class).get());
        var folder = new DataFolder(settings.data());
        var demo = new DemoFolder(settings.data());
        demo.requireKind(settings.demo());
        if (embedded) {
            folder.requireUnused();
            if (!settings.demo() || demo.isComplete()) {
                folder.requireWhole();
            }
        }
        folder.prepare();

        var application = new SpringApplication(PinionApplication.class);
        if (lessons == null) {
            BuiltInLessons course = BuiltInLessons.beginReading();
            application.addInitializers(context -> context.getBeanFactory().registerSingleton("course", course));
        }
        application.addInitializers(context -> context.getEnvironment()
                .getPropertySources()
                .addFirst(new MapPropertySource("flags", Map.copyOf(properties))));
        try {
            var site = new Site(StorageConfiguration.run(application, database, () -> {
                if (settings.demo()) {
                    demo.claim();
                }
                if (embedded) {
                    folder.deleteScratch();
                }
                folder.makePrivate();
            }));
            if (embedded) {
                folder.writeControl(new DataFolder.Contact(
                        site.address(),
                        site.context.getBean(CliController.class).token()));
            }
            return site;
        } catch (StorageException e) {
            throw new StartupException(String.valueOf(e.getMessage()), e);
        } catch (IOException | RuntimeException e) {
            throw new StartupException(
                    "could not start: "
                            + NestedExceptionUtils.getMostSpecificCause(e).getMessage(),
                    e);
        }
    }

    /** What to type into a browser on this machine. */
    public String address() {
        return service(PublicUrl.class).local() + "/";
    }

    /** Makes up the demo's school, unless an earlier start has. Returns the password of everyone in it. */
    public String populateDemo() throws StartupException {
        try {
            return new DemoFolder(service(SiteProperties.class).data()).populate(context.getBean(DemoSchool.class));
        } catch (IOException | RuntimeException e) {
            throw new StartupException("could not make up the demo's school: " + e, e);
        }
    }

    /** For the load test, which runs in the server's process. */
    public <T> T service(Class<T> type) {
        return context.getBean(type);
    }

    public void stop() {
        context.close();
    }

    /** The link that creates the admin, while there is none. */
    public Optional<String> setupLink() {
        return context.getBean(AdminSetup.class)
                .token()
                .map(token -> service(PublicUrl.class).of("/" + AccountPages.SETUP + "/" + token));
    }

    private static void requireFreePort(String host, int port) throws StartupException {
        try {
            InetAddress address = InetAddress.getByName(host);
            if (!address.isAnyLocalAddress()
                    && !address.isLoopbackAddress()
                    && NetworkInterface.getByInetAddress(address) == null) {
                throw new UnknownHostException(host);
            }
            new ServerSocket(port, 1, address).close();
        } catch (UnknownHostException e) {
            throw new StartupException(host + " is not an address of this machine. Choose another with --host.", e);
        } catch (IOException e) {
            throw new StartupException(
                    "cannot listen on port " + port + " (" + e.getMessage() + "). Choose another with --port.", e);
        }
    }
}
