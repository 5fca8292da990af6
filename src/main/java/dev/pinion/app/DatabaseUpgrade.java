package dev.pinion.app;

import dev.pinion.storage.Database;
import dev.pinion.storage.StorageException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.SpringApplication.AbandonedRunException;
import org.springframework.context.ConfigurableApplicationContext;

/** Upgrades the database while Spring reads its configuration. No bean is made until that has succeeded. */
final class DatabaseUpgrade {
    private DatabaseUpgrade() {}

    /** Runs the application, and throws a {@link StorageException} if the upgrade does. */
    static ConfigurableApplicationContext during(
            SpringApplication application, Database database, String... arguments) {
        application.addInitializers(context -> {
            var upgrade = new FutureTask<>(database::upgrade, true);
            Thread.ofPlatform().name("database-upgrade").start(upgrade);
            context.addBeanFactoryPostProcessor(beans -> await(upgrade));
        });
        try {
            return application.run(arguments);
        } catch (AbandonedRunException abandoned) {
            throw abandoned.getCause() instanceof StorageException refusal ? refusal : abandoned;
        }
    }

    private static void await(FutureTask<?> upgrade) {
        try {
            upgrade.get();
        } catch (ExecutionException failure) {
            throw failure.getCause() instanceof StorageException refusal
                    ? unlogged(refusal)
                    : new IllegalStateException(failure.getCause());
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
            throw unlogged(new IllegalStateException("it was stopped."));
        }
    }

    /** Spring logs any other exception with its stack trace, and a refusal should be one line. */
    private static RuntimeException unlogged(RuntimeException cause) {
        var abandoned = new AbandonedRunException();
        abandoned.initCause(cause);
        return abandoned;
    }
}
