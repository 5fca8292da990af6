package dev.pinion.classroom;

import dev.pinion.account.Account;
import java.io.Serializable;
import java.util.List;

/**
 * A group of students, and who teaches it.
 *
 * @param teachers in the order that they were added. A class that an LMS made may have none yet
 */
public record SchoolClass(long id, String name, List<Teacher> teachers) implements Serializable {
    public record Teacher(long id, String name) implements Serializable {}

    public boolean taughtBy(Account account) {
        return teachers.stream().anyMatch(teacher -> teacher.id() == account.id());
    }

    public String teacherNames() {
        return teacherNames(List.of(this));
    }

    /** "Tess", or "Tess, Theo and Uma". It can begin a sentence. */
    public static String teacherNames(List<SchoolClass> classes) {
        List<String> names = classes.stream()
                .flatMap(schoolClass -> schoolClass.teachers().stream())
                .distinct()
                .map(Teacher::name)
                .toList();
        return switch (names.size()) {
            case 0 -> "The course’s teachers";
            case 1 -> names.getFirst();
            default -> String.join(", ", names.subList(0, names.size() - 1)) + " and " + names.getLast();
        };
    }
}
