package dev.pinion.account;

import dev.pinion.refusal.RefusedException;
import java.util.Optional;
import org.springframework.stereotype.Service;

/**
 * Creates the first admin, in place of a default password. The token lives only in memory and is shown only on the
 * server's console, so each start has a new one.
 */
@Service
public class AdminSetup {
    private final Accounts accounts;
    private final String token = Tokens.create();

    public AdminSetup(Accounts accounts) {
        this.accounts = accounts;
    }

    /** Empty once there is an admin. */
    public Optional<String> token() {
        return accounts.hasAdmin() ? Optional.empty() : Optional.of(token);
    }

    public boolean accepts(String offered) {
        // Comparing hashes keeps the time taken from saying how much of a guess was right.
        return token().map(Tokens::hash).equals(Optional.of(Tokens.hash(offered)));
    }

    public synchronized Account createAdmin(String offered, Registration registration) {
        if (!accepts(offered)) {
            throw new RefusedException("This link no longer works.");
        }
        return accounts.register(registration, Role.ADMIN);
    }
}
