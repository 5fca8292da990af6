package dev.pinion.cli;

import java.io.PrintWriter;

/** One line of a terminal that says what a slow command is doing. A file or a pipe gets none of it. */
final class ProgressLine {
    /** A line that wraps could not be written over. */
    private static final int MAX_LENGTH = 78;

    private final PrintWriter terminal;
    private final boolean shown;
    private int length;

    ProgressLine(PrintWriter terminal, boolean shown) {
        this.terminal = terminal;
        this.shown = shown;
    }

    void show(String text) {
        if (shown) {
            clear();
            String line = text.length() > MAX_LENGTH ? text.substring(0, MAX_LENGTH) : text;
            length = line.length();
            terminal.print(line);
            terminal.flush();
        }
    }

    void clear() {
        if (length > 0) {
            terminal.print("\r" + " ".repeat(length) + "\r");
            terminal.flush();
            length = 0;
        }
    }
}
