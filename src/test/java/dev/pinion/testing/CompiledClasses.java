package dev.pinion.testing;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.lang.annotation.Annotation;
import java.util.List;

/** Finds classes in the compiled code. Unlike Spring's scanner, it also finds those that only some settings switch on. */
public final class CompiledClasses {
    public static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.pinion");

    private CompiledClasses() {}

    public static List<Class<?>> implementing(Class<?> type) {
        return CLASSES.stream()
                .filter(candidate -> !candidate.isInterface() && candidate.isAssignableTo(type))
                .<Class<?>>map(JavaClass::reflect)
                .toList();
    }

    public static List<Class<?>> annotatedWith(Class<? extends Annotation> annotation) {
        return CLASSES.stream()
                .filter(type -> type.isMetaAnnotatedWith(annotation))
                .<Class<?>>map(JavaClass::reflect)
                .toList();
    }
}
