package dev.pinion.progress;

import dev.pinion.account.Account;
import dev.pinion.catalog.Catalog;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;

/** Sums up a guest's work, and remembers who has said that it is not theirs. The guest's token is the permission. */
@Service
public class GuestWorks {
    private record InLesson(String lessonId, Instant began, Instant lastActive) {}

    private final JdbcClient jdbc;
    private final Catalog catalog;
    private final StudentProgress progress;
    private final ProgressTransaction transaction;

    GuestWorks(JdbcClient jdbc, Catalog catalog, StudentProgress progress, ProgressTransaction transaction) {
        this.jdbc = jdbc;
        this.catalog = catalog;
        this.progress = progress;
        this.transaction = transaction;
    }

    /** Empty if the guest has at most opened steps. */
    public Optional<GuestWork> of(Account guest) {
        List<InLesson> worked = jdbc.sql("""
                        select lesson_id, min(started_at), max(active_at) from visit
                        where account_id = ? and (%s) group by lesson_id order by 3 desc, 1""".formatted(StepRecordStore.HAS_WORK))
                .param(guest.id())
                .query((row, number) -> new InLesson(
                        row.getString(1),
                        row.getObject(2, OffsetDateTime.class).toInstant(),
                        row.getObject(3, OffsetDateTime.class).toInstant()))
                .list();
        List<LessonProgress> lessons = worked.stream()
                .flatMap(work -> catalog.lastServed(work.lessonId()).stream())
                .map(revision -> progress.inRevision(guest, revision))
                .toList();
        return worked.stream()
                .map(InLesson::began)
                .min(Comparator.naturalOrder())
                .map(began -> new GuestWork(guest, began, worked.getFirst().lastActive(), lessons));
    }

    /** False once the guest has done more. */
    public boolean declined(Account member, GuestWork work) {
        return jdbc.sql(
                        "select count(*) > 0 from declined_guest where account_id = ? and guest_id = ? and declined_at >= ?")
                .params(member.id(), work.guest().id(), work.lastActive().atOffset(ZoneOffset.UTC))
                .query(Boolean.class)
                .single();
    }

    public void decline(Account member, Account guest) {
        transaction.locked(member, now -> {
            jdbc.sql("delete from declined_guest where account_id = ? and guest_id = ?")
                    .params(member.id(), guest.id())
                    .update();
            return jdbc.sql(
                            "insert into declined_guest (account_id, guest_id, declined_at) select ?, id, ? from account where id = ?")
                    .params(member.id(), now, guest.id())
                    .update();
        });
    }
}
