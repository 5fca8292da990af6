package dev.pinion.progress;

import static java.util.Objects.requireNonNull;

import dev.pinion.catalog.Place;
import dev.pinion.scene.Variant;
import dev.pinion.school.Account;
import dev.pinion.school.Permissions;
import dev.pinion.school.Role;
import jakarta.annotation.PreDestroy;
import java.time.Clock;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.flywaydb.core.Flyway;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DataSourceTransactionManager;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import org.springframework.jdbc.support.GeneratedKeyHolder;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionTemplate;

/** The previews that are open, and the database in memory that they share. It is made when the first one opens. */
@Service
public class Previews {
    private record Open(long teacher, Preview preview) {}

    private record Scratch(JdbcClient jdbc, VisitStore visits, Preview.Services services) {}

    private final Clock clock;
    private final Permissions permissions;
    private final Map<String, Open> open = new ConcurrentHashMap<>();
    private @Nullable Scratch scratch;

    Previews(Clock clock, Permissions permissions) {
        this.permissions = permissions;
        this.clock = clock;
    }

    /** The place need not be stored anywhere, and no gate applies to it. */
    public Preview open(Account teacher, Place place, Variant variant) {
        if (!isStaff(teacher)) {
            throw new RefusedException("Only teachers and admins can preview a lesson.");
        }
        Scratch database = scratch();
        OffsetDateTime now = clock.instant().atOffset(ZoneOffset.UTC);
        var key = new GeneratedKeyHolder();
        database.jdbc()
                .sql("insert into account (display_name, role, created_at) values ('Preview', 'STUDENT', ?)")
                .param(now)
                .update(key, "id");
        var standIn = new Account(requireNonNull(key.getKey()).longValue(), null, "Preview", Role.STUDENT);
        database.jdbc()
                .sql("merge into revision (hash, lesson_id, name, source, created_at) values (?, '', '', x'', ?)")
                .params(place.revision().hash(), now)
                .update();
        database.visits().start(standIn.id(), place.lesson().id(), place.step().id(), variant.index(), now);
        var preview = new Preview(database.services(), standIn, place, this::forget);
        open.put(preview.id(), new Open(teacher.id(), preview));
        return preview;
    }

    /** Empty unless this account opened it and has not closed it. */
    public Optional<Preview> find(Account teacher, String id) {
        return Optional.ofNullable(open.get(id))
                .filter(found -> found.teacher() == teacher.id() && isStaff(teacher))
                .map(Open::preview);
    }

    @PreDestroy
    synchronized void stop() {
        open.clear();
        if (scratch != null) {
            scratch.jdbc().sql("shutdown").update();
        }
    }

    private boolean isStaff(Account account) {
        return permissions
                .current(account)
                .filter(now -> now.role() != Role.STUDENT)
                .isPresent();
    }

    private void forget(Preview preview) {
        if (open.remove(preview.id()) != null) {
            scratch()
                    .jdbc()
                    .sql("delete from account where id = ?")
                    .param(preview.standIn().id())
                    .update();
        }
    }

    private synchronized Scratch scratch() {
        if (scratch == null) {
            var source = new DriverManagerDataSource(
                    "jdbc:h2:mem:" + UUID.randomUUID() + ";DB_CLOSE_DELAY=-1;DB_CLOSE_ON_EXIT=FALSE");
            Flyway.configure().dataSource(source).load().migrate();
            JdbcClient jdbc = JdbcClient.create(source);
            var visits = new VisitStore(jdbc);
            var tasks = new TaskStore(jdbc);
            var events = new ProgressEvents(staysOnThisServer -> {});
            var transactions = new TransactionTemplate(new DataSourceTransactionManager(source));
            var ledger = new Ledger(transactions, clock, visits, tasks, new RenameStore(jdbc), events);
            scratch = new Scratch(
                    jdbc,
                    visits,
                    new Preview.Services(
                            new Progress(ledger, visits, tasks),
                            new Runs(ledger, visits, tasks, new AttemptStore(jdbc)),
                            new Questions(ledger, tasks),
                            new Help(ledger, visits, tasks),
                            events));
        }
        return scratch;
    }
}
