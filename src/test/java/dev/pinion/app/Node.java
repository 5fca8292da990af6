package dev.pinion.app;

import dev.pinion.account.Account;
import dev.pinion.account.Accounts;
import dev.pinion.storage.Postgres;
import dev.pinion.testing.AccountForms;
import dev.pinion.testing.TestDatabase;
import dev.pinion.testing.TestServices;
import java.nio.file.Path;

/** The services of one server on a shared database, with their news going both ways, but with no web server. */
final class Node implements AutoCloseable {
    private final TestDatabase database;
    private final TestServices services;

    Node(Postgres shared, Path lessons) {
        database = TestDatabase.open(shared);
        services = new TestServices(database, lessons, context -> {
            context.getBeanFactory().registerSingleton("database", shared);
            context.register(StorageConfiguration.class, ClusterListener.class);
        });
    }

    <T> T get(Class<T> service) {
        return services.get(service);
    }

    Account signIn(String username) {
        return get(Accounts.class).signIn(username, AccountForms.PASSWORD);
    }

    int count(String rows) {
        return database.count(rows);
    }

    @Override
    public void close() {
        services.close();
        database.close();
    }
}
