package dev.pinion.report;

import dev.pinion.account.Account;
import dev.pinion.account.Person;
import dev.pinion.catalog.Catalog;
import dev.pinion.catalog.Revision;
import dev.pinion.classroom.Classes;
import dev.pinion.lesson.Lesson;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.springframework.stereotype.Service;

/** Reads how a class's students stand, for whoever manages the class. */
@Service
public class ClassGrids {
    /** Those with the most reasons come first, and then those who have spent longest. */
    private static final Comparator<StuckStudent> MOST_URGENT_FIRST = Comparator.comparing(
                    (StuckStudent stuck) -> stuck.cell().troubles().size())
            .thenComparing(stuck -> stuck.cell().active())
            .reversed();

    private final Classes classes;
    private final Catalog catalog;
    private final StepActivityQuery activities;

    ClassGrids(Classes classes, Catalog catalog, StepActivityQuery activities) {
        this.classes = classes;
        this.catalog = catalog;
        this.activities = activities;
    }

    /** The lessons that anyone in the class has begun, the one worked on last first. */
    public List<Lesson> begun(Account actor, long classId) {
        classes.get(actor, classId);
        return activities.lastActive(classId).entrySet().stream()
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .flatMap(lesson -> catalog.find(lesson.getKey()).stream())
                .map(Revision::lesson)
                .toList();
    }

    public ClassGrid of(Account actor, long classId, Lesson lesson) {
        return of(members(actor, classId), classId, lesson);
    }

    /** Every step of any lesson at which a member is stuck, the most urgent first. */
    public List<StuckStudent> needingHelp(Account actor, long classId) {
        List<Account> members = members(actor, classId);
        Map<Long, List<StepActivity>> unfinished = byStudent(activities.unfinished(classId));
        var stuck = new ArrayList<StuckStudent>();
        for (Account student : members) {
            for (StepActivity activity : unfinished.getOrDefault(student.id(), List.of())) {
                catalog.find(activity.lessonId, activity.stepId)
                        .map(place ->
                                new StuckStudent(student, place, activity.cell(place.step()), activity.lastActive))
                        .filter(found -> found.cell().status() == GridCell.Status.STUCK)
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
        Map<Long, List<StepActivity>> byStudent = byStudent(activities.inLesson(classId, lesson.id()));
        return new ClassGrid(
                lesson,
                members.stream()
                        .map(student -> row(student, lesson, byStudent.getOrDefault(student.id(), List.of())))
                        .toList());
    }

    private static Map<Long, List<StepActivity>> byStudent(List<StepActivity> activities) {
        return activities.stream().collect(Collectors.groupingBy(activity -> activity.student));
    }

    private static ClassGrid.Row row(Account student, Lesson lesson, List<StepActivity> activities) {
        return new ClassGrid.Row(
                student,
                lesson.steps().stream()
                        .map(step -> activities.stream()
                                .filter(activity -> activity.stepId.equals(step.id()))
                                .findAny()
                                .map(activity -> activity.cell(step))
                                .orElse(GridCell.NOT_STARTED))
                        .toList());
    }
}
