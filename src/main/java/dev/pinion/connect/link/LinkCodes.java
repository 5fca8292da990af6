package dev.pinion.connect.link;

import dev.pinion.account.Account;
import dev.pinion.account.ExternalAccounts;
import dev.pinion.account.Permissions;
import dev.pinion.account.Role;
import dev.pinion.account.Tokens;
import dev.pinion.classroom.People;
import dev.pinion.connect.Tickets;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.springframework.stereotype.Service;

/** A teacher's word that whoever holds a code is one of their students. It works once. */
@Service
public class LinkCodes {
    /** 59 random bits, as on a slip. */
    private static final int CHARACTERS = 12;

    private static final Duration LIFETIME = Duration.ofDays(7);

    /** This is the only time that the code can be read. */
    public record Issued(String code, Instant expiresAt) {}

    record LinkCode(long studentId, boolean byInstructor) {}

    private final People people;
    private final Permissions permissions;
    private final ExternalAccounts accounts;
    private final Tickets tickets;
    private final Clock clock;

    LinkCodes(People people, Permissions permissions, ExternalAccounts accounts, Tickets tickets, Clock clock) {
        this.people = people;
        this.permissions = permissions;
        this.accounts = accounts;
        this.tickets = tickets;
        this.clock = clock;
    }

    /** The student's earlier code stops working. */
    public Issued issue(Account actor, long studentId) {
        people.ownStudent(actor, studentId);
        Account issuer = permissions.requireStaff(actor);
        accounts.allowOpening(issuer, studentId);
        String code = Tokens.legible(CHARACTERS);
        Instant expiry = clock.instant().plus(LIFETIME);
        tickets.revoke(studentId);
        tickets.store(code, new LinkCode(studentId, issuer.role() == Role.INSTRUCTOR), expiry, studentId);
        return new Issued(Tokens.grouped(code), expiry);
    }

    Optional<LinkCode> read(String typed) {
        return tickets.read(Tokens.ungrouped(typed), LinkCode.class);
    }
}
