package dev.pinion.classroom.roster;

import static java.util.Objects.requireNonNull;

import dev.pinion.account.Account;
import dev.pinion.account.Accounts;
import dev.pinion.account.PasswordSlip;
import dev.pinion.account.Person;
import dev.pinion.account.Role;
import dev.pinion.classroom.Classes;
import dev.pinion.classroom.People;
import dev.pinion.refusal.RefusedException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionOperations;

/** Fills a class from a roster. It only ever adds: no account is changed, and nobody is removed. */
@Service
public class Rosters {
    private final JdbcClient jdbc;
    private final TransactionOperations transactions;
    private final Accounts accounts;
    private final Classes classes;
    private final People people;
    private final RosterAccounts rosterAccounts;

    Rosters(
            JdbcClient jdbc,
            TransactionOperations transactions,
            Accounts accounts,
            Classes classes,
            RosterAccounts rosterAccounts,
            People people) {
        this.people = people;
        this.jdbc = jdbc;
        this.transactions = transactions;
        this.accounts = accounts;
        this.classes = classes;
        this.rosterAccounts = rosterAccounts;
    }

    /**
     * Writes nothing.
     *
     * @param choices none at first, and then from {@link RosterPlan#choosing}
     */
    public RosterPlan preview(Account actor, long classId, Roster roster, Map<Integer, String> choices) {
        List<KnownStudent> known = rosterAccounts.knownTo(actor, classId);
        List<Account> everyone = jdbc.sql("select * from account where username is not null")
                .query(Accounts::read)
                .list();
        Predicate<Account> enrollable = account -> account.role() == Role.STUDENT
                && classes.accessTo(actor, account.id()).isPresent();
        return new RosterPlan(
                classId, roster, choices, new RosterPlanner(roster, everyone, known, enrollable).lines(choices));
    }

    /**
     * Does exactly what was previewed, or nothing. Returns a slip for each new account.
     *
     * @throws RefusedException if the preview is out of date
     */
    public List<PasswordSlip> apply(Account actor, RosterPlan plan) {
        return requireNonNull(transactions.execute(status -> {
            if (!preview(actor, plan.classId(), plan.roster(), plan.choices()).equals(plan)) {
                throw new RefusedException("The accounts have changed since the preview. Check it and import again.");
            }
            Set<Integer> madeUp = plan.roster().students().stream()
                    .filter(Roster.Student::madeUp)
                    .map(Roster.Student::row)
                    .collect(Collectors.toSet());
            var slips = new ArrayList<PasswordSlip>();
            for (RosterPlan.Line line : plan.lines()) {
                if (line.action() == RosterPlan.Action.CREATE) {
                    slips.add(accounts.createWithSlip(line.username(), line.name(), Role.STUDENT));
                    Account made = slips.getLast().account();
                    rosterAccounts.record(actor, made, madeUp.contains(line.row()));
                    classes.enrol(plan.classId(), made.id());
                } else if (line.action() == RosterPlan.Action.ENROL) {
                    classes.enrol(
                            plan.classId(),
                            accounts.named(line.username()).orElseThrow().id());
                }
            }
            return slips;
        }));
    }

    /** For when the slips are lost: new ones for the class's students who have not used theirs. */
    public List<PasswordSlip> reissueSlips(Account actor, long classId) {
        return requireNonNull(transactions.execute(status -> classes.members(actor, classId).stream()
                .filter(Person::awaitsSlip)
                .map(member -> people.resetPassword(actor, member.account().id()))
                .toList()));
    }
}
