package dev.pinion.lesson.markdown;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.ext.gfm.tables.TableRow;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;

/**
 * Keeps {@code $|v|$} in one cell. Markdown splits a row at its bars before it looks for maths, so those bars are escaped
 * first. That is done only where the row has too many cells, since {@code |$5|6$|} is two prices.
 */
final class TableMaths {
    private static final Pattern BAR = Pattern.compile("(?<!\\\\)\\|");
    private static final Pattern MARGIN = Pattern.compile("^[\\h>]*+\\|?");
    private static final Pattern RULE = Pattern.compile("[\\h>]*+(?=[^|]*+\\|)(?=[^-]*+-)[-|:\\h]++");
    private static final Pattern MATHS = Pattern.compile(String.join(
            "|",
            "\\$\\$[^$]++\\$\\$",
            "(?<!\\\\)\\$(?!\\h)[^$]++(?<![\\h\\\\])\\$(?!\\d)",
            // From \( or \[ to its closer, with one backslash or two.
            "\\\\[(\\[](?:[^\\\\]|\\\\(?![()\\[\\]]))*+\\\\[)\\]]"));

    private TableMaths() {}

    static Node parse(String text, Function<String, Node> parser) {
        Node asWritten = parser.apply(text);
        String[] lines = text.split("\n", -1);
        Map<Integer, String> mended = mendedRows(lines);
        if (mended.isEmpty()) {
            return asWritten;
        }
        // A table whose heading has too many cells is read as a paragraph. One in a listing stays as it is.
        MarkdownTrees.all(asWritten).stream()
                .filter(node -> node instanceof TableRow || node instanceof Paragraph)
                .flatMap(node -> node.getSourceSpans().stream())
                .forEach(span -> lines[span.getLineIndex()] =
                        mended.getOrDefault(span.getLineIndex(), lines[span.getLineIndex()]));
        return parser.apply(String.join("\n", lines));
    }

    /** By index. */
    private static Map<Integer, String> mendedRows(String[] lines) {
        var mended = new HashMap<Integer, String>();
        int columns = 0;
        for (int i = 0; i < lines.length; i++) {
            if (i + 1 < lines.length && RULE.matcher(lines[i + 1]).matches()) {
                columns = cells(lines[i + 1]);
            } else if (lines[i].isBlank()) {
                columns = 0;
            }
            if (columns > 0 && !fitted(lines[i], columns).equals(lines[i])) {
                mended.put(i, fitted(lines[i], columns));
            }
        }
        return mended;
    }

    static String fitted(String row, int columns) {
        return cells(row) <= columns
                ? row
                : MATHS.matcher(row)
                        .replaceAll(maths -> Matcher.quoteReplacement(
                                BAR.matcher(maths.group()).replaceAll("\\\\|")));
    }

    static int cells(String row) {
        return BAR.split(MARGIN.matcher(row).replaceFirst("").strip(), 0).length;
    }
}
