package dev.pinion.classroom.roster;

import static dev.pinion.classroom.roster.RosterColumn.EMAIL;
import static dev.pinion.classroom.roster.RosterColumn.FIRST_NAME;
import static dev.pinion.classroom.roster.RosterColumn.FULL_NAME;
import static dev.pinion.classroom.roster.RosterColumn.LAST_NAME;
import static dev.pinion.classroom.roster.RosterColumn.ROLE;
import static dev.pinion.classroom.roster.RosterColumn.STATUS;

import dev.pinion.account.NameRules;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Finds a roster's columns: by the headings that it knows, and the rest by what they hold. */
final class LayoutGuesser {
    /** @param doubt empty if known headings, or there being only one column, settle where the names are */
    record Guess(RosterLayout layout, Optional<String> doubt) {}

    private static final Predicate<String> IS_EMAIL =
            Pattern.compile("[^\\s@]++@\\S+").asMatchPredicate();
    private static final Predicate<String> IS_NAME =
            Pattern.compile("\\p{L}[^\\d@]++").asMatchPredicate();
    private static final Predicate<String> HAS_SPACE = Pattern.compile(" ").asPredicate();

    private final Optional<RosterRow> headings;
    private final List<RosterRow> body;
    private final Map<RosterColumn, Integer> columns = new EnumMap<>(RosterColumn.class);
    private final int width;

    private LayoutGuesser(List<RosterRow> rows) {
        Optional<RosterHeadings> known = RosterHeadings.find(rows);
        known.ifPresent(found -> columns.putAll(found.columns()));
        headings = known.map(RosterHeadings::row).or(() -> unknownHeadings(rows));
        int headingRow = headings.map(RosterRow::number).orElse(0);
        body = rows.stream().filter(row -> row.number() > headingRow).toList();
        width = Math.min(RosterRow.width(rows), RosterFile.MAX_COLUMNS);
    }

    static Guess guess(List<RosterRow> rows) {
        return new LayoutGuesser(rows).guess();
    }

    /** The first full row holds headings if it has a word above numbers or addresses, or one word above full names. */
    private static Optional<RosterRow> unknownHeadings(List<RosterRow> rows) {
        int usualWidth = rows.get(rows.size() / 2).cells().size();
        List<RosterRow> table =
                rows.stream().dropWhile(row -> row.cells().size() < usualWidth).toList();
        RosterRow first = table.getFirst();
        List<RosterRow> rest = table.subList(1, table.size());
        Predicate<String> notWords = Pattern.compile("[\\d@]").asPredicate();
        boolean unlike = IntStream.range(0, first.cells().size())
                .anyMatch(index -> mostly(rest, index, notWords)
                        || (mostly(rest, index, HAS_SPACE) && !HAS_SPACE.test(first.cell(index))));
        return Optional.of(first)
                .filter(row ->
                        unlike && row.cells().stream().allMatch(cell -> !cell.isEmpty() && !notWords.test(cell)));
    }

    private Guess guess() {
        // A column headed Student may hold their numbers.
        columns.entrySet()
                .removeIf(column -> RosterColumn.NAMES.contains(column.getKey())
                        && mostly(body, column.getValue(), cell -> cell.matches("\\d+")));
        claim(EMAIL, IS_EMAIL);
        claim(ROLE, cell -> IS_NAME.test(cell) && (RosterWords.isStudentRole(cell) || RosterWords.isAdultRole(cell)));
        claim(STATUS, cell -> RosterWords.PRESENT.has(cell) || RosterWords.GONE.has(cell));
        pairNames();
        Optional<String> doubt = hasNames() ? Optional.empty() : guessNames();
        OptionalInt headingRow = headings.stream().mapToInt(RosterRow::number).findFirst();
        return new Guess(new RosterLayout(headingRow, columns), doubt);
    }

    /** Beside known names, an address needs a known heading too: it may be a parent's, or the teacher's on every row. */
    private void claim(RosterColumn column, Predicate<String> holds) {
        if (!columns.containsKey(column) && (column != EMAIL || !hasNames())) {
            unclaimed(holds).findFirst().ifPresent(index -> columns.put(column, index));
        }
    }

    /** Beside "Vorname", "Name" is the surname. Beside "Apellidos", "Nombre" is the first name. */
    private void pairNames() {
        Integer name = columns.get(FULL_NAME);
        if (name == null || !(columns.containsKey(FIRST_NAME) || columns.containsKey(LAST_NAME))) {
            return;
        }
        RosterColumn missing = columns.containsKey(FIRST_NAME) ? LAST_NAME : FIRST_NAME;
        int part = columns.getOrDefault(FIRST_NAME, columns.getOrDefault(LAST_NAME, 0));
        long whole = body.stream()
                .filter(row -> !row.cell(part).isEmpty() && holdsWords(row.cell(name), row.cell(part)))
                .count();
        if (columns.containsKey(missing) || 2 * whole <= body.size()) {
            columns.remove(FULL_NAME);
            columns.putIfAbsent(missing, name);
        } else {
            columns.values().remove(part);
        }
    }

    private static boolean holdsWords(String whole, String part) {
        return (" " + NameRules.plain(whole) + " ").contains(" " + NameRules.plain(part) + " ");
    }

    private boolean hasNames() {
        return columns.containsKey(FULL_NAME) || (columns.containsKey(FIRST_NAME) && columns.containsKey(LAST_NAME));
    }

    private Optional<String> guessNames() {
        List<Integer> words = unclaimed(IS_NAME).boxed().toList();
        if (columns.containsKey(FIRST_NAME) || columns.containsKey(LAST_NAME)) {
            String what = columns.containsKey(FIRST_NAME) ? "last names" : "first names";
            if (words.isEmpty()) {
                return Optional.of("No column of " + what + " was found.");
            }
            columns.put(FULL_NAME, words.getFirst());
            pairNames();
            return Optional.of("No heading for " + what + " was recognised. " + guessed(words.subList(0, 1)));
        }
        if (words.isEmpty() && width == 1 && columns.isEmpty()) {
            columns.put(FULL_NAME, 0);
            return Optional.empty();
        }
        if (words.isEmpty()) {
            return Optional.of("No column of names was found, so usernames or email addresses stand in for them.");
        }
        boolean inTwoParts = words.size() > 1 && !mostly(body, words.getFirst(), HAS_SPACE);
        columns.put(inTwoParts ? FIRST_NAME : FULL_NAME, words.getFirst());
        if (inTwoParts) {
            columns.put(LAST_NAME, words.get(1));
        }
        return Optional.of("No heading for names was recognised. " + guessed(words.subList(0, inTwoParts ? 2 : 1))
                        + headings.map(row -> " Row " + row.number() + " is taken to hold the headings.")
                                .orElse(" If the first row holds headings, leave it out."))
                .filter(doubt -> width > 1 || headings.isPresent());
    }

    private String guessed(List<Integer> indexes) {
        List<String> names = indexes.stream()
                .map(index -> headings.map(row -> row.cell(index))
                        .filter(heading -> !heading.isEmpty())
                        .map(heading -> "“" + heading + "”")
                        .orElse("column " + (index + 1)))
                .toList();
        return names.size() == 1
                ? "They may be in " + names.getFirst() + "."
                : "First names may be in " + names.getFirst() + ", and last names in " + names.getLast() + ".";
    }

    private IntStream unclaimed(Predicate<String> holds) {
        return IntStream.range(0, width).filter(index -> !columns.containsValue(index) && mostly(body, index, holds));
    }

    private static boolean mostly(List<RosterRow> rows, int index, Predicate<String> holds) {
        return 2 * rows.stream().map(row -> row.cell(index)).filter(holds).count() > rows.size();
    }
}
