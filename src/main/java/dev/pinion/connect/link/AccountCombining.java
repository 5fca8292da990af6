package dev.pinion.connect.link;

import static java.util.Objects.requireNonNull;

import dev.pinion.account.Account;
import dev.pinion.account.Accounts;
import dev.pinion.account.ExternalAccounts;
import dev.pinion.account.OneTimePasswordException;
import dev.pinion.account.Person;
import dev.pinion.account.ProvedAccount;
import dev.pinion.account.Role;
import dev.pinion.classroom.Classes;
import dev.pinion.connect.Identities;
import dev.pinion.connect.Tickets;
import dev.pinion.connect.link.Combination.Proof;
import dev.pinion.refusal.RefusedException;
import dev.pinion.workflow.AccountMerge;
import java.time.Duration;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionOperations;

/**
 * Makes one record of two accounts, once a member who has just proved themselves has shown that the other is theirs too.
 * That takes two calls, so that they can be told whose account it is before anything changes.
 */
@Service
public class AccountCombining {
    private static final Duration OFFER_LASTS = Duration.ofMinutes(5);

    /** The one that stays has the username and password that its owner is likeliest to know. */
    private static final Comparator<Person> STAYS = Comparator.comparing(Person::hasOwnPassword)
            .thenComparing(person -> person.account().role())
            .thenComparing(Person::hasPassword)
            .thenComparing(person -> -person.account().id());

    record CombinationOffer(long memberId, long otherId) {}

    private final JdbcClient jdbc;
    private final TransactionOperations transactions;
    private final Accounts accounts;
    private final ExternalAccounts external;
    private final Identities identities;
    private final Classes classes;
    private final LinkCodes codes;
    private final Tickets tickets;
    private final AccountMerge merge;

    AccountCombining(
            JdbcClient jdbc,
            TransactionOperations transactions,
            Accounts accounts,
            ExternalAccounts external,
            Identities identities,
            Classes classes,
            LinkCodes codes,
            Tickets tickets,
            AccountMerge merge) {
        this.jdbc = jdbc;
        this.transactions = transactions;
        this.accounts = accounts;
        this.external = external;
        this.identities = identities;
        this.classes = classes;
        this.codes = codes;
        this.tickets = tickets;
        this.merge = merge;
    }

    /** A student's slip will do too. A page goes through {@code Throttle}. */
    public Combination byPassword(ProvedAccount member, String username, String password) {
        try {
            return offer(member, accounts.signIn(username, password).id(), Proof.PASSWORD, () -> true);
        } catch (OneTimePasswordException slip) {
            return offer(member, slip.account().id(), Proof.SLIP, () -> true);
        }
    }

    /** Empty if the code is unknown. A page goes through {@code Throttle}. */
    public Optional<Combination> byCode(ProvedAccount member, String code) {
        return codes.read(code)
                .map(found -> offer(
                        member,
                        found.studentId(),
                        found.byInstructor() ? Proof.INSTRUCTORS_CODE : Proof.LINK_CODE,
                        () -> codes.read(code).isPresent()));
    }

    /** For a member who has signed in at a provider as another account. Returns a token for {@link #byProvider}. */
    public String offerLater(long memberId, long otherId) {
        return tickets.issue(new CombinationOffer(memberId, otherId), OFFER_LASTS);
    }

    public Optional<Combination> byProvider(ProvedAccount member, String token) {
        return tickets.read(token, CombinationOffer.class)
                .filter(offered -> offered.memberId() == member.account().id())
                .map(offered -> offer(
                        member,
                        offered.otherId(),
                        Proof.PROVIDER,
                        () -> tickets.read(token, CombinationOffer.class).isPresent()));
    }

    /** The account that would stay, with its name and username. It has a password afterwards only if it has its own. */
    public Person survivor(Combination combination) {
        Person other = person(combination.other().id());
        return Collections.max(
                List.of(
                        person(combination.memberId),
                        combination.proof == Proof.INSTRUCTORS_CODE
                                ? new Person(other.account(), false, false, false)
                                : other),
                STAYS);
    }

    /** Returns the account that stays. The other's sign-ins end. */
    public Account combine(ProvedAccount member, Combination combination) {
        return requireNonNull(transactions.execute(transaction -> {
            // As ConnectionStore.lock, so that no launch or roster changes either account meanwhile.
            jdbc.sql("update connection set name = name").update();
            if (combination.memberId != member.account().id() || !combination.stillGood.getAsBoolean()) {
                throw new RefusedException("That took too long, or the code has been replaced. Start again.");
            }
            Account own = person(combination.memberId).account();
            Account other = check(own, combination.other().id(), combination.proof);
            Account kept = survivor(combination).account();
            if (combination.proof == Proof.INSTRUCTORS_CODE) {
                external.closeToTeachers(other.id(), OptionalLong.empty());
            }
            if (person(kept.id()).oneTimePassword()) {
                // The slip has just been used, or else may be lost, and the school's sign-in takes its place.
                external.removePassword(kept.id());
            }
            merge.merge(kept.id() == own.id() ? other : own, kept);
            tickets.revoke(kept.id());
            return person(kept.id()).account();
        }));
    }

    private Combination offer(ProvedAccount member, long otherId, Proof proof, BooleanSupplier stillGood) {
        return new Combination(member.account().id(), check(member.account(), otherId, proof), proof, stillGood);
    }

    /** Returns the other account as it is now. */
    private Account check(Account own, long otherId, Proof proof) {
        Account other = person(otherId).account();
        if (otherId == own.id()) {
            throw new RefusedException("That is the account that you are signed in to. Give your other one.");
        }
        Set<Long> ownConnections = identities.connectionsOf(own.id());
        Set<Long> otherConnections = identities.connectionsOf(otherId);
        if (!Collections.disjoint(ownConnections, otherConnections)) {
            throw new RefusedException(
                    "Your school knows these two accounts as different people, so they cannot be combined.");
        }
        if (ownConnections.isEmpty() && otherConnections.isEmpty()) {
            throw new RefusedException("Neither account signs in through your school, so they cannot be combined.");
        }
        if (proof == Proof.INSTRUCTORS_CODE && !otherConnections.isEmpty()) {
            throw new RefusedException(
                    "That account has been linked to a sign-in since the code was made. Use that sign-in instead.");
        }
        if (own.role() != Role.STUDENT || other.role() != Role.STUDENT) {
            checkStaff(own, other, proof);
        }
        return other;
    }

    /** No teacher may absorb a student, and no weaker proof than a password may reach a member of staff's rights. */
    private void checkStaff(Account own, Account other, Proof proof) {
        if (proof != Proof.PASSWORD && proof != Proof.PROVIDER) {
            throw new RefusedException(
                    "A slip or a link code combines only students’ accounts. Use a password that you chose.");
        }
        if (proof == Proof.PROVIDER && other.role() == Role.ADMIN) {
            throw new RefusedException("That sign-in belongs to an admin’s account, which needs its password.");
        }
        if (teaches(own, other) || teaches(other, own)) {
            throw new RefusedException("One of these accounts teaches the other, so they cannot be combined.");
        }
        if (external.openedByTeacher(own.id()) || external.openedByTeacher(other.id())) {
            throw new RefusedException(
                    "A teacher has had a way into one of these accounts, so an admin must first give it a teacher’s role.");
        }
    }

    private boolean teaches(Account teacher, Account student) {
        return classes.joinedBy(student).stream().anyMatch(joined -> joined.taughtBy(teacher));
    }

    private Person person(long accountId) {
        return external.person(accountId)
                .filter(person -> !person.disabled())
                .orElseThrow(() -> new RefusedException("That account is disabled, or is no longer here."));
    }
}
