package dev.pinion.classroom.roster;

import static java.util.Objects.requireNonNull;

import dev.pinion.account.Account;
import dev.pinion.account.NameRules;
import dev.pinion.classroom.roster.RosterPlan.Action;
import dev.pinion.classroom.roster.RosterPlan.Line;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.function.Predicate;

/** Matches a roster's students with the accounts that exist. Wherever there is doubt, an account is left alone. */
final class RosterPlanner {
    private final Roster roster;
    private final Map<String, Account> everyone = new HashMap<>();
    private final Set<Account> members;
    private final Predicate<Account> ownStudent;
    private final Set<String> taken = new HashSet<>();
    /** The members whom no row has claimed by username, by name and oldest first. */
    private final Map<String, Queue<Account>> unclaimed = new HashMap<>();

    RosterPlanner(Roster roster, List<Account> accounts, List<Account> members, Predicate<Account> ownStudent) {
        this.roster = roster;
        this.members = Set.copyOf(members);
        this.ownStudent = ownStudent;
        accounts.forEach(account -> everyone.put(requireNonNull(account.username()), account));
        taken.addAll(everyone.keySet());
        roster.students().forEach(student -> taken.add(student.username()));

        var claimed = new HashSet<Account>();
        roster.students().forEach(student -> exactMatch(student).ifPresent(claimed::add));
        members.stream()
                .filter(member -> !claimed.contains(member))
                .sorted(Comparator.comparingLong(Account::id))
                .forEach(member -> unclaimed
                        .computeIfAbsent(NameRules.plain(member.displayName()), name -> new ArrayDeque<>())
                        .add(member));
    }

    List<Line> lines() {
        var lines = new ArrayList<Line>();
        roster.students().forEach(student -> lines.add(plan(student)));
        roster.skipped().forEach(row -> lines.add(new Line(row.row(), Action.SKIP, row.text(), "", row.reason())));
        lines.sort(Comparator.comparingInt(Line::row));
        return List.copyOf(lines);
    }

    private Line plan(Roster.Student student) {
        String username = student.username();
        Account match = exactMatch(student).orElse(null);
        if (match != null && members.contains(match)) {
            return line(student, Action.KEEP, username, "");
        }
        Account namesake = unclaimed
                .getOrDefault(NameRules.plain(student.name()), new ArrayDeque<>())
                .poll();
        if (namesake != null && (student.madeUp() || everyone.containsKey(username))) {
            return line(student, Action.KEEP, requireNonNull(namesake.username()), "Matched by name.");
        }
        Account holder = everyone.get(username);
        if (holder == null) {
            String usual = student.madeUp() ? "The username was made up." : "";
            String note = namesake != null ? "The class has another student of this name." : usual;
            return line(student, Action.CREATE, username, student.note().isEmpty() ? note : student.note());
        }
        if (student.madeUp()) {
            String free = NameRules.madeUpUsername(student.name(), taken::contains);
            taken.add(free);
            return line(
                    student, Action.CREATE, free, username + " is taken. If it is theirs, use the join code instead.");
        }
        if (match != null && ownStudent.test(match)) {
            return line(student, Action.ENROL, username, "They keep the password that they have.");
        }
        return line(
                student,
                Action.SKIP,
                username,
                members.contains(holder)
                        ? "In this class, that username is " + holder.displayName() + "."
                        : "Another account has that username. If it is theirs, give them the join code.");
    }

    /** The account with this username and this name. */
    private Optional<Account> exactMatch(Roster.Student student) {
        return Optional.ofNullable(everyone.get(student.username()))
                .filter(account -> NameRules.plain(account.displayName()).equals(NameRules.plain(student.name())));
    }

    private static Line line(Roster.Student student, Action action, String username, String note) {
        return new Line(student.row(), action, student.name(), username, note);
    }
}
