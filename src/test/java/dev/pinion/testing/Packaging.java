package dev.pinion.testing;

import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** The form in which a child process gets Pinion. Where the build has made no jar, both mean the compiled classes. */
enum Packaging {
    /** The jar as users run it. */
    ONE_JAR("pinion.jar"),

    /** The same jar with its libraries beside it, from which a server starts in about half the time. */
    UNPACKED("pinion.unpacked");

    private final String property;

    Packaging(String property) {
        this.property = property;
    }

    List<String> javaArguments() {
        String jar = System.getProperty(property);
        return jar == null ? List.of("-cp", classPath(), "dev.pinion.cli.Main") : List.of("-jar", jar);
    }

    /** Leaves out the tests' own resources, which would pass for built-in lessons and settings. */
    private static String classPath() {
        return Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(entry -> Path.of(entry).toAbsolutePath())
                .filter(entry -> !entry.endsWith("test-classes"))
                .map(Path::toString)
                .collect(Collectors.joining(File.pathSeparator));
    }
}
