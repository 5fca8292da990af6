package dev.pinion.connect.lti;

import dev.pinion.account.Account;
import dev.pinion.account.Permissions;
import dev.pinion.refusal.RefusedException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionOperations;

/** What an admin does to connect an LMS. */
@Service
public class LmsConnections {
    /** An LMS with what it is allowed, and what it has asked for. */
    public record Details(Lms lms, List<LmsPermit> permits) {
        public List<String> allowed(LmsPermit.Kind kind) {
            return permits.stream()
                    .filter(permit -> permit.allowed() && permit.kind() == kind)
                    .map(LmsPermit::name)
                    .toList();
        }
    }

    /** Published when an admin has mended something, so that what was held up is tried again at once. */
    public record Mended(long connectionId) {}

    private final Permissions permissions;
    private final TransactionOperations transactions;
    private final LmsStore store;
    private final DynamicRegistration registration;
    private final ToolKeys keys;
    private final ApplicationEventPublisher events;

    LmsConnections(
            Permissions permissions,
            TransactionOperations transactions,
            LmsStore store,
            DynamicRegistration registration,
            ToolKeys keys,
            ApplicationEventPublisher events) {
        this.permissions = permissions;
        this.transactions = transactions;
        this.store = store;
        this.registration = registration;
        this.keys = keys;
        this.events = events;
    }

    public List<Details> all(Account admin) {
        permissions.requireAdmin(admin);
        return store.all().stream()
                .map(lms -> new Details(lms, store.permits(lms.id())))
                .toList();
    }

    /** A link to paste into an LMS. It registers one, within a day. */
    public String registrationLink(Account admin) {
        permissions.requireAdmin(admin);
        return registration.link();
    }

    /** Adds it if its id is 0. With no deployment, the first that launches is taken. */
    public void save(Account admin, Lms lms, List<String> deployments, List<String> origins) {
        permissions.requireAdmin(admin);
        store.save(lms, deployments, origins);
        events.publishEvent(new Mended(lms.id()));
    }

    /** Allows what a launch asked for, or forgets that it did. */
    public void decide(Account admin, long connectionId, LmsPermit asked, boolean allowed) {
        permissions.requireAdmin(admin);
        if (store.find(connectionId).isEmpty()) {
            throw new RefusedException("That connection is no longer here.");
        }
        transactions.executeWithoutResult(transaction -> {
            store.remove(connectionId, asked);
            if (allowed) {
                store.put(connectionId, new LmsPermit(asked.kind(), asked.name(), true));
            }
        });
        events.publishEvent(new Mended(connectionId));
    }

    public Optional<Instant> keyMadeAt(Account admin) {
        permissions.requireAdmin(admin);
        return keys.madeAt();
    }

    public void rotateKey(Account admin) {
        permissions.requireAdmin(admin);
        keys.rotate();
    }
}
