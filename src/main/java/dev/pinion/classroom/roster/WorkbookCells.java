package dev.pinion.classroom.roster;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.dhatim.fastexcel.reader.Cell;
import org.jspecify.annotations.Nullable;

/** A cell's text as Excel shows it, as far as names and pupils' numbers need. */
final class WorkbookCells {
    /** How a workbook stores a control character, such as the carriage return of a pasted line. */
    private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");

    private static final String PIECE = "\"[^\"]*+\"|\\\\.|[0#-]";
    /** A format of digits and fixed text, such as 000000 or "S"00-000. */
    private static final Pattern ID_FORMAT = Pattern.compile("(?:" + PIECE + ")++");

    /** The sections for negative numbers and text, a locale or a colour, and padding. */
    private static final Pattern NOT_SHOWN = Pattern.compile(";.*|\\[[^]]*+]|_.");

    private static final Pattern PIECES = Pattern.compile(PIECE);

    private WorkbookCells() {}

    static String text(@Nullable Cell cell) {
        if (cell == null) {
            return "";
        }
        // A pupil's number may be stored as 1.2345E7 or 42.0.
        if (cell.getValue() instanceof Number number && number.doubleValue() == (double) number.longValue()) {
            return formatted(Long.toString(number.longValue()), cell.getDataFormatString());
        }
        return ESCAPE.matcher(cell.getText())
                .replaceAll(code -> Matcher.quoteReplacement(Character.toString(Integer.parseInt(code.group(1), 16))));
    }

    /** Fills the format's places from the right. Its first place takes all the digits that are left. */
    private static String formatted(String digits, @Nullable String whole) {
        String format = whole == null ? "" : NOT_SHOWN.matcher(whole).replaceAll("");
        if (!ID_FORMAT.matcher(format).matches()) {
            return digits;
        }
        List<String> pieces =
                PIECES.matcher(format).results().map(MatchResult::group).toList();
        long places = pieces.stream().filter(WorkbookCells::isPlace).count();
        var shown = new StringBuilder();
        int left = digits.length();
        for (String piece : pieces.reversed()) {
            if (isPlace(piece)) {
                int from = --places == 0 ? 0 : Math.max(left - 1, 0);
                shown.insert(0, left > 0 ? digits.substring(from, left) : piece.replace("#", ""));
                left = from;
            } else {
                shown.insert(0, piece.replaceAll("^[\"\\\\]|\"$", ""));
            }
        }
        return shown.toString();
    }

    private static boolean isPlace(String piece) {
        return piece.equals("0") || piece.equals("#");
    }
}
