package dev.pinion.report;

import dev.pinion.account.Account;
import dev.pinion.account.Person;
import dev.pinion.catalog.Catalog;
import dev.pinion.catalog.Revision;
import dev.pinion.classroom.Classes;
import dev.pinion.classroom.Namesakes;
import dev.pinion.lesson.Lesson;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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
        return of(classes.members(actor, classId), classId, lesson);
    }

    /** Every step of any lesson at which an enabled member is stuck, the most urgent first. */
    public List<StuckStudent> needingHelp(Account actor, long classId) {
        List<Person> members = classes.members(actor, classId);
        Function<Account, String> names = Namesakes.amongPeople(members);
        Map<Long, List<StepActivity>> unfinished = byStudent(activities.unfinished(classId));
        var stuck = new ArrayList<StuckStudent>();
        for (Person member : members) {
            if (member.disabled()) {
                continue;
            }
            Account student = member.account();
            for (StepActivity activity : unfinished.getOrDefault(student.id(), List.of())) {
                catalog.find(activity.lessonId, activity.stepId)
                        .map(place -> new StuckStudent(
                                student, names.apply(student), place, activity.cell(place.step()), activity.lastActive))
                        .filter(found -> found.cell().status() == GridCell.Status.STUCK)
                        .ifPresent(stuck::add);
            }
        }
        return stuck.stream().sorted(MOST_URGENT_FIRST).toList();
    }

    /** For a caller that has the members already, and so has been let in. */
    ClassGrid of(List<Person> members, long classId, Lesson lesson) {
        Map<Long, List<StepActivity>> byStudent = byStudent(activities.inLesson(classId, lesson.id()));
        Function<Account, String> names = Namesakes.amongPeople(members);
        var rows = new ArrayList<ClassGrid.Row>();
        for (Person member : members) {
            Account student = member.account();
            List<GridCell> cells = cells(lesson, byStudent.getOrDefault(student.id(), List.of()))
                    .map(cell -> member.disabled() ? cell.neverStuck() : cell)
                    .toList();
            rows.add(new ClassGrid.Row(student, names.apply(student), member.disabled(), cells));
        }
        return new ClassGrid(lesson, List.copyOf(rows));
    }

    private static Map<Long, List<StepActivity>> byStudent(List<StepActivity> activities) {
        return activities.stream().collect(Collectors.groupingBy(activity -> activity.student));
    }

    private static Stream<GridCell> cells(Lesson lesson, List<StepActivity> activities) {
        return lesson.steps().stream()
                .map(step -> activities.stream()
                        .filter(activity -> activity.stepId.equals(step.id()))
                        .findAny()
                        .map(activity -> activity.cell(step))
                        .orElse(GridCell.NOT_STARTED));
    }
}
