package dev.pinion.classroom.roster;

import static dev.pinion.classroom.roster.RosterColumn.EMAIL;
import static dev.pinion.classroom.roster.RosterColumn.FIRST_NAME;
import static dev.pinion.classroom.roster.RosterColumn.FULL_NAME;
import static dev.pinion.classroom.roster.RosterColumn.LAST_NAME;
import static dev.pinion.classroom.roster.RosterColumn.NAME_PREFIX;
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
import java.util.stream.Stream;

/** Finds a roster's columns: by the headings that it knows, and the rest by what they hold. */
final class LayoutGuesser {
    /** @param doubt empty if known headings, or there being only one column, settle where the names are */
    record Guess(RosterLayout layout, Optional<String> doubt) {}

    private static final Predicate<String> IS_EMAIL =
            Pattern.compile("[^\\s@]++@\\S+").asMatchPredicate();
    private static final Predicate<String> IS_NAME =
            Pattern.compile("\\p{L}[^\\d@]++").asMatchPredicate();
    private static final Predicate<String> HAS_SPACE = Pattern.compile(" ").asPredicate();

    /** A whole Chinese, Japanese or Korean name needs no space. */
    private static final Predicate<String> ONE_WORD =
            Pattern.compile("[^ ,\\p{IsHan}\\p{IsHangul}]++").asMatchPredicate();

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
        // Beside known names, an address needs a known heading too: it may be a parent's, or the teacher's on every
        // row.
        if (!hasNames()) {
            claim(EMAIL, IS_EMAIL, IS_EMAIL);
        }
        Predicate<String> student = IS_NAME.and(RosterWords::isStudentRole);
        claim(ROLE, student.or(RosterWords::isAdultRole), student);
        claim(STATUS, cell -> RosterWords.PRESENT.has(cell) || RosterWords.isGone(cell), RosterWords.PRESENT::has);
        Optional<String> doubt = pairNames().or(() -> hasNames() ? halfNames() : guessNames());
        claimPrefix();
        OptionalInt headingRow = headings.stream().mapToInt(RosterRow::number).findFirst();
        return new Guess(new RosterLayout(headingRow, columns), doubt);
    }

    /** A column of nothing but Mother and Father, or Left and Right, says nothing of roles or of who has left. */
    private void claim(RosterColumn column, Predicate<String> mostCells, Predicate<String> oneCell) {
        unclaimed(mostCells)
                .filter(index -> cells(index).anyMatch(oneCell))
                .findFirst()
                .ifPresent(index -> columns.putIfAbsent(column, index));
    }

    private void claimPrefix() {
        Integer last = columns.get(LAST_NAME);
        if (last != null) {
            IntStream.of(last - 1, last + 1)
                    .filter(index -> index >= 0 && !columns.containsValue(index))
                    .filter(index -> cells(index).findAny().isPresent()
                            && cells(index)
                                    .flatMap(cell -> Stream.of(cell.split(" ")))
                                    .allMatch(RosterWords.PARTICLE::has))
                    .findFirst()
                    .ifPresent(index -> columns.putIfAbsent(NAME_PREFIX, index));
        }
    }

    /** Beside "Vorname", "Name" is the surname. Beside "Apellidos", "Nombre" is the first name. Gives any doubt. */
    private Optional<String> pairNames() {
        Integer name = columns.get(FULL_NAME);
        Integer part = columns.getOrDefault(FIRST_NAME, columns.get(LAST_NAME));
        if (name == null || part == null) {
            return Optional.empty();
        }
        RosterColumn missing = columns.containsKey(FIRST_NAME) ? LAST_NAME : FIRST_NAME;
        long holdingPart = body.stream()
                .filter(row -> !row.cell(part).isEmpty() && holdsWords(row.cell(name), row.cell(part)))
                .count();
        boolean agree = 2 * holdingPart > body.size();
        boolean surnameFirst = mostly(body, name, cell -> cell.contains(","));
        boolean looksWhole = mostly(body, name, HAS_SPACE) && !mostly(body, part, HAS_SPACE);
        // Two given names beside one surname are common. Two surnames under a bare "Name" are not.
        boolean otherPerson = !agree && looksWhole && (columns.containsKey(missing) || missing == LAST_NAME);
        if (!otherPerson && (columns.containsKey(missing) || !(agree || surnameFirst))) {
            columns.remove(FULL_NAME);
            columns.putIfAbsent(missing, name);
            return Optional.empty();
        }
        columns.keySet().removeAll(List.of(FIRST_NAME, LAST_NAME));
        return Optional.of(
                        "The names in %s and %s differ. Those in %1$s are taken.".formatted(title(name), title(part)))
                .filter(doubt -> otherPerson && !surnameFirst);
    }

    /** One word for a whole name, beside a column of other words that vary as much, may be half of it. */
    private Optional<String> halfNames() {
        Integer name = columns.get(FULL_NAME);
        if (name == null || !mostly(body, name, ONE_WORD)) {
            return Optional.empty();
        }
        return unclaimed(IS_NAME.and(cell -> cell.length() > 2))
                .filter(index ->
                        3 * cells(index).distinct().count() > 2 * cells(index).count())
                .mapToObj(index -> "The names in %s are single words. If %s holds the rest, choose both columns."
                        .formatted(title(name), title(index)))
                .findFirst();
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
            var unused = pairNames();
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

    private String title(int index) {
        return headings.map(row -> row.cell(index))
                .filter(heading -> !heading.isEmpty())
                .map(heading -> "“" + heading + "”")
                .orElse("column " + (index + 1));
    }

    private String guessed(List<Integer> indexes) {
        List<String> names = indexes.stream().map(this::title).toList();
        return names.size() == 1
                ? "They may be in " + names.getFirst() + "."
                : "First names may be in " + names.getFirst() + ", and last names in " + names.getLast() + ".";
    }

    /** Those that hold anything. */
    private Stream<String> cells(int index) {
        return body.stream().map(row -> row.cell(index)).filter(cell -> !cell.isEmpty());
    }

    private IntStream unclaimed(Predicate<String> holds) {
        return IntStream.range(0, width).filter(index -> !columns.containsValue(index) && mostly(body, index, holds));
    }

    private static boolean mostly(List<RosterRow> rows, int index, Predicate<String> holds) {
        return 2 * rows.stream().map(row -> row.cell(index)).filter(holds).count() > rows.size();
    }
}
