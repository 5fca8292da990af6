package dev.pinion.cli;

import dev.pinion.app.Site;
import dev.pinion.app.StartupException;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.List;
import java.util.Map;
import picocli.CommandLine;

/** Does what {@code pinion serve} does, flags included, but in the caller's JVM. */
public final class ServeInThisJvm {
    private ServeInThisJvm() {}

    /** One at a time, because Tomcat and Vaadin set up some things for the whole JVM. */
    public static synchronized Site start(List<String> flags, Map<String, String> properties, Writer output)
            throws StartupException {
        var serve = new Serve();
        new CommandLine(serve).setOut(new PrintWriter(output, true)).parseArgs(flags.toArray(String[]::new));
        return serve.start(properties);
    }
}
