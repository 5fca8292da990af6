package dev.pinion.app;

import com.zaxxer.hikari.HikariDataSource;
import dev.pinion.storage.ClusterBus;
import dev.pinion.storage.DailyBackups;
import dev.pinion.storage.Database;
import dev.pinion.storage.H2File;
import dev.pinion.storage.H2Lock;
import dev.pinion.storage.H2Upkeep;
import dev.pinion.storage.Postgres;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.binder.MeterBinder;
import java.io.IOException;
import java.time.Clock;
import java.time.ZoneId;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.beans.factory.support.DefaultSingletonBeanRegistry;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.condition.ConditionalOnBean;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.jdbc.core.simple.JdbcClient;

/** The beans that depend on which {@link Database} was chosen. It is in the context before any of them. */
@Configuration(proxyBeanMethods = false)
class StorageConfiguration {
    interface Preparation {
        void run() throws IOException;
    }

    /** Takes the database for this process, prepares and upgrades it, and starts the application on it. */
    static ConfigurableApplicationContext run(SpringApplication application, Database database, Preparation preparation)
            throws IOException {
        application.addInitializers(context -> context.getBeanFactory().registerSingleton("database", database));
        return switch (database) {
            case Postgres shared -> {
                // Servers that started together would each try to store the same lessons.
                try (var unused = shared.awaitTurn()) {
                    yield start(application, database, preparation);
                }
            }
            case H2File file -> {
                H2Lock lock = H2Lock.acquire(file);
                // Registered first, and so released last.
                application.addInitializers(context -> ((DefaultSingletonBeanRegistry) context.getBeanFactory())
                        .registerDisposableBean("lock", lock::close));
                try {
                    yield start(application, database, preparation);
                } catch (IOException | RuntimeException failure) {
                    lock.close();
                    throw failure;
                }
            }
        };
    }

    private static ConfigurableApplicationContext start(
            SpringApplication application, Database database, Preparation preparation) throws IOException {
        preparation.run();
        // Spring would otherwise obey an application.properties that happens to be in the caller's directory.
        return DatabaseUpgrade.during(
                application, database, "--spring.config.location=classpath:/application.properties");
    }

    @Bean
    HikariDataSource dataSource(Database database) {
        return database.openPool();
    }

    @Bean
    @ConditionalOnBean(H2File.class)
    H2Upkeep upkeep(H2File database, HikariDataSource pool) {
        return H2Upkeep.start(database, pool);
    }

    @Bean
    @ConditionalOnBean(H2File.class)
    DailyBackups dailyBackups(H2File database, @Value("${pinion.keep-backups}") int days, Clock clock) {
        return new DailyBackups(database, days, clock.withZone(ZoneId.systemDefault()));
    }

    @Bean
    @ConditionalOnBean(H2File.class)
    MeterBinder fileSizeMeter(H2File database) {
        return registry -> Gauge.builder(
                        "pinion.database.file", () -> database.file().toFile().length())
                .description("The size of the H2 file")
                .baseUnit("bytes")
                .register(registry);
    }

    @Bean
    @ConditionalOnBean(Postgres.class)
    ClusterBus clusterBus(Postgres database, JdbcClient jdbc) {
        return new ClusterBus(database, jdbc);
    }

    @Bean
    @ConditionalOnBean(Postgres.class)
    ClusterPublisher clusterPublisher(ClusterBus bus) {
        return new ClusterPublisher(bus);
    }
}
