package dev.pinion.classroom.roster;

import dev.pinion.refusal.RefusedException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The cells of a CSV, text or XLSX file, whatever its name. What cannot be read throws {@link RefusedException}.
 *
 * @param guess the likeliest way to read the rows
 * @param warnings what was assumed about the whole file
 */
public record RosterFile(List<RosterRow> rows, RosterLayout guess, List<String> warnings) {
    public static final int MAX_BYTES = 2 * 1024 * 1024;
    public static final String TOO_LARGE = "A roster can be at most 2 MB. Remove the columns that are not needed.";

    /** Later columns are ignored. */
    static final int MAX_COLUMNS = 200;

    private static final int MAX_ROWS = 2000;
    private static final byte[] ZIP = {'P', 'K', 3, 4};
    private static final byte[] OLD_OFFICE = {(byte) 0xD0, (byte) 0xCF, 0x11, (byte) 0xE0};

    public static RosterFile read(byte[] bytes) {
        if (bytes.length > MAX_BYTES) {
            throw new RefusedException(TOO_LARGE);
        }
        if (startsWith(bytes, OLD_OFFICE)) {
            throw new RefusedException(
                    "This workbook has a password or is in the old XLS format. Save it as plain XLSX or CSV.");
        }
        var warnings = new ArrayList<String>();
        List<RosterRow> rows = startsWith(bytes, ZIP)
                ? RosterWorkbook.rows(bytes, warnings::add)
                : RosterText.rows(bytes, warnings::add);
        if (rows.isEmpty()) {
            throw new RefusedException("This file is empty.");
        }
        RosterLayout guess = RosterLayout.fromHeadings(rows).orElseGet(() -> RosterLayout.fromContents(rows));
        if (guess.headingRow().isEmpty() && rows.getLast().cells().size() > 1) {
            warnings.add("No headings such as Name or Username were found, so the columns were guessed.");
        }
        return new RosterFile(List.copyOf(rows), guess, List.copyOf(warnings));
    }

    /** How many columns there are to choose from. */
    public int width() {
        return rows.stream().mapToInt(row -> row.cells().size()).max().orElse(0);
    }

    static void requireRoomFor(List<RosterRow> rows) {
        if (rows.size() > MAX_ROWS) {
            throw new RefusedException("A roster can have at most " + MAX_ROWS + " rows. Split it by class.");
        }
    }

    private static boolean startsWith(byte[] bytes, byte[] signature) {
        return bytes.length >= signature.length
                && Arrays.equals(bytes, 0, signature.length, signature, 0, signature.length);
    }
}
