package dev.pinion.classroom.roster;

import dev.pinion.refusal.RefusedException;
import dev.pinion.source.Encoding;
import dev.pinion.source.SourceText;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Splits a text file into rows, finding out its separator. */
final class RosterText {
    private static final List<Character> SEPARATORS = List.of('\t', ';', ',', '|');
    /** For a list with one name on each line. Control characters are never part of a name. */
    private static final char NO_SEPARATOR = '\u001f';

    private static final int BYTES_WITH_HEADINGS = 4096;
    private static final int MAX_SAMPLE_LENGTH = 30;
    private static final Pattern SURNAME_FIRST = Pattern.compile("[^,;|\\t@\\d]+, [^,;|\\t@\\d]+");

    /** @param unclosedQuote the row at which reading had to stop */
    private record Split(List<RosterRow> rows, OptionalInt unclosedQuote) {
        int headings() {
            return RosterHeadings.find(rows)
                    .map(found -> found.columns().size())
                    .orElse(0);
        }

        boolean hasHeadingIn(RosterWords words) {
            return RosterHeadings.find(rows).stream()
                    .flatMap(found -> found.row().cells().stream())
                    .anyMatch(words::has);
        }

        long splitRows() {
            return rows.stream().filter(row -> row.cells().size() > 1).count();
        }

        /** A title or one odd name may hold a separator. Most rows hold the real one. */
        long support() {
            return 2 * splitRows() > rows.size() ? splitRows() : 0;
        }

        boolean headingIsSplit() {
            return RosterHeadings.find(rows).stream()
                    .allMatch(found -> found.row().cells().size() > 1);
        }
    }

    private RosterText() {}

    /** A few names give ICU little to go on, so an encoding that shows known headings comes first. */
    static Encoding encodingOf(byte[] bytes) {
        List<Encoding> likeliest = Encoding.detect(bytes);
        if (!likeliest.isEmpty() && likeliest.getFirst().isUnicode()) {
            return likeliest.getFirst();
        }
        Encoding best = Stream.concat(likeliest.stream(), Stream.of(Encoding.values()))
                .filter(encoding -> !encoding.isUnicode())
                .distinct()
                .max(Comparator.comparingInt((Encoding encoding) ->
                                bestSplit(firstLines(bytes, encoding)).headings())
                        .thenComparing(encoding -> encoding == Encoding.CENTRAL_EUROPEAN
                                && bestSplit(firstLines(bytes, encoding)).hasHeadingIn(RosterWords.CENTRAL_EUROPEAN)))
                .orElseThrow();
        return best.decode(bytes).equals(Encoding.UTF_8.decode(bytes)) ? Encoding.UTF_8 : best;
    }

    /** A cell by which a teacher can see whether the encoding is right, or nothing if all are plain. */
    static String sample(byte[] bytes, Encoding encoding) {
        return Stream.of(firstLines(bytes, encoding).split("[,;|\t\n\"]"))
                .filter(cell -> cell.length() <= MAX_SAMPLE_LENGTH && !cell.matches("\\p{ASCII}*"))
                .max(Comparator.comparingLong(
                        cell -> cell.chars().filter(letter -> letter > 127).count()))
                .orElse("");
    }

    private static String firstLines(byte[] bytes, Encoding encoding) {
        return encoding.decode(Arrays.copyOf(bytes, Math.min(bytes.length, BYTES_WITH_HEADINGS)))
                .lines()
                .limit(RosterLayout.MAX_TITLE_ROWS)
                .collect(Collectors.joining("\n"));
    }

    static List<RosterRow> rows(String text) {
        if (!SourceText.isText(text)) {
            throw new RefusedException("This is neither text nor an Excel workbook. Save it as CSV or XLSX.");
        }
        // Excel's hint is a line of its own, and is blanked so that the rows keep their numbers.
        Split best = bestSplit(text.replaceFirst("(?i)\\A\"?sep=.\"?(?=\\n)", ""));
        best.unclosedQuote().ifPresent(row -> {
            throw new RefusedException("Row " + row + " opens a quotation mark that is never closed.");
        });
        return best.rows();
    }

    private static Split bestSplit(String text) {
        Split whole = split(text, NO_SEPARATOR);
        Split best = SEPARATORS.stream()
                .map(separator -> split(text, separator))
                .max(Comparator.comparingInt(Split::headings)
                        .thenComparingLong(Split::support)
                        .thenComparingLong(Split::splitRows))
                .orElseThrow();
        boolean surnamesFirst = text.lines().filter(line -> !line.isBlank()).allMatch(SURNAME_FIRST.asMatchPredicate());
        if (best.headings() == 0 && surnamesFirst) {
            return whole;
        }
        // Under a lone heading such as "Name", a comma is part of the name.
        boolean commasAreInNames = !best.headingIsSplit() && text.contains(", ") && whole.headings() > 0;
        return commasAreInNames ? whole : best;
    }

    private static Split split(String text, char separator) {
        CSVFormat format = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(separator)
                .setIgnoreEmptyLines(false)
                .setIgnoreSurroundingSpaces(true)
                .setTrailingData(true)
                .get();
        var rows = new ArrayList<RosterRow>();
        int number = 0;
        try (CSVParser parser = CSVParser.parse(text, format)) {
            for (CSVRecord record : parser) {
                RosterRow.of(++number, record.toList(), false).ifPresent(rows::add);
                RosterFile.requireRoomFor(rows);
            }
        } catch (IOException | UncheckedIOException e) {
            return new Split(rows, OptionalInt.of(number + 1));
        }
        return new Split(rows, OptionalInt.empty());
    }
}
