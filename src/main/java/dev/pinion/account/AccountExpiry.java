package dev.pinion.account;

import java.time.Clock;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.List;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;

/**
 * Deletes sign-ins that have run out, and guests whom no browser can reach any more, with all that is theirs. Each
 * deletion is one statement that checks its own condition, so several nodes may sweep at once.
 */
@Service
public class AccountExpiry {
    /** A new guest has no sign-in for a moment. */
    private static final Duration GRACE = Duration.ofDays(1);

    private static final String ABANDONED = """
            username is null and created_at < :before
            and not exists (select 1 from sign_in where sign_in.account_id = account.id)""";

    private final JdbcClient jdbc;
    private final Clock clock;
    private final ApplicationEventPublisher events;

    AccountExpiry(JdbcClient jdbc, Clock clock, ApplicationEventPublisher events) {
        this.events = events;
        this.jdbc = jdbc;
        this.clock = clock;
    }

    /** Deletes the sign-ins that have run out, so that the pages and sockets which were opened with them close. */
    public void endSignIns() {
        OffsetDateTime now = clock.instant().atOffset(ZoneOffset.UTC);
        List<Long> accounts = jdbc.sql("select distinct account_id from sign_in where expires_at <= ?")
                .param(now)
                .query((row, index) -> row.getLong("account_id"))
                .list();
        for (long account : accounts) {
            int ended = jdbc.sql("delete from sign_in where account_id = ? and expires_at <= ?")
                    .params(account, now)
                    .update();
            if (ended > 0) {
                events.publishEvent(new SignedOut(account, false));
            }
        }
    }

    /** Returns the number of guests that it deleted. */
    public int sweep() {
        endSignIns();
        OffsetDateTime madeBefore = clock.instant().minus(GRACE).atOffset(ZoneOffset.UTC);
        List<Long> guests = jdbc.sql("select id from account where " + ABANDONED)
                .param("before", madeBefore)
                .query((row, index) -> row.getLong("id"))
                .list();
        int deleted = 0;
        for (long guest : guests) {
            deleted += jdbc.sql("delete from account where id = :id and " + ABANDONED)
                    .param("id", guest)
                    .param("before", madeBefore)
                    .update();
        }
        return deleted;
    }
}
