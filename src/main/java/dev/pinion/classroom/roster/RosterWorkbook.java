package dev.pinion.classroom.roster;

import dev.pinion.refusal.RefusedException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;

/** Reads the rows of an XLSX file: those of its first visible sheet that has headings, or else any rows at all. */
final class RosterWorkbook {
    /** A small zip can hold gigabytes, and the reader keeps all of a workbook's text in memory. */
    private static final int MAX_UNPACKED_BYTES = 32 * 1024 * 1024;

    private static final int MAX_SHEETS = 10;

    private RosterWorkbook() {}

    static List<RosterRow> rows(byte[] bytes, Consumer<String> warnings) {
        try {
            // The reader fails if it is asked for the formats of a workbook that has none.
            var options =
                    new ReadingOptions(parts(bytes).stream().anyMatch(part -> part.endsWith("styles.xml")), false);
            try (var workbook = new ReadableWorkbook(new ByteArrayInputStream(bytes), options)) {
                return choose(workbook, warnings);
            }
        } catch (RefusedException e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            throw new RefusedException("This is not an Excel workbook, or it is damaged. Save it as XLSX or CSV.", e);
        }
    }

    private static List<RosterRow> choose(ReadableWorkbook workbook, Consumer<String> warnings) throws IOException {
        var filled = new LinkedHashMap<String, List<RosterRow>>();
        for (Sheet sheet : workbook.getSheets()
                .filter(found -> found.getVisibility() == SheetVisibility.VISIBLE)
                .limit(MAX_SHEETS)
                .toList()) {
            filled.put(sheet.getName(), rows(sheet));
        }
        filled.values().removeIf(List::isEmpty);
        var chosen = filled.entrySet().stream()
                .max(Comparator.comparing(sheet -> RosterHeadings.find(sheet.getValue())
                        .map(headings -> Math.min(headings.row().cells().size(), 2))
                        .orElse(0)))
                .orElseGet(() -> Map.entry("", List.of()));
        if (filled.size() > 1) {
            warnings.accept("Only the sheet “" + chosen.getKey() + "” was read. To use another, save it by itself.");
        }
        return chosen.getValue();
    }

    private static List<RosterRow> rows(Sheet sheet) throws IOException {
        var rows = new ArrayList<RosterRow>();
        try (Stream<Row> stream = sheet.openStream()) {
            stream.forEach(row -> {
                List<String> cells = row.stream()
                        .limit(RosterFile.MAX_COLUMNS)
                        .map(WorkbookCells::text)
                        .toList();
                RosterRow.of(row.getRowNum(), cells, row.isHidden()).ifPresent(rows::add);
                RosterFile.requireRoomFor(rows);
            });
        }
        return rows;
    }

    /** The names of the files in the zip. Refuses one that is too large once unpacked. */
    private static List<String> parts(byte[] bytes) throws IOException {
        try (ZipFile zip = ZipFile.builder()
                .setSeekableByteChannel(new SeekableInMemoryByteChannel(bytes))
                .get()) {
            int room = MAX_UNPACKED_BYTES;
            List<ZipArchiveEntry> entries = Collections.list(zip.getEntries());
            for (ZipArchiveEntry entry : entries) {
                try (InputStream content = zip.getInputStream(entry)) {
                    room -= content.readNBytes(room + 1).length;
                }
                if (room < 0) {
                    throw new RefusedException("This workbook is too large once unpacked. Save the roster as CSV.");
                }
            }
            return entries.stream().map(ZipArchiveEntry::getName).toList();
        }
    }
}
