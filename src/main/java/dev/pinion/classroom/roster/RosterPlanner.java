package dev.pinion.classroom.roster;

import static java.util.Objects.requireNonNull;

import dev.pinion.account.Account;
import dev.pinion.account.NameRules;
import dev.pinion.classroom.roster.RosterPlan.Action;
import dev.pinion.classroom.roster.RosterPlan.Alternative;
import dev.pinion.classroom.roster.RosterPlan.Line;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Matches a roster's students with the accounts that exist. A name and a username together settle a row. A name alone
 * suggests one of the teacher's own students, and the teacher may choose otherwise. No two rows get the same account.
 */
final class RosterPlanner {
    /** A student who is in no class is more likely to be wanted in this one than a student who has a class. */
    private static final Comparator<KnownStudent> LIKELIEST_FIRST = Comparator.comparing(
                    (KnownStudent known) -> !known.member())
            .thenComparing(known -> !known.classes().isEmpty());

    private final Roster roster;
    private final Predicate<Account> enrollable;
    private final Map<String, Account> everyone = new HashMap<>();
    private final Map<String, KnownStudent> known = new HashMap<>();
    private final Set<String> taken = new HashSet<>();
    /** The known students who have settled no row, by name. */
    private final Map<String, List<KnownStudent>> namesakes = new HashMap<>();

    private final Map<Integer, KnownStudent> matchedByName = new HashMap<>();
    private final Set<KnownStudent> matched = new HashSet<>();

    /** @param enrollable whether the actor may add an account that is not among the {@code students} */
    RosterPlanner(Roster roster, List<Account> accounts, List<KnownStudent> students, Predicate<Account> enrollable) {
        this.roster = roster;
        this.enrollable = enrollable;
        accounts.forEach(account -> everyone.put(requireNonNull(account.username()), account));
        students.forEach(student -> known.put(student.username(), student));
        taken.addAll(everyone.keySet());
        roster.students().forEach(student -> taken.add(student.username()));
        var settled = new HashSet<String>();
        roster.students().stream().filter(this::settled).forEach(student -> settled.add(student.username()));
        students.stream()
                .filter(student -> !settled.contains(student.username()))
                .sorted(LIKELIEST_FIRST)
                .forEach(student -> namesakes
                        .computeIfAbsent(NameRules.plain(student.account().displayName()), name -> new ArrayList<>())
                        .add(student));
    }

    List<Line> lines(Map<Integer, String> choices) {
        List<Roster.Student> open =
                roster.students().stream().filter(student -> !settled(student)).toList();
        match(open, (student, namesake) -> namesake.username().equals(choices.get(student.row())));
        List<Roster.Student> undecided = open.stream()
                .filter(student -> !choices.containsKey(student.row()))
                .toList();
        match(undecided, (student, namesake) -> namesake.member() && !differ(student, namesake));
        // An earlier import of this file may have enrolled them under another username.
        match(undecided, (student, namesake) -> namesake.member());
        match(undecided, (student, namesake) -> !differ(student, namesake));

        var lines = new ArrayList<Line>();
        roster.students().forEach(student -> lines.add(settled(student) ? settledLine(student) : openLine(student)));
        roster.skipped()
                .forEach(row -> lines.add(new Line(row.row(), Action.SKIP, row.text(), "", row.reason(), List.of())));
        lines.sort(Comparator.comparingInt(Line::row));
        return List.copyOf(lines);
    }

    private void match(List<Roster.Student> students, BiPredicate<Roster.Student, KnownStudent> fits) {
        for (Roster.Student student : students) {
            if (matchedByName.containsKey(student.row())) {
                continue;
            }
            namesakesOf(student).stream()
                    .filter(namesake -> !matched.contains(namesake) && fits.test(student, namesake))
                    .findFirst()
                    .ifPresent(namesake -> {
                        matchedByName.put(student.row(), namesake);
                        matched.add(namesake);
                    });
        }
    }

    /** The school's own lists give the two different usernames, so they are probably two people. */
    private boolean differ(Roster.Student student, KnownStudent namesake) {
        return !student.madeUp() && namesake.usernameFromFile() && !everyone.containsKey(student.username());
    }

    /** A made-up username says no more than the name does, so it settles a row only for a member. */
    private boolean settled(Roster.Student student) {
        return Optional.ofNullable(everyone.get(student.username()))
                .filter(account -> NameRules.plain(account.displayName()).equals(NameRules.plain(student.name())))
                .filter(account -> isMember(student.username())
                        || (!student.madeUp() && (known.containsKey(student.username()) || enrollable.test(account))))
                .isPresent();
    }

    private Line settledLine(Roster.Student student) {
        boolean member = isMember(student.username());
        return new Line(
                student.row(),
                member ? Action.KEEP : Action.ENROL,
                student.name(),
                student.username(),
                member ? "" : "They keep the password or slip that they have.",
                List.of());
    }

    private Line openLine(Roster.Student student) {
        KnownStudent match = matchedByName.get(student.row());
        if (match != null) {
            Action action = match.member() ? Action.KEEP : Action.ENROL;
            String note = "Matched by name; " + match.whereabouts() + "." + otherUsername(student, match);
            return line(student, action, match.username(), note);
        }
        String username = student.username();
        Account holder = everyone.get(username);
        if (holder == null) {
            String usual = student.madeUp() ? "The username was made up." : "";
            String note = namesakesOf(student).isEmpty() ? usual : "You have another student of this name.";
            return line(student, Action.CREATE, username, student.note().isEmpty() ? note : student.note());
        }
        if (student.madeUp()) {
            String free = NameRules.madeUpUsername(student.name(), taken::contains);
            taken.add(free);
            String advice = known.containsKey(username) ? "" : " If it is theirs, use the join code instead.";
            return line(
                    student, Action.CREATE, free, (student.note() + " " + username + " is taken." + advice).strip());
        }
        return line(
                student,
                Action.SKIP,
                username,
                known.containsKey(username)
                        ? "That is the username of your student " + holder.displayName() + "."
                        : "Another account has that username. If it is theirs, give them the join code.");
    }

    /** A sentence, if the file's username is not the match's. */
    private String otherUsername(Roster.Student student, KnownStudent match) {
        String given = student.given();
        if (given.isEmpty() || given.equals(match.username())) {
            return "";
        }
        String says = " The file gives the username “" + given + "”";
        KnownStudent holder = known.get(given);
        if (holder != null) {
            return says + ", which belongs to your student " + holder.account().displayName() + ".";
        }
        return says + (everyone.containsKey(given) ? ", which belongs to another account." : ".");
    }

    private Line line(Roster.Student student, Action action, String username, String note) {
        List<Alternative> alternatives = alternatives(student, matchedByName.get(student.row()));
        return new Line(student.row(), action, student.name(), username, note, alternatives);
    }

    private List<Alternative> alternatives(Roster.Student student, @Nullable KnownStudent match) {
        var alternatives = new ArrayList<Alternative>();
        namesakesOf(student).stream()
                .filter(namesake -> !namesake.equals(match))
                .forEach(namesake -> alternatives.add(new Alternative(namesake.username(), namesake.whereabouts())));
        if (match != null) {
            alternatives.add(Alternative.NEW_STUDENT);
        }
        return List.copyOf(alternatives);
    }

    private List<KnownStudent> namesakesOf(Roster.Student student) {
        return namesakes.getOrDefault(NameRules.plain(student.name()), List.of());
    }

    private boolean isMember(String username) {
        KnownStudent student = known.get(username);
        return student != null && student.member();
    }
}
