package dev.pinion.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pinion.storage.H2File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DemoFolderTest {
    @TempDir
    Path folder;

    @Test
    void theDemoLeavesRealDataAlone() throws IOException {
        Path database = Files.writeString(folder.resolve("pinion.mv.db"), "real");

        assertThatThrownBy(() -> start(true)).hasMessageContaining("holds real data");
        assertThat(folder.toFile().list()).containsExactly("pinion.mv.db");
        assertThat(database).hasContent("real");
    }

    @Test
    void theDemosFolderIsNeverServedAsARealSchool() throws IOException {
        new DemoFolder(folder).claim();

        assertThatThrownBy(() -> start(false)).hasMessageContaining("Add --demo");
    }

    @Test
    void aSchoolThatWasStoppedHalfMadeIsThrownAwayAndAWholeOneIsKept() throws IOException {
        var demo = new DemoFolder(folder);
        demo.claim();
        Path database = Files.writeString(folder.resolve("pinion.mv.db"), "half");
        demo.claim();
        assertThat(database).doesNotExist();

        Files.writeString(database, "whole");
        Files.writeString(folder.resolve("demo"), "its password");
        demo.claim();
        assertThat(database).hasContent("whole");
    }

    private void start(boolean demo) throws StartupException {
        Site.start(
                new H2File(folder),
                Map.of(
                        "server.address",
                        "127.0.0.1",
                        "server.port",
                        "0",
                        "pinion.data",
                        folder.toString(),
                        "pinion.demo",
                        String.valueOf(demo)));
    }
}
