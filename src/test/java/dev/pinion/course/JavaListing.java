package dev.pinion.course;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.jbox2d.dynamics.World;

/** The JBox2D listing of a built-in lesson, compiled exactly as a student would copy it. */
final class JavaListing {
    private static final Pattern FENCE = Pattern.compile("^```java\n(.*?)^```$", Pattern.DOTALL | Pattern.MULTILINE);
    private static final Pattern CLASS = Pattern.compile("public (?:final )?class (\\w+)");

    private final Class<?> type;

    JavaListing(String lesson, Path folder) throws IOException, ClassNotFoundException {
        String markdown = Files.readString(Course.file(lesson));
        List<String> listings = FENCE.matcher(markdown.substring(markdown.lastIndexOf("\n## ")))
                .results()
                .map(fence -> fence.group(1))
                .toList();
        assertThat(listings).as("Java listings in the last step of " + lesson).hasSize(1);
        String name = CLASS.matcher(listings.getFirst())
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
        Path source = Files.writeString(folder.resolve(name + ".java"), listings.getFirst());
        String engine =
                World.class.getProtectionDomain().getCodeSource().getLocation().getPath();
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "-proc:none", "-cp", engine, source.toString()))
                .as("javac's exit status")
                .isZero();
        type = new URLClassLoader(new URL[] {folder.toUri().toURL()}, getClass().getClassLoader()).loadClass(name);
    }

    Object create(Object... arguments) throws ReflectiveOperationException {
        return only(Stream.of(type.getConstructors()), arguments).newInstance(arguments);
    }

    /** @param target null for a static method */
    Object call(Object target, String method, Object... arguments) throws ReflectiveOperationException {
        Stream<Method> named = Stream.of(type.getMethods())
                .filter(candidate -> candidate.getName().equals(method));
        return only(named, arguments).invoke(target, arguments);
    }

    private static <E extends Executable> E only(Stream<E> candidates, Object[] arguments) {
        return candidates
                .filter(candidate -> candidate.getParameterCount() == arguments.length)
                .findFirst()
                .orElseThrow();
    }
}
