package dev.pinion.bench;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** That the server survives. {@link BystanderBenchmark} measures how smoothly. */
class HardCasesIT {
    @Test
    void eachEndsWithAMessageAndBystandersPlayOn(@TempDir Path lessons) throws Exception {
        try (var cases = new HardCases(lessons)) {
            cases.replays(100, 100);
            cases.halfACharacter();
            cases.tangledCurves(1);
            cases.heaps(2);

            cases.assertWell();
        }
    }
}
