package dev.pinion.classroom.roster;

import dev.pinion.account.NameRules;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Decides, row by row, who is a student and what they are called. */
final class RosterReader {
    private static final Set<String> STUDENT_ROLES = Set.of(
            "",
            "student",
            "students",
            "studentenrollment",
            "pupil",
            "learner",
            "member",
            "schuler",
            "schulerin",
            "eleve",
            "etudiant",
            "alumno",
            "estudiante");
    private static final Set<String> GONE = Set.of(
            "tobedeleted", "deleted", "inactive", "withdrawn", "dropped", "left", "leaver", "suspended", "disabled");
    private static final Set<String> NO = Set.of("false", "no", "n", "0");
    /** Canvas's own rows, and the totals and footers of reports. */
    private static final Pattern NOT_A_PERSON = Pattern.compile(
            "points possible|test student|(grand )?totals?( .*)?|(count|page) \\d.*|(exported|generated|printed)( .*)?"
                    + "|end of .*|\\d+ (rows?|records?|students?)( .*)?");

    private static final Pattern TITLE = Pattern.compile("[\\d:#]");

    private final RosterFile file;
    private final RosterLayout layout;
    private final List<String> headings;
    private final List<Roster.Student> students = new ArrayList<>();
    private final List<Roster.Skipped> skipped = new ArrayList<>();
    private final Set<String> usernames = new HashSet<>();
    private final Map<String, Integer> rowOfUsername = new HashMap<>();
    private final Map<String, Integer> rowOfName = new HashMap<>();
    private final Map<List<String>, Integer> rowOfIdentity = new HashMap<>();

    RosterReader(RosterFile file, RosterLayout layout) {
        this.file = file;
        this.layout = layout;
        headings = file.rows().stream()
                .filter(row -> row.number() == layout.headingRow().orElse(0))
                .flatMap(row -> row.cells().stream())
                .toList();
    }

    Roster read() {
        List<RosterRow> rows = file.rows().stream()
                .filter(row -> row.number() > layout.headingRow().orElse(0))
                .toList();
        // A made-up username must not take one that a later row asks for.
        rows.forEach(row -> usernames.add(NameRules.fold(cell(row, RosterColumn.USERNAME))));
        int titles = layout.headingRow().isPresent() ? 0 : titles(rows);
        rows.subList(0, titles).forEach(row -> skip(row, "It looks like a title."));
        for (RosterRow row : rows.subList(titles, rows.size())) {
            objection(row).ifPresentOrElse(reason -> skip(row, reason), () -> add(row));
        }
        return new Roster(List.copyOf(students), List.copyOf(skipped));
    }

    /** Without headings to mark the start, a title shows by its digits, unless most of the names have them too. */
    private int titles(List<RosterRow> rows) {
        Predicate<RosterRow> titleLike = row -> TITLE.matcher(name(row)).find();
        long titles = rows.stream().takeWhile(titleLike).count();
        return rows.stream().filter(titleLike).count() == titles && titles < rows.size() ? (int) titles : 0;
    }

    private Optional<String> objection(RosterRow row) {
        String role = cell(row, RosterColumn.ROLE);
        String status = cell(row, RosterColumn.STATUS);
        String name = name(row);
        if (row.cells().equals(headings)) {
            return Optional.of("It repeats the headings.");
        } else if (!STUDENT_ROLES.contains(NameRules.plain(role))) {
            return Optional.of("The role is “" + role + "”, not student.");
        } else if (GONE.contains(NameRules.plain(status))) {
            return Optional.of("Withdrawn: the status is “" + status + "”.");
        } else if (NO.contains(NameRules.plain(cell(row, RosterColumn.ENABLED)))) {
            return Optional.of("The account is not enabled.");
        } else if (NameRules.plain(name).isEmpty()) {
            return Optional.of("It has no name.");
        } else if (name.startsWith("#")
                || NOT_A_PERSON.matcher(NameRules.plain(name)).matches()) {
            return Optional.of("It is not a person.");
        } else if (name.length() > NameRules.MAX_DISPLAY_NAME) {
            return Optional.of("The name is longer than " + NameRules.MAX_DISPLAY_NAME + " characters.");
        }
        return Optional.empty();
    }

    private void add(RosterRow row) {
        String name = name(row);
        String given = NameRules.fold(cell(row, RosterColumn.USERNAME));
        String email = cell(row, RosterColumn.EMAIL).toLowerCase(Locale.ROOT);
        // A name alone does not identify anyone: two students may share it.
        if (!given.isEmpty() || !email.isEmpty()) {
            Integer twin = rowOfIdentity.putIfAbsent(List.of(NameRules.plain(name), given, email), row.number());
            if (twin != null) {
                skip(row, "It is the same student as row " + twin + ".");
                return;
            }
        }
        Integer namesake = rowOfName.putIfAbsent(NameRules.plain(name), row.number());
        boolean usable = NameRules.isUsername(given);
        Integer holder = usable ? rowOfUsername.putIfAbsent(given, row.number()) : null;
        if (usable && holder == null) {
            students.add(new Roster.Student(row.number(), given, given, name, email, ""));
            return;
        }
        String note = "";
        if (holder != null) {
            note = "Row " + holder + " also has the username " + given + ", so another was made up.";
        } else if (!given.isEmpty()) {
            note = "“" + given + "” cannot be a username, so one was made up.";
        } else if (namesake != null) {
            note = "Row " + namesake + " has the same name. They count as two students.";
        }
        String username = NameRules.madeUpUsername(name, usernames::contains);
        usernames.add(username);
        students.add(new Roster.Student(row.number(), username, given, name, email, note));
    }

    private String name(RosterRow row) {
        String parts = (cell(row, RosterColumn.FIRST_NAME) + " " + cell(row, RosterColumn.LAST_NAME)).strip();
        return Stream.of(
                        givenNameFirst(cell(row, RosterColumn.FULL_NAME)),
                        parts,
                        cell(row, RosterColumn.USERNAME),
                        cell(row, RosterColumn.EMAIL).replaceFirst("@.*", ""))
                .filter(name -> !name.isEmpty())
                .findFirst()
                .orElse("");
    }

    /** "Müller, Zoë" is Zoë Müller, but "Sam Hill, Jr." stays as it is. */
    private static String givenNameFirst(String name) {
        return name.replaceFirst("^([^,]+?) ?, ?(?!(?:[JS]r\\.?|I{2,3}|IV)$)([^, ][^,]*)$", "$2 $1");
    }

    private String cell(RosterRow row, RosterColumn column) {
        Integer index = layout.columns().get(column);
        return index == null ? "" : row.cell(index);
    }

    private void skip(RosterRow row, String reason) {
        String name = name(row);
        skipped.add(new Roster.Skipped(
                row.number(), name.isEmpty() ? String.join(" ", row.cells()).strip() : name, reason));
    }
}
