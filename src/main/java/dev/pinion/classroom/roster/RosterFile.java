package dev.pinion.classroom.roster;

import dev.pinion.refusal.RefusedException;
import dev.pinion.source.Encoding;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * The cells of a CSV, text or XLSX file, whatever its name. What cannot be read throws {@link RefusedException}.
 *
 * @param encoding empty for a workbook
 * @param guess the likeliest way to read the rows
 * @param doubt why the guess may have the names wrong
 * @param warnings what was assumed about the whole file
 */
public record RosterFile(
        List<RosterRow> rows,
        Optional<Encoding> encoding,
        RosterLayout guess,
        Optional<String> doubt,
        List<String> warnings) {
    public static final int MAX_BYTES = 2 * 1024 * 1024;
    public static final String TOO_LARGE = "A roster can be at most 2 MB. Remove the columns that are not needed.";

    /** Later columns are ignored. */
    static final int MAX_COLUMNS = 200;

    private static final int MAX_ROWS = 2000;
    private static final byte[] ZIP = {'P', 'K', 3, 4};
    private static final byte[] OLD_OFFICE = {(byte) 0xD0, (byte) 0xCF, 0x11, (byte) 0xE0};

    public static RosterFile read(byte[] bytes) {
        return read(bytes, Optional.empty());
    }

    /** Reads a text file in the {@code chosen} encoding, or else in the likeliest. */
    public static RosterFile read(byte[] bytes, Optional<Encoding> chosen) {
        if (bytes.length > MAX_BYTES) {
            throw new RefusedException(TOO_LARGE);
        }
        if (startsWith(bytes, OLD_OFFICE)) {
            throw new RefusedException(
                    "This workbook has a password or is in the old XLS format. Save it as plain XLSX or CSV.");
        }
        var warnings = new ArrayList<String>();
        Optional<Encoding> encoding =
                startsWith(bytes, ZIP) ? Optional.empty() : chosen.or(() -> Optional.of(RosterText.encodingOf(bytes)));
        List<RosterRow> rows = encoding.map(text -> RosterText.rows(text.decode(bytes)))
                .orElseGet(() -> RosterWorkbook.rows(bytes, warnings::add));
        if (rows.isEmpty()) {
            throw new RefusedException("This file is empty.");
        }
        encoding.filter(guessed -> chosen.isEmpty() && !guessed.isUnicode())
                .ifPresent(guessed -> warnings.add("This is not UTF-8, so it was read as " + guessed.label()
                        + ". If letters look wrong, choose another encoding."));
        if (rows.stream().flatMap(row -> row.cells().stream()).anyMatch(cell -> cell.contains("\uFFFD"))) {
            warnings.add(
                    "Some letters could not be read, and show as \uFFFD. Choose another encoding, or export it again.");
        }
        LayoutGuesser.Guess guess = LayoutGuesser.guess(rows);
        return new RosterFile(List.copyOf(rows), encoding, guess.layout(), guess.doubt(), List.copyOf(warnings));
    }

    /** Some of a text file's letters, as they read in that encoding. */
    public static String sample(byte[] bytes, Encoding encoding) {
        return RosterText.sample(bytes, encoding);
    }

    /** How many columns there are to choose from. */
    public int width() {
        return Math.min(RosterRow.width(rows), MAX_COLUMNS);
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
