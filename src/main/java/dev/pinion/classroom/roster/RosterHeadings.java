package dev.pinion.classroom.roster;

import static dev.pinion.classroom.roster.RosterColumn.FIRST_NAME;
import static dev.pinion.classroom.roster.RosterColumn.FULL_NAME;
import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A row of headings that Pinion knows.
 *
 * @param columns each with its index, from 0
 */
record RosterHeadings(RosterRow row, Map<RosterColumn, Integer> columns) {
    /** The lower the rank, the better the heading. */
    private record Meaning(RosterColumn column, int rank) {}

    /** The rank of a preferred name, which is often blank or only a first name. */
    private static final int SECOND_BEST = 1_000_000;

    private static final int MAX_LENGTH = 80;
    private static final Pattern ASIDE = Pattern.compile("[(\\[（].*[)\\]）]");
    private static final Map<String, Meaning> MEANINGS = meanings();
    private static final Set<String> QUALIFIERS = Stream.of(
                    RosterWords.QUALIFIER, RosterWords.PREFERRED, RosterWords.STUDENT)
            .flatMap(words -> words.keys().stream())
            .collect(Collectors.toSet());

    /** The row that names the most columns, with the widest winning a tie against a title such as "Students". */
    static Optional<RosterHeadings> find(List<RosterRow> rows) {
        return rows.stream()
                .limit(RosterLayout.MAX_TITLE_ROWS)
                .map(row -> new RosterHeadings(row, namedBy(row)))
                .filter(found -> found.columns.keySet().stream().anyMatch(RosterColumn::identifies))
                .filter(found -> !found.looksLikeAStudent(rows))
                .max(Comparator.<RosterHeadings>comparingInt(found -> found.columns.size())
                        .thenComparingInt(found -> found.row.cells().size()));
    }

    /** One match may be chance: "student" as a role, or a girl called Nimi halfway down a list. */
    private boolean looksLikeAStudent(List<RosterRow> rows) {
        if (columns.size() > 1 || rows.size() == 1) {
            return false;
        }
        int index = columns.values().iterator().next();
        long roles = rows.stream()
                .map(other -> other.cell(index))
                .filter(cell -> RosterWords.isStudentRole(cell) || RosterWords.isAdultRole(cell))
                .count();
        long alikeAbove = rows.stream()
                .takeWhile(other -> other.number() < row.number())
                .filter(other -> other.cells().size() >= row.cells().size())
                .filter(other -> other.cell(index).matches("\\D+"))
                .count();
        return (roles > 1 && 2 * roles > rows.size()) || alikeAbove > 2;
    }

    private static Map<RosterColumn, Integer> namedBy(RosterRow row) {
        var columns = new EnumMap<RosterColumn, Integer>(RosterColumn.class);
        var ranks = new EnumMap<RosterColumn, Integer>(RosterColumn.class);
        // "Name:" beside "Physics 9B" labels the class.
        boolean labels = row.cell(0).endsWith(":") && !row.cells().getLast().endsWith(":");
        for (int index = 0; !labels && index < Math.min(row.cells().size(), RosterFile.MAX_COLUMNS); index++) {
            Meaning meaning = meaning(row.cell(index)).orElse(null);
            if (meaning != null && meaning.rank < ranks.getOrDefault(meaning.column, Integer.MAX_VALUE)) {
                ranks.put(meaning.column, meaning.rank);
                columns.put(meaning.column, index);
            }
        }
        Predicate<RosterColumn> official = column -> ranks.getOrDefault(column, SECOND_BEST) < SECOND_BEST;
        if (official.test(FIRST_NAME) && !official.test(FULL_NAME)) {
            columns.remove(FULL_NAME);
        }
        return columns;
    }

    /** That of the longest known heading that only qualifiers surround: "Student's legal forename", but not "Tutor name". */
    private static Optional<Meaning> meaning(String cell) {
        Matcher aside = ASIDE.matcher(cell);
        if (cell.length() > MAX_LENGTH || (aside.find() && RosterWords.ADULT.has(aside.group()))) {
            return Optional.empty();
        }
        String key = RosterWords.key(aside.replaceAll(""));
        return reachedByQualifiers(key, 0).stream()
                .flatMap(start -> Stream.iterate(key.length(), end -> end > start, end -> end - 1)
                        .filter(end -> MEANINGS.containsKey(key.substring(start, end)))
                        .filter(end -> reachedByQualifiers(key, end).contains(key.length()))
                        .map(end -> key.substring(start, end)))
                .max(Comparator.comparing((String heading) -> !QUALIFIERS.contains(heading))
                        .thenComparingInt(String::length))
                .map(heading -> {
                    Meaning known = requireNonNull(MEANINGS.get(heading));
                    boolean preferred = RosterWords.PREFERRED.keys().stream().anyMatch(RosterWords.key(cell)::contains);
                    return new Meaning(
                            known.column, preferred ? SECOND_BEST : 2 * known.rank + (heading.equals(key) ? 0 : 1));
                });
    }

    private static Set<Integer> reachedByQualifiers(String key, int start) {
        var reached = new TreeSet<>(Set.of(start));
        for (Integer at = start; at != null; at = reached.higher(at)) {
            for (String qualifier : QUALIFIERS) {
                if (key.startsWith(qualifier, at)) {
                    reached.add(at + qualifier.length());
                }
            }
        }
        return reached;
    }

    private static Map<String, Meaning> meanings() {
        var meanings = new HashMap<String, Meaning>();
        for (RosterColumn column : RosterColumn.values()) {
            column.headings().forEach(heading -> meanings.putIfAbsent(heading, new Meaning(column, meanings.size())));
        }
        return meanings;
    }
}
