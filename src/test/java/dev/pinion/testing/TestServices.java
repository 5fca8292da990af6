package dev.pinion.testing;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneOffset;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;
import org.springframework.context.annotation.ClassPathScanningCandidateComponentProvider;
import org.springframework.core.env.MapPropertySource;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.transaction.support.TransactionTemplate;
import org.springframework.util.ClassUtils;

/**
 * The services below the views, wired as in the server but with no web server, and with a clock that stands still. A
 * second one on the same database is the server after a restart. The lessons are not proved at the start, as that
 * would take longer than most tests.
 */
public final class TestServices implements AutoCloseable {
    public static final String ADDRESS = "https://pinion.example";

    /** Found once, because scanning takes longer than most tests. */
    private static final Class<?>[] SERVICES = Stream.of(
                    "account", "classroom", "catalog", "progress", "report", "workflow", "connect")
            .flatMap(name -> new ClassPathScanningCandidateComponentProvider(true)
                    .findCandidateComponents("dev.pinion." + name).stream())
            .map(found -> ClassUtils.resolveClassName(found.getBeanClassName(), null))
            .toArray(Class<?>[]::new);

    private final AnnotationConfigApplicationContext context = new AnnotationConfigApplicationContext();
    private volatile Instant now = Instant.parse("2030-01-07T09:00:00Z");

    public TestServices(TestDatabase database, Path lessons) {
        this(database, lessons, context -> {});
    }

    /** @param extras may register further beans */
    public TestServices(TestDatabase database, Path lessons, Consumer<AnnotationConfigApplicationContext> extras) {
        InstantSource time = () -> now;
        context.getEnvironment()
                .getPropertySources()
                .addFirst(new MapPropertySource(
                        "test",
                        Map.of(
                                "pinion.lessons",
                                lessons.toString(),
                                "pinion.trust-lessons",
                                true,
                                "pinion.public-url",
                                ADDRESS)));
        context.registerBean(JdbcClient.class, database::jdbc);
        context.registerBean(TransactionTemplate.class, database::transactions);
        context.registerBean(Clock.class, () -> time.withZone(ZoneOffset.UTC));
        context.register(SERVICES);
        extras.accept(context);
        context.refresh();
    }

    /** As a release whose built-in lessons are the folder {@code lessons} of this folder or zip file. */
    public static TestServices ofRelease(TestDatabase database, Path release) throws IOException {
        Thread thread = Thread.currentThread();
        ClassLoader usual = thread.getContextClassLoader();
        try (var loader = new URLClassLoader(new URL[] {release.toUri().toURL()}, usual) {
            @Override
            public URL getResource(String name) {
                return name.equals("lessons") ? findResource(name) : super.getResource(name);
            }
        }) {
            thread.setContextClassLoader(loader);
            return new TestServices(database, Path.of(""));
        } finally {
            thread.setContextClassLoader(usual);
        }
    }

    public <T> T get(Class<T> service) {
        return context.getBean(service);
    }

    public void letPass(Duration time) {
        now = now.plus(time);
    }

    @Override
    public void close() {
        context.close();
    }
}
