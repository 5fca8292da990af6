package dev.pinion.classroom.roster;

import static dev.pinion.classroom.roster.RosterColumn.EMAIL;
import static dev.pinion.classroom.roster.RosterColumn.ENABLED;
import static dev.pinion.classroom.roster.RosterColumn.FIRST_NAME;
import static dev.pinion.classroom.roster.RosterColumn.LAST_NAME;
import static dev.pinion.classroom.roster.RosterColumn.ROLE;
import static dev.pinion.classroom.roster.RosterColumn.STATUS;
import static dev.pinion.classroom.roster.RosterColumn.USERNAME;

import dev.pinion.account.NameRules;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells which rows seem not to be the class's students, and why. The teacher may overrule it. */
final class RosterFilter {
    /** The totals and footers of reports, and Blackboard's stand-in for a teacher. */
    private static final Pattern NOT_A_PERSON =
            Pattern.compile("(grand )?totals?( .*)?|(count|page) \\d.*|(exported|generated|printed)( .*)?"
                    + "|end of .*|\\d+ (rows?|records?|students?)( .*)?|.* previewuser( .*)?");

    private static final Pattern TITLE = Pattern.compile("[\\d:#]");

    /** As in "Anzahl: 28" and "Class 9B". A teacher tells namesakes apart as "Ann Lee 2". */
    private static final Pattern LABEL = Pattern.compile(":| \\d++\\p{L}");

    private final List<String> headings;
    private final int lastTitleRow;
    private final boolean rowsAreFull;
    private final boolean namesArePlain;
    private final boolean rolesAreKnown;

    RosterFilter(List<String> headings, List<RosterEntry> entries) {
        this.headings = headings;
        lastTitleRow = headings.isEmpty() ? lastTitleRow(entries) : 0;
        namesArePlain = 2
                        * entries.stream()
                                .filter(entry -> TITLE.matcher(entry.name()).find())
                                .count()
                < entries.size();
        // A column headed Roll or Profil may hold something else. Moodle's 5 counts only if most rows have it.
        List<String> students = entries.stream()
                .map(entry -> entry.cell(ROLE))
                .filter(RosterWords::isStudentRole)
                .toList();
        rolesAreKnown =
                2 * students.size() >= entries.size() || students.stream().anyMatch(role -> !role.matches("\\d"));
        // A gradebook's own rows may outnumber a small class, so the last row stands for the rest.
        rowsAreFull = Stream.of(entries.size() / 2, entries.size() - 1)
                .anyMatch(index -> !entries.isEmpty() && isFull(entries.get(index)));
    }

    /** Without headings to mark the start, a title shows by its digits, unless other names have them too. */
    private static int lastTitleRow(List<RosterEntry> entries) {
        Predicate<RosterEntry> titleLike = entry -> TITLE.matcher(entry.name()).find();
        int titles = (int) entries.stream().takeWhile(titleLike).count();
        boolean onlyThose = entries.stream().filter(titleLike).count() == titles && titles < entries.size();
        return onlyThose && titles > 0 ? entries.get(titles - 1).number() : 0;
    }

    Optional<String> objection(RosterEntry entry) {
        String role = entry.cell(ROLE);
        String name = entry.name();
        if (entry.number() <= lastTitleRow) {
            return Optional.of("It looks like a title.");
        } else if (entry.row().cells().equals(headings)) {
            return Optional.of("It repeats the headings.");
        } else if (entry.row().hidden()) {
            return Optional.of("The row is hidden in the workbook.");
        } else if (RosterWords.isAdultRole(role)
                || (rolesAreKnown && !role.isEmpty() && !RosterWords.isStudentRole(role))) {
            return Optional.of("The role is “" + role + "”, "
                    + (RosterWords.isAdultRole(role)
                            ? "not student."
                            : "which is not a word for student that Pinion knows."));
        } else if (RosterWords.isGone(entry.cell(STATUS))) {
            return Optional.of("Withdrawn: the status is “" + entry.cell(STATUS) + "”.");
        } else if (RosterWords.NEGATIVE.has(entry.cell(ENABLED)) || RosterWords.GONE.has(entry.cell(ENABLED))) {
            return Optional.of("The account is not enabled.");
        } else if (name.startsWith("#")
                || (namesArePlain && LABEL.matcher(name).find() && entry.filled(USERNAME, EMAIL) == 0)
                || RosterWords.SUMMARY.has(name)
                || NOT_A_PERSON.matcher(NameRules.plain(name)).matches()) {
            return Optional.of("It is not a person.");
        } else if (rowsAreFull && isLabel(entry)) {
            return Optional.of("It does not look like a person: it has one name, and no username or email address.");
        }
        return Optional.empty();
    }

    private static boolean isFull(RosterEntry entry) {
        return entry.filled(FIRST_NAME, LAST_NAME) == 2 && entry.filled(USERNAME, EMAIL) > 0;
    }

    /** In any language, "Class average" fills only the first column. */
    private static boolean isLabel(RosterEntry entry) {
        return entry.filled(FIRST_NAME, LAST_NAME) == 1 && entry.filled(USERNAME, EMAIL) == 0;
    }
}
