package dev.pinion.cli;

import dev.pinion.classroom.roster.Roster;
import dev.pinion.classroom.roster.RosterFile;
import dev.pinion.refusal.RefusedException;
import dev.pinion.report.Csv;
import dev.pinion.source.Encoding;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "roster",
        description = "Prints how a roster is read, as CSV. Skipped rows and their reasons go to standard error.")
final class PrintRoster implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", description = "A CSV, text or XLSX file.")
    private Path file = Path.of("");

    @Option(
            names = "--encoding",
            paramLabel = "NAME",
            description = "Of a text file, if the guess is wrong: Windows-1250, GBK...")
    private String encoding = "";

    @Spec
    @SuppressWarnings("NullAway.Init") // Set by picocli.
    private CommandSpec spec;

    @Override
    public Integer call() {
        if (!Files.exists(file) || Files.isDirectory(file)) {
            return fail(Files.isDirectory(file) ? "This is a folder, not a file." : "There is no such file.");
        }
        if (!encoding.isEmpty() && Encoding.named(encoding).isEmpty()) {
            return fail("The encoding must be one of: "
                    + Stream.of(Encoding.values()).map(Encoding::shortName).collect(Collectors.joining(", ")) + ".");
        }
        try (InputStream content = Files.newInputStream(file)) {
            RosterFile read = RosterFile.read(content.readNBytes(RosterFile.MAX_BYTES + 1), Encoding.named(encoding));
            read.warnings().forEach(warning -> report("warning: " + warning));
            return print(Roster.read(read, read.guess()));
        } catch (RefusedException e) {
            return fail(String.valueOf(e.getMessage()));
        } catch (IOException e) {
            return fail("It cannot be read (" + e + ").");
        }
    }

    private int print(Roster roster) {
        roster.doubts().forEach(doubt -> report("warning: " + doubt));
        roster.skipped().forEach(row -> report("row " + row.row() + ": skipped “" + row.text() + "”. " + row.reason()));
        if (roster.students().isEmpty()) {
            return fail("No students were found. Put each on a row, under headings such as Name and Username.");
        }
        printRecord("username", "name", "email", "role");
        for (Roster.Student student : roster.students()) {
            printRecord(student.username(), student.name(), student.email(), "student");
            if (!student.note().isEmpty()) {
                report("row " + student.row() + ": warning: " + student.note());
            }
        }
        return ExitCode.OK;
    }

    private void printRecord(String... cells) {
        spec.commandLine().getOut().print(Csv.line(List.of(cells)) + "\n");
    }

    private int fail(String message) {
        report("error: " + message);
        return ExitCode.SOFTWARE;
    }

    private void report(String message) {
        spec.commandLine().getErr().println(file + ": " + message);
    }
}
