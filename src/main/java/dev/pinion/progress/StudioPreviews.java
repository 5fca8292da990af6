package dev.pinion.progress;

import static java.util.Objects.requireNonNull;

import dev.pinion.account.Account;
import dev.pinion.account.Permissions;
import dev.pinion.account.Role;
import dev.pinion.catalog.Catalog;
import dev.pinion.catalog.StepRef;
import dev.pinion.refusal.RefusedException;
import dev.pinion.scene.Variant;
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
public class StudioPreviews {
    private record Open(long teacher, StudioPreview preview) {}

    private record Scratch(JdbcClient jdbc, StudentProgress progress) {}

    private final Clock clock;
    private final Permissions permissions;
    private final PastRevisions revisions;
    private final Catalog catalog;
    private final Map<String, Open> open = new ConcurrentHashMap<>();
    private @Nullable Scratch scratch;

    StudioPreviews(Clock clock, Permissions permissions, PastRevisions revisions, Catalog catalog) {
        this.catalog = catalog;
        this.revisions = revisions;
        this.permissions = permissions;
        this.clock = clock;
    }

    /** The place need not be stored anywhere, and no gate applies to it. */
    public StudioPreview open(Account teacher, StepRef stepRef, Variant variant) {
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
                .params(stepRef.revision().hash(), now)
                .update();
        new StepRecordStore(database.jdbc())
                .start(standIn.id(), stepRef.lesson().id(), stepRef.step().id(), variant.index(), now);
        var preview = new StudioPreview(database.progress(), standIn, stepRef, this::forget);
        open.put(preview.id(), new Open(teacher.id(), preview));
        return preview;
    }

    /** Empty unless this account opened it and has not closed it. */
    public Optional<StudioPreview> find(Account teacher, String id) {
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
                .filter(now -> now.role().appointed())
                .isPresent();
    }

    private void forget(StudioPreview preview) {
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
            var events = new ProgressEvents(staysOnThisServer -> {});
            var transactions = new TransactionTemplate(new DataSourceTransactionManager(source));
            scratch = new Scratch(
                    jdbc,
                    new StudentProgress(
                            jdbc,
                            new ProgressTransaction(jdbc, transactions, clock, events, revisions),
                            events,
                            new PacingStore(jdbc, catalog, clock),
                            revisions));
        }
        return scratch;
    }
}
