package dev.pinion.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PrintRosterTest {
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @Test
    void printsStudentsAndReportsTheRest(@TempDir Path folder) throws IOException {
        Path file =
                Files.writeString(folder.resolve("9b.csv"), "Name;Email;Role\nÅsa Löv;A@example.org;\nTess;;teacher");

        assertThat(roster(file)).isZero();
        assertThat(out).hasToString("username,name,email,role\nasa.lov,Åsa Löv,a@example.org,student\n");
        assertThat(err.toString()).contains("9b.csv: row 3: skipped “Tess”. The role is “teacher”");
    }

    @Test
    void printsNothingThatASpreadsheetWouldRun(@TempDir Path folder) throws IOException {
        roster(Files.writeString(folder.resolve("9b.csv"), "Name,Username\n\"Ada;=1+1;\",ada\n=Ben,ben"));

        assertThat(out.toString()).contains("ada,\"Ada;'=1+1;\",,student", "ben,'=Ben,,student");
    }

    @Test
    void failsWhenThereIsNobodyToRead(@TempDir Path folder) throws IOException {
        assertThat(roster(folder.resolve("missing.csv"))).isOne();
        assertThat(roster(Files.writeString(folder.resolve("headings.csv"), "Name,Username")))
                .isOne();

        assertThat(out.toString()).isEmpty();
        assertThat(err.toString()).contains("no such file", "No students were found");
    }

    private int roster(Path file) {
        return Main.commandLine()
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(err))
                .execute("roster", file.toString());
    }
}
