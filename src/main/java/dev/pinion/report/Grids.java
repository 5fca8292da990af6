package dev.pinion.report;

import dev.pinion.catalog.Catalog;
import dev.pinion.catalog.Revision;
import dev.pinion.lesson.Lesson;
import dev.pinion.school.Account;
import dev.pinion.school.Classes;
import dev.pinion.school.Person;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.springframework.stereotype.Service;

/** Reads how a class's students stand, for whoever manages the class. */
@Service
public class Grids {
    /** Those with the most reasons come first, and then those who have spent longest. */
    private static final Comparator<Stuck> MOST_URGENT_FIRST = Comparator.comparing(
                    (Stuck stuck) -> stuck.standing().troubles().size())
            .thenComparing(stuck -> stuck.standing().active())
            .reversed();

    private final Classes classes;
    private final Catalog catalog;
    private final Efforts efforts;

    Grids(Classes classes, Catalog catalog, Efforts efforts) {
        this.classes = classes;
        this.catalog = catalog;
        this.efforts = efforts;
    }

    /** The lessons that anyone in the class has begun, the one worked on last first. */
    public List<Lesson> begun(Account actor, long classId) {
        classes.get(actor, classId);
        return efforts.lastActive(classId).entrySet().stream()
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .flatMap(lesson -> catalog.find(lesson.getKey()).stream())
                .map(Revision::lesson)
                .toList();
    }

    public ClassGrid of(Account actor, long classId, Lesson lesson) {
        return of(members(actor, classId), classId, lesson);
    }

    /** Every step of any lesson at which a member is stuck, the most urgent first. */
    public List<Stuck> needingHelp(Account actor, long classId) {
        List<Account> members = members(actor, classId);
        Map<Long, List<Effort>> unfinished = byStudent(efforts.unfinished(classId));
        var stuck = new ArrayList<Stuck>();
        for (Account student : members) {
            for (Effort effort : unfinished.getOrDefault(student.id(), List.of())) {
                catalog.find(effort.lessonId, effort.stepId)
                        .map(place -> new Stuck(student, place, effort.standing(place.step()), effort.lastActive))
                        .filter(found -> found.standing().status() == Standing.Status.STUCK)
                        .ifPresent(stuck::add);
            }
        }
        return stuck.stream().sorted(MOST_URGENT_FIRST).toList();
    }

    List<Account> members(Account actor, long classId) {
        return classes.members(actor, classId).stream().map(Person::account).toList();
    }

    /** For a caller that has the {@link #members} already, and so has been let in. */
    ClassGrid of(List<Account> members, long classId, Lesson lesson) {
        Map<Long, List<Effort>> byStudent = byStudent(efforts.inLesson(classId, lesson.id()));
        return new ClassGrid(
                lesson,
                members.stream()
                        .map(student -> row(student, lesson, byStudent.getOrDefault(student.id(), List.of())))
                        .toList());
    }

    private static Map<Long, List<Effort>> byStudent(List<Effort> efforts) {
        return efforts.stream().collect(Collectors.groupingBy(effort -> effort.student));
    }

    private static ClassGrid.Row row(Account student, Lesson lesson, List<Effort> efforts) {
        return new ClassGrid.Row(
                student,
                lesson.steps().stream()
                        .map(step -> efforts.stream()
                                .filter(effort -> effort.stepId.equals(step.id()))
                                .findAny()
                                .map(effort -> effort.standing(step))
                                .orElse(Standing.NOT_STARTED))
                        .toList());
    }
}
