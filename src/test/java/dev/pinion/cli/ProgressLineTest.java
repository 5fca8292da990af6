package dev.pinion.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;

class ProgressLineTest {
    @Test
    void aTerminalIsLeftWithAnEmptyLineAndAPipeGetsNothing() {
        assertThat(printed(true)).isEqualTo("one\r   \rfour\r    \r");
        assertThat(printed(false)).isEmpty();
    }

    private static String printed(boolean terminal) {
        var text = new StringWriter();
        var line = new ProgressLine(new PrintWriter(text), terminal);
        line.show("one");
        line.show("four");
        line.clear();
        return text.toString();
    }
}
