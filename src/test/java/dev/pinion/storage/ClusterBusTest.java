package dev.pinion.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.pinion.testing.TestDatabase;
import dev.pinion.testing.TestPostgres;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import org.awaitility.core.ConditionFactory;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Two servers' buses on a real PostgreSQL. */
class ClusterBusTest {
    private final Postgres postgres = TestPostgres.migrated();
    private final TestDatabase database = TestDatabase.open(postgres);
    private final Node one = new Node();
    private final Node two = new Node();

    /** It posts again whatever it reads, as a server does when it raises the event for its own listeners. */
    private final class Node implements ClusterBus.Reader {
        final ClusterBus bus = new ClusterBus(postgres, database.jdbc());
        final List<String> read = new CopyOnWriteArrayList<>();
        final AtomicInteger connections = new AtomicInteger();

        @Override
        public void read(String subject, String body) {
            bus.post(subject, body);
            read.add(body);
        }

        @Override
        public void connected() {
            connections.incrementAndGet();
        }
    }

    @BeforeEach
    void listen() {
        List.of(one, two).forEach(node -> node.bus.listen(node));
        soon().until(() -> one.connections.get() == 1 && two.connections.get() == 1);
    }

    @AfterEach
    void close() {
        one.bus.close();
        two.bus.close();
        database.close();
    }

    @Test
    void onlyWhatIsCommittedReachesTheOthers() {
        String longerThanNotifyTakes = "x".repeat(10_000);
        database.transactions().executeWithoutResult(transaction -> {
            one.bus.post("news", "rolled back");
            transaction.setRollbackOnly();
        });
        one.bus.post("news", longerThanNotifyTakes);
        soon().until(() -> !two.read.isEmpty());
        two.bus.post("news", "reply");
        soon().until(() -> !one.read.isEmpty());

        assertThat(two.read).containsExactly(longerThanNotifyTakes);
        assertThat(one.read).containsExactly("reply");
    }

    @Test
    void aStrayNotificationIsIgnored() {
        List.of("", "hello", "-1", "9".repeat(30), "123456")
                .forEach(text -> database.jdbc()
                        .sql("select pg_notify('notice', ?)")
                        .param(text)
                        .query()
                        .listOfRows());
        one.bus.post("news", "after");

        soon().untilAsserted(() -> assertThat(two.read).containsExactly("after"));
        assertThat(two.connections).hasValue(1);
    }

    @Test
    void whatWasMissedIsReadOnceAfterALostConnection() {
        one.bus.post("news", "before");
        soon().until(() -> !two.read.isEmpty());
        String name = database.jdbc()
                .sql("select current_database()")
                .query(String.class)
                .single();

        database.transactions().executeWithoutResult(transaction -> {
            TestPostgres.execute("alter database " + name + " allow_connections false");
            database.jdbc().sql("""
                    select pg_terminate_backend(pid, 5000) from pg_stat_activity
                    where datname = current_database() and pid <> pg_backend_pid()""").query().listOfRows();
            one.bus.post("news", "meanwhile");
        });
        TestPostgres.execute("alter database " + name + " allow_connections true");
        soon().until(() -> two.connections.get() == 2);
        one.bus.post("news", "after");

        soon().untilAsserted(() -> assertThat(two.read).containsExactly("before", "meanwhile", "after"));
    }

    private static ConditionFactory soon() {
        return await().atMost(Duration.ofSeconds(30));
    }
}
