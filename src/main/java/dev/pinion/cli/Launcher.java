package dev.pinion.cli;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;

/**
 * The jar's first class. The build compiles it once more, for Java 8, so that a Java which is too old for the rest can
 * still say so. It must use no other class of Pinion's, and no newer syntax.
 */
public final class Launcher {
    private static final int OLDEST_JAVA = 21;

    private Launcher() {}

    public static void main(String[] args) throws Throwable {
        String objection = objectionTo(System.getProperty("java.specification.version"));
        if (!objection.isEmpty()) {
            System.err.println(objection);
            System.exit(1);
        }
        MethodHandles.publicLookup()
                .findStatic(
                        Class.forName("org.springframework.boot.loader.launch.JarLauncher"),
                        "main",
                        MethodType.methodType(void.class, String[].class))
                .invokeExact(args);
    }

    /** Empty for a version that will do. */
    static String objectionTo(String specificationVersion) {
        int version = Integer.parseInt(specificationVersion.replaceFirst("^1\\.", ""));
        return version >= OLDEST_JAVA
                ? ""
                : "pinion: this needs Java " + OLDEST_JAVA + " or newer, and " + System.getProperty("java.home")
                        + " is Java " + version + ". Install a newer one, and start the jar with its java command.";
    }
}
