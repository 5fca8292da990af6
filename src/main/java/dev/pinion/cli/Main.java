package dev.pinion.cli;

import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The {@code pinion} command. */
@Command(name = "pinion", mixinStandardHelpOptions = true)
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        System.exit(new CommandLine(new Main()).execute(args));
    }
}
