package dev.pinion.account;

import dev.pinion.refusal.RefusedException;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;

/**
 * What an account may do right now. An {@link Account} in an open page may be out of date, so the database is asked
 * each time. Whoever falls short gets a {@link RefusedException}.
 */
@Service
public class Permissions {
    private final JdbcClient jdbc;

    Permissions(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /** The account as it is now; empty if it has been disabled or erased. */
    public Optional<Account> current(Account actor) {
        return jdbc.sql("select * from account where id = ? and not disabled")
                .param(actor.id())
                .query(Accounts::read)
                .optional();
    }

    /** Returns the account as it is now. */
    public Account requireEnabled(Account actor) {
        return current(actor).orElseThrow(() -> new RefusedException("This account can no longer be used."));
    }

    /** Lets anyone but a student through, and returns the account as it is now. */
    public Account requireStaff(Account actor) {
        Account current = requireEnabled(actor);
        if (current.role() == Role.STUDENT) {
            throw new RefusedException("Only a teacher can do that.");
        }
        return current;
    }

    public void requireAdmin(Account actor) {
        if (requireEnabled(actor).role() != Role.ADMIN) {
            throw new RefusedException("Only an admin can do that.");
        }
    }
}
