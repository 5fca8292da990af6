package dev.pinion.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.QuoteMode;

/**
 * Writes CSV in which no text runs as a formula. Where the list separator is a semicolon, a spreadsheet splits these
 * lines at semicolons and overlooks most of their quotes, so a cell can also begin in the middle of a field.
 */
public final class Csv {
    private static final Pattern BEFORE_FORMULA = Pattern.compile("(?<=^|[;\\t\\r\\n])(?=[\\s\"]*[=+\\-@])");
    private static final Pattern OTHER_SEPARATOR = Pattern.compile("[;\\t]");
    private static final CSVFormat QUOTED =
            CSVFormat.DEFAULT.builder().setQuoteMode(QuoteMode.ALL).get();

    private Csv() {}

    /** In UTF-8, with the byte-order mark by which Excel knows that. */
    public static byte[] file(List<? extends List<?>> rows) {
        return rows.stream()
                .map(row -> line(row) + "\r\n")
                .collect(Collectors.joining("", "\uFEFF", ""))
                .getBytes(UTF_8);
    }

    /** One record, without its line break. */
    public static String line(List<?> cells) {
        return cells.stream().map(Csv::field).collect(Collectors.joining(","));
    }

    private static String field(Object cell) {
        if (!(cell instanceof String text) || text.isEmpty()) {
            return cell.toString();
        }
        CSVFormat format = OTHER_SEPARATOR.matcher(text).find() ? QUOTED : CSVFormat.DEFAULT;
        return format.format(BEFORE_FORMULA.matcher(text).replaceAll("'"));
    }
}
