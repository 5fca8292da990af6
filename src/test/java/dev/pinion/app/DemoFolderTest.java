package dev.pinion.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DemoFolderTest {
    @TempDir
    Path folder;

    @Test
    void theDemoLeavesRealDataAlone() throws IOException {
        Path database = Files.writeString(folder.resolve("pinion.mv.db"), "real");

        assertThatThrownBy(() -> Site.start(settings(true))).hasMessageContaining("holds real data");
        assertThat(folder.toFile().list()).containsExactly("pinion.mv.db");
        assertThat(database).hasContent("real");
    }

    @Test
    void theDemosFolderIsNeverServedAsARealSchool() throws IOException {
        new DemoFolder(folder).claim();

        assertThatThrownBy(() -> Site.start(settings(false))).hasMessageContaining("Add --demo");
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

    private Settings settings(boolean demo) {
        return new Settings(
                new Settings.Network("127.0.0.1", 0, List.of()), folder, new Settings.Teaching(null, true, demo, 0));
    }
}
